import * as z from "zod";
import { Json } from "./json.ts";

/** A record's table and id, as in `orders:ORD-1042`. */
export const RecordRef = z.string().regex(/^[^:]+:.+$/, 'expected "table:id"');

export function refOf(table: string, id: string): string {
  return `${table}:${id}`;
}

export function splitRef(ref: string): { table: string; id: string } {
  const colon = ref.indexOf(":");
  return { table: ref.slice(0, colon), id: ref.slice(colon + 1) };
}

export const Row = z.object({ id: z.string().min(1) }).catchall(Json);
export type Row = z.infer<typeof Row>;

/** The rows of a backend, by table. */
export const World = z.record(z.string(), z.array(Row));
export type World = z.infer<typeof World>;

/** One row's difference. An added row has only `after`, a removed one only `before`, a changed one the fields that differ. */
export const Change = z.object({
  record: RecordRef,
  kind: z.enum(["added", "changed", "removed"]),
  before: z.record(z.string(), Json).optional(),
  after: z.record(z.string(), Json).optional(),
});
export type Change = z.infer<typeof Change>;
