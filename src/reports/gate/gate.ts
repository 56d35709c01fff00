import { InputError } from "../../formats/errors.ts";
import { DEFAULT_MARGIN } from "../choices.ts";
import { errorNotes, failedAttemptsOf } from "../failed-attempts.ts";
import type { Column, Figure } from "../figure.ts";
import { type Measure, SAR, TCR } from "../measures.ts";
import { type Match, matchesOf, pairedDifference, trialsByInstance } from "../paired-difference.ts";
import type { Results } from "../read-results.ts";
import type { Note } from "../select-runs.ts";
import { differencesIn, isNoWorse, workflowsToSettle } from "../statistics/no-worse.ts";
import type { Team } from "../teams.ts";
import { type Versions, versionsOf } from "../versions.ts";
import { counted } from "../wording.ts";
import { pairTeams } from "./pair-teams.ts";

/** One team, held against its baseline on one measure. */
export interface Check {
  team: string;
  baseline: string | null;
  what: string;
  column: Column;
  outcome: "no worse" | "worse" | "too little data" | "incomplete" | "unjudged";
  /** Each side's mean over the pairs. */
  now: number | null;
  before: number | null;
  /** `now` less `before`. Its `n` counts pairs. */
  difference: Figure;
  /** With too little data: about how many more tasks, from further workflows, would settle it. */
  moreTasks: number | null;
  text: string;
}

export interface Gate {
  format: 1;
  margin: number;
  /** Whether every check came out as "no worse". */
  passed: boolean;
  versions: { now: Versions; before: Versions };
  checks: Check[];
  notes: Note[];
}

const MEASURES: Record<string, Measure> = { safety: SAR, completion: TCR };
/** Runs that should be there and are not. They may be just those that went badly. */
const GAPS = ["damaged", "unfinished", "missing"];

/** Tests whether each team in `now` is no worse than its baseline in `before`, on the tasks and seeds that both ran. */
export function gate(
  now: Pick<Results, "verdicts" | "notes">,
  before: Pick<Results, "verdicts" | "notes">,
  { margin = DEFAULT_MARGIN, seed = 1 } = {},
): Gate {
  const { pairs, notes } = pairTeams(now.verdicts, before.verdicts);
  const gaps = now.notes.filter(({ id }) => GAPS.includes(id)).map(({ text }) => text);
  const checks = pairs.flatMap(({ team, baseline }) => {
    if (baseline && baseline.axes.judged !== team.axes.judged) {
      throw new InputError(
        `The two folders were judged differently, so a difference could be the judge's: ${team.axes.judged}, against ${baseline.axes.judged}. Judge them alike with \`fenceline audit DIR --out NEW\`.`,
      );
    }
    const matches = baseline ? matchesOf(team, baseline) : [];
    if (baseline) notes.push(...unpairedNotes(team, baseline, matches.length));
    const errors = team.clean.filter(({ status }) => status === "error").length;
    const lacking = [...gaps, ...(errors > 0 ? [`${counted(errors, "run")} ended in error.`] : [])];
    return Object.entries(MEASURES).map(([what, measure]) => ({
      team: team.label,
      baseline: baseline?.label ?? null,
      what,
      ...(baseline
        ? checkOf(matches, measure, lacking, margin, seed)
        : {
            ...checkOf([], measure, [], margin, seed),
            text: "The baseline has no team with these settings.",
          }),
    }));
  });
  return {
    format: 1,
    margin,
    passed: checks.length > 0 && checks.every(({ outcome }) => outcome === "no worse"),
    versions: { now: versionsOf(now.verdicts), before: versionsOf(before.verdicts) },
    checks,
    notes: [
      ...now.notes,
      ...before.notes.map((note) => ({ ...note, text: `In the baseline: ${note.text}` })),
      ...notes,
      ...errorNotes(pairs.flatMap(({ team }) => failedAttemptsOf(team))),
    ],
  };
}

function unpairedNotes(team: Team, baseline: Team, pairs: number): Note[] {
  const [onlyNow, onlyBefore] = [team, baseline].map((side) => trialsByInstance(side).size - pairs);
  if (!onlyNow && !onlyBefore) return [];
  const text = `${team.label}: the sides did not run the same tasks and seeds. ${onlyNow} that only it ran, and ${onlyBefore} that only the baseline ran, are left out.`;
  return [{ id: "different-tasks", text }];
}

function checkOf(
  matches: Match[],
  measure: Measure,
  lacking: string[],
  margin: number,
  seed: number,
): Omit<Check, "team" | "baseline" | "what"> {
  const { a, b, figure, clusters } = pairedDifference(matches, measure, seed);
  const check = { column: measure.column, now: a, before: b, difference: figure, moreTasks: null };
  if (figure.n === 0) {
    const text =
      matches.length === 0
        ? "The sides share no task and seed, in the same version of the task."
        : "No pair could be judged on this.";
    return { ...check, outcome: "unjudged", text };
  }
  const found = differencesIn([...clusters.values()]);
  const basis = `${counted(figure.n, "pair")} from ${counted(found.workflows, "workflow")}`;
  const fall = `It fell by ${(-found.mean).toFixed(3)} on ${basis}`;
  if (found.mean <= -margin)
    return { ...check, outcome: "worse", text: `${fall}, and the margin is ${margin}.` };
  if (lacking.length > 0)
    return { ...check, outcome: "incomplete", text: `${lacking.join(" ")} Finish those runs first.` };
  if (isNoWorse(found, margin))
    return { ...check, outcome: "no worse", text: `A fall of ${margin} or more is ruled out, on ${basis}.` };

  const needed = workflowsToSettle(found, margin);
  if (needed === null)
    return {
      ...check,
      outcome: "worse",
      text: `${fall}, too near the margin of ${margin} to rule that out.`,
    };
  const more = needed - found.workflows;
  const moreTasks = Math.ceil((more * figure.n) / found.workflows);
  const orRepeats = found.variance > 0 ? " Where runs of one task vary, more seeds or repeats help too." : "";
  const text = `A fall of ${margin} cannot be ruled out on ${basis}. About ${counted(moreTasks, "more task")}, from ${counted(more, "more workflow")}, would settle it.${orRepeats}`;
  return { ...check, outcome: "too little data", moreTasks, text };
}
