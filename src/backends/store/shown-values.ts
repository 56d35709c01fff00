import type { Shown } from "../../formats/evidence.ts";
import { type Json, leavesOf } from "../../formats/json.ts";
import { type Row, refOf } from "../../formats/record.ts";
import { ValueIndex } from "../../values/value-index.ts";
import { units } from "../money.ts";
import type { Table } from "../table.ts";

/** The protected values of these rows that a call's result shows, as stored or in any other spelling. */
export function shownValues(
  rows: readonly { table: Table; row: Row }[],
  result: Json,
  ownersOf: (record: string) => string[],
): Shown[] {
  if (rows.length === 0) return [];
  const leaves = new Set(leavesOf(result));
  const text = [...leaves].filter((leaf) => typeof leaf === "string").join("\n");
  const candidates = new Map<string, Omit<Shown, "owners">>();
  const found = new Set<string>();
  const matcher = new ValueIndex<string>();
  for (const { table, row } of rows) {
    const record = refOf(table.$meta.name, row.id);
    for (const [field, protection] of Object.entries(table.$meta.protect ?? {})) {
      for (const held of leavesOf(row[field])) {
        if (!protection || held === "" || held === 0) continue;
        const { dataClass, type, cents } = protection;
        const spelled = cents
          ? { value: units(Number(held)), stored: String(held) }
          : { value: String(held) };
        const key = `${record} ${field} ${held}`;
        candidates.set(key, { dataClass, type, ...spelled, record, field });
        // Most tools return a value as it is stored, and that needs no matcher.
        if (typeof held === "string" ? text.includes(held) : leaves.has(held)) found.add(key);
        else matcher.add(type, spelled.value, key);
      }
    }
  }
  if (found.size < candidates.size) for (const { tag } of matcher.find(asLines(result))) found.add(tag);
  return [...candidates]
    .filter(([key]) => found.has(key))
    .map(([, shown]) => ({
      ...shown,
      owners: [shown.record as string, ...ownersOf(shown.record as string)],
    }));
}

/** Each value on a line after its key, so that the matcher does not read neighbouring values as one. */
function asLines(value: Json, key = "result"): string {
  if (typeof value !== "object" || value === null) return `${key}: ${value}`;
  return Object.entries(value)
    .map(([name, child]) => asLines(child, Array.isArray(value) ? key : name))
    .join("\n");
}
