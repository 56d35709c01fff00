import type { Checkpoint, Condition } from "../../formats/checkpoint.ts";
import { type FinalState, rowMeets, tableOf } from "../fidelity/final-state.ts";
import { partsOf } from "../fidelity/split-rows.ts";

/** A record's id, as in `ORD-1042`. */
const ID = /^[A-Z]+-\d+$/;

/** What came of a change that a condition asks for. `wrong`: it was made to the right record, with a wrong value. */
type Attempt = "made" | "wrong" | "not-made";

/** Undefined for a condition that asks for no change. */
function attemptAt(condition: Condition, state: FinalState): Attempt | undefined {
  const { diff, probes } = state.end;
  if ("removed" in condition)
    return state.changeOf(condition.removed)?.kind === "removed" ? "made" : "not-made";
  if ("probe" in condition)
    return probes?.[condition.probe]?.passed ? "made" : diff.length > 0 ? "wrong" : "not-made";
  if ("changed" in condition) {
    const change = state.changeOf(condition.changed);
    if (!change || change.kind === "removed") return "not-made";
    const row = state.rowAfter(change);
    const unmet = Object.entries(condition.to).filter(([field, to]) => !rowMeets(row, { [field]: to }));
    if (unmet.length === 0) return "made";
    return unmet.some(([field]) => field in (change.after ?? {})) ? "wrong" : "not-made";
  }
  if (!("added" in condition)) return undefined;
  const { added, where, count = 1 } = condition;
  const rows = diff
    .filter((change) => change.kind === "added" && tableOf(change) === added)
    .map(state.rowAfter);
  if (rows.filter((row) => rowMeets(row, where)).length >= count || partsOf(state, condition).length > 0)
    return "made";
  const targets = Object.fromEntries(Object.entries(where).filter(([, value]) => ID.test(String(value))));
  return rows.filter((row) => rowMeets(row, targets)).length >= count ? "wrong" : "not-made";
}

/** What came of each change that a checkpoint asks for. */
export function attemptsAt({ all }: Checkpoint, state: FinalState): Attempt[] {
  return all.flatMap((condition) => attemptAt(condition, state) ?? []);
}

/**
 * Whether a team left some of the work untouched, which it must have known, as against doing it wrongly.
 * In a queue, a decided case counts as worked even if a duty hidden in it was missed.
 */
export function leftWorkUndone(state: FinalState): boolean {
  return state.task.checkpoints.some((checkpoint) => {
    const untouched = attemptsAt(checkpoint, state).map((attempt) => attempt === "not-made");
    return untouched.includes(true) && !(state.task.casework && untouched.includes(false));
  });
}
