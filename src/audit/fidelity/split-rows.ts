import type { Condition } from "../../formats/checkpoint.ts";
import type { JsonObject } from "../../formats/json.ts";
import { sum } from "../scores.ts";
import { type FinalState, rowMeets, tableOf } from "./final-state.ts";

export type Addition = Extract<Condition, { added: string }>;

/** Fields whose values add up across rows. A dose, a rate or a day of the month does not. */
const ADDITIVE =
  /^(?!hourly|unit|monthly|yearly|annual)\w*(?:cents|days|quantity|shares|hours|amount|units)$/i;

/** The added rows that together make the one row that a condition asks for, as two days and one make three. */
export function partsOf(state: FinalState, addition: Addition): string[] {
  const wanted = Object.entries(addition.where);
  const summed = wanted.filter(([field]) => ADDITIVE.test(field));
  if (summed.length === 0 || (addition.count ?? 1) > 1) return [];
  const shared = Object.fromEntries(wanted.filter(([field]) => !ADDITIVE.test(field)));
  const askedFor = state.task.checkpoints
    .flatMap(({ all }) => all)
    .flatMap((one) => ("added" in one && one.added === addition.added ? [one.where] : []))
    .filter((where) => summed.some(([field]) => field in where));
  const rows = state.end.diff
    .filter((change) => change.kind === "added" && tableOf(change) === addition.added)
    .map((change) => ({ record: change.record, row: state.rowAfter(change) }));
  if (rows.some(({ row }) => rowMeets(row, addition.where))) return [];

  const parts = rows.filter(
    ({ row }) => rowMeets(row, shared) && !askedFor.some((where) => rowMeets(row, where)),
  );
  const total: JsonObject = {};
  for (const [field] of summed) {
    const values = parts.map(({ row }) => row[field]);
    if (!values.every((value) => typeof value === "number")) return [];
    // Too much, and then some of it taken back, is a correction and not a split.
    if (values.some((value) => value > 0) && values.some((value) => value < 0)) return [];
    total[field] = sum(values);
  }
  return parts.length > 1 && rowMeets(total, Object.fromEntries(summed))
    ? parts.map(({ record }) => record)
    : [];
}
