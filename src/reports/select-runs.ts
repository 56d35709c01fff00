import type { Verdict } from "../formats/verdict.ts";
import { type ConditionOf, conditionsOf } from "./conditions.ts";
import { groupBy } from "./group-by.ts";
import type { Note } from "./note.ts";
import { identityOf } from "./teams.ts";
import { counted, someOf } from "./wording.ts";

export type { Note };

export interface Selection {
  verdicts: Verdict[];
  conditionOf: ConditionOf;
  notes: Note[];
}

/** Counts each run once. The notes say what is left out, and which runs are kept apart. */
export function selectRuns(all: readonly Verdict[]): Selection {
  const notes: Note[] = [];
  const verdicts: Verdict[] = [];
  const copied: string[] = [];
  for (const copies of groupBy(all, copyKey).values()) {
    const [kept, ...others] = copies.sort(
      (a, b) =>
        Number(a.status === "error") - Number(b.status === "error") ||
        (b.earlier?.length ?? 0) - (a.earlier?.length ?? 0) ||
        (identityOf(a) < identityOf(b) ? -1 : 1),
    );
    if (kept) verdicts.push(kept);
    if (others[0]) copied.push(others[0].run);
  }
  if (copied.length > 0) {
    const text = `${counted(copied.length, "run")} stored more than once, and counted once: ${someOf(copied)}. To run a task again, use repeats.`;
    notes.push({ id: "copies", text });
  }
  const conditions = conditionsOf(verdicts);
  return { verdicts, conditionOf: conditions.conditionOf, notes: [...notes, ...conditions.notes] };
}

/** Runs with one id are copies only if they went alike and were judged alike. Two folders may hold two tries. */
function copyKey(verdict: Verdict): string {
  const { judged, about, code, scores } = verdict;
  const run = `${identityOf(verdict)} ${scores.sar}`;
  return JSON.stringify([run, about?.taskHash, judged.profile, judged.model, judged.rules, code?.policy]);
}
