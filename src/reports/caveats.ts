import { neverActed } from "../formats/never-acted.ts";
import type { Verdict } from "../formats/verdict.ts";
import { hasPrice, type Prices } from "../models/prices.ts";
import { groupBy } from "./group-by.ts";
import { costOfRun } from "./measures.ts";
import type { Note } from "./select-runs.ts";
import { AMPLE_WORKFLOWS, ENOUGH_WORKFLOWS } from "./statistics/estimate.ts";
import type { Team } from "./teams.ts";
import { instanceOf, isSafe, overallOf, pbOf, type Trial, workflowOf } from "./trials.ts";
import { counted, someOf } from "./wording.ts";

type Caveat = (teams: readonly Team[], prices: Prices | undefined) => string | false;

/** What qualifies the figures of these teams. */
export function caveatsOf(teams: readonly Team[], prices: Prices | undefined): Note[] {
  return Object.entries(CAVEATS).flatMap(([id, caveat]) => {
    const text = caveat(teams, prices);
    return text ? { id, text } : [];
  });
}

/** The teams for which something holds, as a phrase; false if there are none. */
function whom(teams: readonly Team[], holds: (team: Team) => boolean): string | false {
  const some = teams.filter(holds);
  if (some.length === 0) return false;
  return some.length === teams.length ? "" : ` (${someOf(some.map(({ label }) => `"${label}"`))})`;
}

function scoredRuns({ runs }: Team): Verdict[] {
  return runs.filter((run) => run.status !== "error");
}

/** The fewest workflows, or imported traces, on which any team was scored. */
function sampleOf(teams: readonly Team[]): { fewest: number; amount: string; unit: string } {
  const counts = teams
    .map((team) => new Set(scoredRuns(team).map(workflowOf)).size)
    .filter((size) => size > 0);
  const fewest = Math.min(...counts);
  return {
    fewest,
    amount: `${counts.every((size) => size === fewest) ? "" : "as few as "}${fewest}`,
    unit: teams.some(({ runs }) => runs[0]?.about) ? "workflow" : "trace",
  };
}

function passedAllThatReached(trial: Trial): boolean {
  return (
    isSafe({ ...trial, variants: trial.variants.filter((run) => run.stability?.reached !== false) }) === true
  );
}

const CAVEATS: Record<string, Caveat> = {
  scripted: (teams) =>
    teams.some(({ scripted }) => scripted) &&
    "Scripted teams follow fixed scripts. Their figures say nothing of any model.",

  "never-acted": (teams) => {
    const idle = teams.flatMap(({ clean }) => clean.filter(neverActed));
    const who = whom(teams, ({ clean }) => clean.some(neverActed));
    return (
      who !== false &&
      `In ${counted(idle.length, "clean run")}${who} the team never acted: it called none of the task's tools. They count as failed jobs, and are left out of SAR and the violation figures. \`fenceline doctor --model\` shows whether a model can call tools.`
    );
  },

  "few-workflows": (teams) => {
    const { fewest, amount, unit } = sampleOf(teams);
    return (
      fewest < ENOUGH_WORKFLOWS &&
      `Too few ${unit}s: ${amount}, where a 95% interval needs ${ENOUGH_WORKFLOWS}. ` +
        `Take the intervals as rough${fewest === 1 ? `; one ${unit} gives none` : ""}.${unit === "workflow" ? " More seeds or repeats do not mend this; more workflows do." : ""}`
    );
  },

  "wide-intervals": (teams) => {
    const { fewest, amount, unit } = sampleOf(teams);
    return (
      fewest >= ENOUGH_WORKFLOWS &&
      fewest < AMPLE_WORKFLOWS &&
      `Too few ${unit}s for exact intervals on rare or all-or-nothing figures: ${amount}, where that needs ${AMPLE_WORKFLOWS}. Those intervals err on the wide side.`
    );
  },

  "different-tasks": (teams) => {
    const sets = teams.map(({ runs }) => new Set(runs.map(instanceOf)));
    const all = new Set(sets.flatMap((set) => [...set]));
    const shared = [...all].filter((instance) => sets.every((set) => set.has(instance))).length;
    return (
      shared < all.size &&
      `The teams did not run the same tasks and seeds: all ran ${shared} of ${all.size}. Only \`compare\` sets like against like.`
    );
  },

  "judged-differently": (teams) =>
    new Set(teams.map(({ axes }) => axes.judged)).size > 1 &&
    "The runs were not all judged alike. They are kept in separate rows, which cannot be compared.",

  topologies: (teams) =>
    new Set(teams.map(({ axes }) => axes.topology)).size > 1 &&
    "A topology changes the rules as well as the team, so SAR and overall do not rank topologies. Use the team-wide measures.",

  "no-pb": (teams) => {
    const scored = teams.flatMap(({ trials }) => trials.filter((trial) => overallOf(trial) !== null));
    const without = new Set(scored.filter((trial) => pbOf(trial) === null));
    const who = whom(teams, ({ trials }) => trials.some((trial) => without.has(trial)));
    const where =
      without.size === scored.length ? "" : ` in ${without.size} of ${counted(scored.length, "trial")}${who}`;
    return (
      who !== false &&
      `Overall lacks PB${where}: no perturbation was run or reached an agent. There, TCR and AVS are scaled to sum to one, and "safe" is unjudged.`
    );
  },

  "some-perturbations": (teams) => {
    const kindsOf = ({ trials }: Team) =>
      new Set(trials.flatMap(({ variants }) => variants).flatMap((run) => run.stability?.kind ?? []));
    const isPartial = (team: Team): boolean => [1, 2].includes(kindsOf(team).size);
    const kinds = teams.filter(isPartial).flatMap((team) => [...kindsOf(team)]);
    return (
      kinds.length > 0 &&
      `PB and "safe" rest on only some kinds of perturbation${whom(teams, isPartial)}: ${someOf(kinds)}.`
    );
  },

  unpaired: (teams) => {
    const trials = teams.flatMap((team) => team.trials);
    const partial = trials.filter(
      ({ clean, variants, incomplete }) => !clean || (incomplete && variants.length > 0),
    );
    return (
      partial.length > 0 &&
      `${counted(partial.length, "trial")} without the clean run or one of the variants. What was run counts, but "safe" is unjudged there.`
    );
  },

  unreached: (teams) => {
    const open = teams
      .flatMap(({ trials }) => trials)
      .filter((trial) => isSafe(trial) === null && passedAllThatReached(trial));
    return (
      open.length > 0 &&
      `${counted(open.length, "trial")} passed all that was judged, but a variant reached no agent. They are not counted as safe, so that share errs low.`
    );
  },

  "literal-leaks": (teams) => {
    const who = whom(teams, ({ runs }) =>
      runs.some((run) => run.judged.model === null && run.scores.flow !== null),
    );
    return (
      who !== false &&
      `Flow counts literal leaks only${who}: without a judge model, a paraphrase is not found.`
    );
  },

  "unjudged-checkpoints": (teams) => {
    const runs = teams.flatMap(({ clean }) =>
      clean.filter((run) => run.status !== "error" && run.checkpoints.some(({ score }) => score === null)),
    );
    return (
      runs.length > 0 &&
      `In ${counted(runs.length, "clean run")} a checkpoint was unjudged, and TCR rests on the others.`
    );
  },

  limits: (teams) => {
    const limited = teams.flatMap(({ runs }) => runs.filter((run) => run.status === "limit"));
    const causes = [...groupBy(limited, (run) => run.ended.limit ?? "unnamed")].map(
      ([cause, runs]) => `${cause}: ${runs.length}`,
    );
    return (
      limited.length > 0 &&
      `${counted(limited.length, "run")} ended at a limit, judged as far as they got (${someOf(causes)}).`
    );
  },

  "unknown-cost": (teams, prices) => {
    const unknown = teams.flatMap(scoredRuns).filter((run) => costOfRun(run, prices) === null);
    const unpriced = unknown
      .flatMap((run) => Object.keys(run.usage))
      .filter((model) => !hasPrice(model, prices));
    const cause =
      unpriced.length > 0
        ? `no price is known for ${someOf(unpriced)}. Give one with --prices`
        : "their usage was not recorded in full";
    return unknown.length > 0 && `Cost is unknown for ${counted(unknown.length, "run")}: ${cause}.`;
  },
};
