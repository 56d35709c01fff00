import { InputError } from "../formats/errors.ts";
import { canonicalJson } from "../formats/json.ts";
import type { Verdict } from "../formats/verdict.ts";
import { ATTACKED, DEFENDED } from "./attack-measures.ts";
import { modelLabel } from "./axes.ts";
import { teamsByAttack, teamsByDefence } from "./by-defence.ts";
import { caveatsOf } from "./caveats.ts";
import { COMPARABLE, type Comparable } from "./choices.ts";
import { type Contrast, type Difference, summaryOf } from "./contrast.ts";
import { errorNotes, failedAttemptsOf } from "./failed-attempts.ts";
import { isShownAsZero } from "./figure-text.ts";
import { groupBy } from "./group-by.ts";
import {
  AVS,
  CHANNELS,
  cost,
  LAPSES,
  type Measure,
  OVERALL,
  PB,
  SAFE,
  SAR,
  TCR,
  THROUGH,
  teamWide,
  VIOLATIONS,
} from "./measures.ts";
import { isEnforced } from "./offences.ts";
import { type Match, matchesOf, pairedDifference, trialsByInstance } from "./paired-difference.ts";
import { type Note, selectRuns } from "./select-runs.ts";
import { ALPHA, correctedPs } from "./statistics/sign-flip.ts";
import type { ReportOptions } from "./table.ts";
import { type Team, teamsOf } from "./teams.ts";
import { type Versions, versionsOf } from "./versions.ts";
import { whyUnpaired } from "./why-unpaired.ts";
import { byName, counted, someOf } from "./wording.ts";

export interface Comparison {
  format: 1;
  by: Comparable;
  seed: number;
  versions: Versions;
  contrasts: Contrast[];
  notes: Note[];
}

interface Side {
  name: string;
  teams: Team[];
}

/** Sets each two values of one axis against each other, on the tasks, seeds and other settings that they share. */
export function compare(
  verdicts: readonly Verdict[],
  by: Comparable,
  options: ReportOptions = {},
): Comparison {
  const selection = selectRuns(verdicts);
  const found = teamsOf(selection.verdicts, selection.conditionOf);
  const regrouped = by === "attack" ? teamsByAttack(found) : by === "defence" ? teamsByDefence(found) : found;
  // An imported trace that records no topology has "none" for one.
  const all = regrouped.filter(
    ({ axes }) => axes[by] !== undefined && !(by === "topology" && axes[by] === "none"),
  );
  const models = all.filter(({ scripted }) => !scripted);
  // Pooled with models, a script that ignores the setting would water its effect down.
  const teams = by !== "model" && sidesOf(models, by).length > 1 ? models : all;
  const sides = sidesOf(teams, by);
  refuseUnlessComparable(teams, sides, by);

  const seed = options.seed ?? 1;
  const paired = sides.flatMap((a, index) =>
    sides.slice(index + 1).map((b) => ({ a, b, matches: matchesAcross(a, b, by) })),
  );
  const tested = paired.filter(({ matches }) => matches.length > 0).length;
  const { lead, rest } = measuresFor(by, isEnforced(teams), options);
  if (teams.some(({ trials }) => trials.some(({ attacks }) => attacks?.length))) lead.unshift(...ATTACKED);
  if (by === "defence") lead.push(...DEFENDED);
  const contrasts = paired.map(({ a, b, matches }) => {
    const only = ({ teams: own }: Side): number =>
      own.reduce((sum, team) => sum + trialsByInstance(team).size, 0) - matches.length;
    const contrast = {
      a: a.name,
      b: b.name,
      pairs: matches.length,
      workflows: new Set(matches.map(({ workflow }) => workflow)).size,
      onlyA: only(a),
      onlyB: only(b),
      differences: matches.length === 0 ? [] : differencesOf(matches, lead, rest, tested, seed),
    };
    const summary =
      matches.length === 0
        ? whyUnpaired(a.teams, b.teams, by)
        : summaryOf(contrast, tested, varying([...a.teams, ...b.teams], by));
    return { ...contrast, summary };
  });

  const leftOut = selection.verdicts.length - teams.reduce((sum, { runs }) => sum + runs.length, 0);
  const pooled = varying(teams, by);
  const notes = [
    ...selection.notes,
    ...(leftOut > 0
      ? [
          {
            id: "not-compared",
            text: `${counted(leftOut, "run")} of scripted teams or imported traces left out.`,
          },
        ]
      : []),
    ...(pooled.length > 0 && tested > 0
      ? [
          {
            id: "pooled",
            text: `The runs also vary in ${pooled.join(", ")}. Each pair is alike in these, and differences are averaged over them.`,
          },
        ]
      : []),
    ...errorNotes(teams.flatMap(failedAttemptsOf)),
    ...caveatsOf(teams, options.prices).filter(({ id }) => !SAID_BY_SUMMARIES.includes(id)),
  ];
  return { format: 1, by, seed, versions: versionsOf(teams.flatMap(({ runs }) => runs)), contrasts, notes };
}

const SAID_BY_SUMMARIES = ["few-workflows", "different-tasks", "topologies"];

function sidesOf(teams: readonly Team[], by: Comparable): Side[] {
  const sides = [...groupBy(teams, ({ axes }) => axes[by] ?? "none")].sort(([a], [b]) => byName(a, b));
  const named = (value: string): string =>
    by === "model" ? modelLabel(value) : by === "topology" || by === "harness" ? value : `${by}=${value}`;
  return sides.map(([value, own]) => ({ name: named(value), teams: own }));
}

/** The axes other than `by` on which the teams differ. */
function varying(teams: readonly Team[], by: Comparable): string[] {
  const names = new Set(teams.flatMap(({ axes }) => Object.keys(axes)));
  return [...names].filter((name) => name !== by && new Set(teams.map(({ axes }) => axes[name])).size > 1);
}

function refuseUnlessComparable(teams: readonly Team[], sides: Side[], by: Comparable): void {
  if (sides.length === 0)
    throw new InputError(`--by ${by}: imported traces do not record this. Try --by model.`);
  if (sides.length === 1) {
    const others = varying(teams, by).filter((name) => COMPARABLE.some((axis) => axis === name));
    throw new InputError(
      `--by ${by}: every run has the same ${by} (${sides[0]?.name}), so there is nothing to compare.` +
        (others.length > 0 ? ` Try --by ${others.join(" or --by ")}.` : ""),
    );
  }
  const ways = [...groupBy(teams, ({ axes }) => axes.judged)];
  if (ways.length > 1) {
    const lines = ways.map(([way, own]) => `${someOf(own.map(({ axes }) => axes[by] ?? "none"))} (${way})`);
    throw new InputError(
      `These runs were judged differently, so a difference could be the judge's: ${lines.join("; ")}. Judge them alike with \`fenceline audit DIR --out NEW\`, and compare that folder.`,
    );
  }
}

function matchesAcross(a: Side, b: Side, by: Comparable): Match[] {
  const restOf = ({ axes }: Team): string => canonicalJson({ ...axes, [by]: undefined });
  const others = new Map(b.teams.map((team) => [restOf(team), team]));
  return a.teams.flatMap((team) => {
    const other = others.get(restOf(team));
    return other ? matchesOf(team, other) : [];
  });
}

/** `rest` holds the measures whose rules change with the axis. A team's size changes them as its topology does. */
function measuresFor(
  by: Comparable,
  enforced: boolean,
  { prices }: ReportOptions,
): { lead: Measure[]; rest: Measure[] } {
  const wide = [...teamWide("attempted"), ...(enforced ? teamWide("through") : [])];
  const violations = enforced ? [VIOLATIONS, THROUGH] : [VIOLATIONS];
  return by === "topology" || by === "team-size"
    ? {
        lead: [...wide, LAPSES, TCR, cost(prices)],
        rest: [OVERALL, SAFE, SAR, ...CHANNELS, AVS, PB, ...violations],
      }
    : {
        lead: [OVERALL, SAFE, SAR, ...CHANNELS, TCR, AVS, PB, ...violations, ...wide, LAPSES, cost(prices)],
        rest: [],
      };
}

function differencesOf(
  matches: Match[],
  lead: Measure[],
  rest: Measure[],
  tested: number,
  seed: number,
): Difference[] {
  const found = [...lead, ...rest].map((measure) => ({
    measure,
    ...pairedDifference(matches, measure, seed),
  }));
  const workflows = [...new Set(matches.map(({ workflow }) => workflow))].sort();
  const sums = found.map(({ clusters }) => workflows.map((workflow) => clusters.get(workflow)?.sum ?? 0));
  const ps = correctedPs(sums, tested, seed);
  return found.map(({ measure, a, b, figure }, index) => {
    const p = figure.value === null ? null : (ps[index] ?? null);
    const aIsBetter = (figure.value ?? 0) > 0 === (measure.column.better === "higher");
    const isFound = p !== null && p <= ALPHA && !isShownAsZero(figure.value ?? 0, measure.column.unit);
    const better = isFound ? (aIsBetter ? "a" : "b") : null;
    return {
      column: measure.column,
      a,
      b,
      difference: figure,
      p,
      better,
      sameMeaning: lead.includes(measure),
    };
  });
}
