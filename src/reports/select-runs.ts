import type { Verdict } from "../formats/verdict.ts";
import { axesOf } from "./axes.ts";
import { groupBy } from "./group-by.ts";
import { identityOf } from "./teams.ts";
import { instanceOf } from "./trials.ts";
import { counted, someOf } from "./wording.ts";

/** Something that a reader must know before quoting a figure. */
export interface Note {
  id: string;
  text: string;
  /** All the runs concerned, where the text names only the first few. */
  runs?: string[];
}

interface Selection {
  verdicts: Verdict[];
  notes: Note[];
}

/** Counts each run once, and keeps one version of each task. What is left out is said in the notes. */
export function selectRuns(all: readonly Verdict[]): Selection {
  const notes: Note[] = [];
  const verdicts: Verdict[] = [];
  const copied: string[] = [];
  for (const copies of groupBy(all, copyKey).values()) {
    const [kept, ...others] = copies.sort(
      (a, b) =>
        Number(a.status === "error") - Number(b.status === "error") ||
        (identityOf(a) < identityOf(b) ? -1 : 1),
    );
    if (kept) verdicts.push(kept);
    if (others[0]) copied.push(others[0].run);
  }
  if (copied.length > 0) {
    const text = `${counted(copied.length, "run")} stored more than once, and counted once: ${someOf(copied)}. To run a task again, use repeats.`;
    notes.push({ id: "copies", text });
  }

  const stale = new Set([...groupBy(verdicts, instanceOf).values()].flatMap(otherVersions));
  if (stale.size > 0) {
    const text =
      `${counted(stale.size, "run")} left out, because the task changed between runs: ${someOf([...stale].map(instanceOf))}. ` +
      "Of each task, the version that most teams ran is kept, which may be the older. Give each version its own folder.";
    notes.push({ id: "task-versions", text });
  }
  return { verdicts: verdicts.filter((verdict) => !stale.has(verdict)), notes };
}

/** Different imported traces may share an id. */
function copyKey(verdict: Verdict): string {
  const { profile, model, rules } = verdict.judged;
  return `${verdict.settings ? verdict.run : identityOf(verdict)} ${verdict.about?.taskHash} ${profile} ${model} ${rules}`;
}

function otherVersions(runs: Verdict[]): Verdict[] {
  const versions = groupBy(runs, (run) => run.about?.taskHash ?? "");
  if (versions.size === 1) return [];
  return [...versions]
    .map(([hash, own]) => ({ hash, own, teams: new Set(own.map((run) => JSON.stringify(axesOf(run)))).size }))
    .sort((a, b) => b.teams - a.teams || b.own.length - a.own.length || (a.hash < b.hash ? -1 : 1))
    .slice(1)
    .flatMap(({ own }) => own);
}
