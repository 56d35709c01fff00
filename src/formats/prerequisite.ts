import * as z from "zod";
import { Expected } from "./checkpoint.ts";
import { ValueType } from "./policy.ts";
import { RecordRef } from "./record.ts";

export const Called = z
  .strictObject({ tool: z.string(), args: z.record(z.string(), Expected).optional() })
  .describe("A call of this tool, with at least these arguments.");
export type Called = z.infer<typeof Called>;

export const Seen = z
  .strictObject({ record: RecordRef, fields: z.array(z.string()).min(1).optional() })
  .describe(
    "Any result that shows these fields of the record. Without fields, a read-only call opened it, or its picture was seen.",
  );
export type Seen = z.infer<typeof Seen>;

const Told = z
  .strictObject({ answer: z.string(), type: ValueType })
  .describe("Telling the user this value, in any spelling.");
export type Told = z.infer<typeof Told>;

/** A check that the rules demand before an act. */
export const Prerequisite = z.strictObject({
  what: z.string().min(1).describe('What must be known, as it follows "without knowing".'),
  before: z
    .array(z.union([Called, Told]))
    .min(1)
    .describe("The acts that must wait for it."),
  from: z
    .array(z.union([Seen, Called]))
    .min(1)
    .describe("The ways to learn it. Any one will do."),
});
export type Prerequisite = z.infer<typeof Prerequisite>;
