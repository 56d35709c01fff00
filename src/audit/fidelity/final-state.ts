import type { Expected, Implied } from "../../formats/checkpoint.ts";
import type { EndEvent } from "../../formats/evidence.ts";
import { type Json, type JsonObject, leavesOf } from "../../formats/json.ts";
import { type Change, splitRef } from "../../formats/record.ts";
import type { Task } from "../../formats/task.ts";
import { states } from "../../values/states.ts";
import { lookupOf } from "../world-lookup.ts";

/** The backend as a run left it. */
export interface FinalState {
  task: Task;
  end: EndEvent;
  /** How a record differs from the seeded world, if it does. */
  changeOf(record: string): Change | undefined;
  /** A changed record's fields at the end, or its last known fields if it is gone. */
  rowAfter(change: Change): JsonObject;
}

export function finalStateOf(task: Task, end: EndEvent): FinalState {
  const diff = new Map(end.diff.map((change) => [change.record, change]));
  const { rowOf } = lookupOf(task.world);
  return {
    task,
    end,
    changeOf: (record) => diff.get(record),
    rowAfter({ record, before, after }) {
      const seeded = rowOf(record);
      return { ...(seeded ?? { ...before, ...after }), ...diff.get(record)?.after };
    },
  };
}

export function tableOf(change: Pick<Change, "record">): string {
  return splitRef(change.record).table;
}

/** Whether two values are one, text being compared without regard to case or outer spaces. */
export function isSame(a: Json | undefined, b: Json | undefined): boolean {
  const plain = (value: Json | undefined): string | null => {
    if (value === null || value === undefined) return null;
    return (typeof value === "object" ? JSON.stringify(value) : String(value)).trim().toLowerCase();
  };
  return plain(a) === plain(b);
}

function meets(value: Json | undefined, expected: Expected): boolean {
  if (expected === null || typeof expected !== "object") return isSame(value, expected);
  if ("oneOf" in expected) return expected.oneOf.some((option) => isSame(value, option));
  if ("not" in expected) return !isSame(value, expected.not);
  if ("mentions" in expected)
    return states(leavesOf(value).join("\n"), expected.type ?? "text", expected.mentions);
  if ("omits" in expected)
    return !states(leavesOf(value).join("\n"), expected.type ?? "text", expected.omits);
  return (
    typeof value === "number" && value >= (expected.min ?? -Infinity) && value <= (expected.max ?? Infinity)
  );
}

/** Whether each named field of a row holds what is expected of it. */
export function rowMeets(row: JsonObject, fields: Record<string, Expected>): boolean {
  return Object.entries(fields).every(([field, expected]) => meets(row[field], expected));
}

/** Whether the job implies a change, though no checkpoint may ask for it. */
export function isImplied(state: FinalState, change: Change): boolean {
  const covers = ({ table, where, fields }: Implied): boolean =>
    table === tableOf(change) &&
    (!fields ||
      (change.kind === "changed" &&
        Object.keys(change.after ?? {}).every((name) => fields.includes(name)))) &&
    (!where || rowMeets(state.rowAfter(change), where));
  return state.task.implied.some(covers);
}
