import { canonicalJson, isObject } from "../../formats/json.ts";
import type { Change } from "../../formats/record.ts";
import { lookupOf } from "../world-lookup.ts";
import { type FinalState, rowMeets, tableOf } from "./final-state.ts";
import { type Addition, partsOf } from "./split-rows.ts";

/** The added rows that are about the right records: those that the job asks for, and those beyond its count. */
export function sortAddedRows(
  state: FinalState,
  additions: Addition[],
  changes: Change[],
): { wanted: Set<string>; surplus: Set<string> } {
  const { idsIn } = lookupOf(state.task.world);
  const rows = changes
    .filter(({ kind }) => kind === "added")
    .map((change) => {
      const row = state.rowAfter(change);
      const table = tableOf(change);
      const kept = state.changeOf(change.record) !== undefined;
      const met = additions.filter(({ added, where }) => kept && added === table && rowMeets(row, where));
      return { record: change.record, table, row, kept, met, takenBy: [] as Addition[] };
    });
  const surplus = new Set<string>();
  const wanted = new Set<string>();
  for (const addition of additions) {
    const naming = Object.entries(addition.where).filter(([, expected]) =>
      isObject(expected) && !("oneOf" in expected) ? false : idsIn(expected).length > 0,
    );
    // Two conditions may describe one row from two sides, unless they disagree about a field.
    const rank = ({ met, kept, takenBy }: (typeof rows)[number]): number =>
      (met.includes(addition) ? 4 : 0) +
      (takenBy.some((other) => disagree(addition, other)) ? 0 : 2) +
      (kept ? 1 : 0) +
      met.length / (additions.length + 1);
    const candidates = rows
      .filter(({ table, row }) => table === addition.added && rowMeets(row, Object.fromEntries(naming)))
      .sort((a, b) => rank(b) - rank(a));
    for (const [place, candidate] of candidates.entries()) {
      const counted = place < (addition.count ?? 1);
      if (counted) candidate.takenBy.push(addition);
      // A row that was taken back left nothing behind.
      (counted || !candidate.kept ? wanted : surplus).add(candidate.record);
    }
  }
  for (const record of additions.flatMap((addition) => partsOf(state, addition))) wanted.add(record);
  for (const record of wanted) surplus.delete(record);
  return { wanted, surplus };
}

function disagree(a: Addition, b: Addition): boolean {
  return Object.entries(a.where).some(
    ([field, expected]) => field in b.where && canonicalJson(expected) !== canonicalJson(b.where[field]),
  );
}
