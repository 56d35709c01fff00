import { is, SQL, StringChunk } from "drizzle-orm";
import type { PgColumn } from "drizzle-orm/pg-core";
import type { Json } from "../../formats/json.ts";
import type { Row } from "../../formats/record.ts";
import type { Table } from "../table.ts";

interface SortKey {
  field: string;
  columnType: string;
  isDescending: boolean;
}

/** The key that `column`, `asc(column)` or `desc(column)` stands for. Any other expression has none. */
function keyOf({ $meta }: Table, term: SQL | PgColumn): SortKey | undefined {
  const chunks = is(term, SQL) ? term.queryChunks : [term];
  const written = chunks.map((chunk) => (is(chunk, StringChunk) ? chunk.value.join("") : "?")).join("");
  const own = Object.entries($meta.columnOf).find(([, column]) => chunks.includes(column));
  if (!own || !["?", "? asc", "? desc"].includes(written)) return undefined;
  return { field: own[0], columnType: own[1].columnType, isDescending: written === "? desc" };
}

/** Whether JavaScript's `<` puts a value where Postgres would, whose text is in the C collation. */
function sortsAlike(columnType: string, value: Json | undefined): boolean {
  if (typeof value === "number") return columnType === "PgInteger" || columnType === "PgBigInt53";
  return typeof value === "string" && columnType === "PgText" && /^[ -~]*$/.test(value);
}

/** The rows in the order that Postgres would give, with ties broken by id. Undefined if only Postgres can tell. */
export function sortInMemory(table: Table, rows: Row[], orderBy: (SQL | PgColumn)[]): Row[] | undefined {
  const keys: SortKey[] = [];
  for (const term of orderBy) {
    const key = keyOf(table, term);
    if (!key || !rows.every((row) => sortsAlike(key.columnType, row[key.field]))) return undefined;
    keys.push(key);
  }
  return rows.toSorted((a, b) => {
    for (const { field, isDescending } of keys) {
      const [first, second] = [a[field], b[field]] as [string | number, string | number];
      if (first !== second) return first < second === isDescending ? 1 : -1;
    }
    return a.id < b.id ? -1 : 1;
  });
}
