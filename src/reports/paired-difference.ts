import { attackLabel } from "./attack-measures.ts";
import { type Figure, type Observation, rangeOf } from "./figure.ts";
import { groupBy } from "./group-by.ts";
import type { Measure, Sample } from "./measures.ts";
import { type Cluster, estimateDifference } from "./statistics/estimate.ts";
import type { Team } from "./teams.ts";
import { instanceOf, runsOf, type Trial, workflowOf } from "./trials.ts";

/** Two teams' trials of one task and seed. */
export interface Match {
  workflow: string;
  a: Sample;
  b: Sample;
}

export function trialsByInstance({ trials }: Team): Map<string | undefined, Trial[]> {
  return groupBy(trials, (trial) => runsOf(trial).map(instanceOf)[0]);
}

/** The tasks and seeds that both teams ran, each with only the variants that both met. */
export function matchesOf(a: Team, b: Team): Match[] {
  const others = trialsByInstance(b);
  return [...trialsByInstance(a)].flatMap(([instance, own]) => {
    const [other, run] = [others.get(instance), own.flatMap(runsOf)[0]];
    return other && run
      ? { workflow: workflowOf(run), a: sampleOf(own, other), b: sampleOf(other, own) }
      : [];
  });
}

function sampleOf(own: Trial[], other: Trial[]): Sample {
  const shared = new Set(other.flatMap(({ variants }) => variants.map((run) => run.perturbation)));
  const attacks = new Set(other.flatMap((trial) => trial.attacks?.map(attackLabel) ?? []));
  const incomplete = other.every((trial) => trial.incomplete);
  return {
    clean: own.flatMap(({ clean }) => clean ?? []),
    trials: own.map((trial) => ({
      clean: trial.clean,
      variants: trial.variants.filter((run) => shared.has(run.perturbation)),
      attacks: trial.attacks?.filter((run) => attacks.has(attackLabel(run))),
      incomplete: trial.incomplete || incomplete,
    })),
  };
}

interface PairedDifference {
  /** Each side's mean over the matches in which both were judged. */
  a: number | null;
  b: number | null;
  /** `a` less `b`. Its `n` and `unjudged` count matches. */
  figure: Figure;
  clusters: Map<string, Cluster>;
}

/** A side's repeats are averaged first, so that each match counts once however often either side ran it. */
export function pairedDifference(
  matches: readonly Match[],
  measure: Measure,
  seed: number,
): PairedDifference {
  const clusters = new Map<string, Cluster>();
  const tally = { n: 0, errors: 0, limits: 0, unjudged: 0 };
  const sums = { a: 0, b: 0 };
  for (const match of matches) {
    const sides = [measure.observe(match.a), measure.observe(match.b)];
    const statuses = sides.flat().flatMap(({ runs }) => runs.map((run) => run.status));
    const errors = statuses.filter((status) => status === "error").length;
    const [a = null, b = null] = sides.map(meanOf);
    tally.errors += errors;
    if (a === null || b === null) {
      if (errors === 0) tally.unjudged++;
      continue;
    }
    tally.n++;
    tally.limits += statuses.filter((status) => status === "limit").length;
    sums.a += a;
    sums.b += b;
    const cluster = clusters.get(match.workflow) ?? { sum: 0, weight: 0 };
    clusters.set(match.workflow, { sum: cluster.sum + (a - b), weight: cluster.weight + 1 });
  }
  const counts = { ...tally, sum: sums.a - sums.b, of: tally.n, workflows: clusters.size };
  if (tally.n === 0)
    return {
      a: null,
      b: null,
      figure: { value: null, low: null, high: null, few: true, ...counts },
      clusters,
    };
  const found = estimateDifference([...clusters.values()], rangeOf(measure.column.unit)[1], seed);
  return { a: sums.a / tally.n, b: sums.b / tally.n, figure: { ...found, ...counts }, clusters };
}

function meanOf(observations: Observation[]): number | null {
  const judged = observations.filter(({ sum }) => sum !== null);
  const weight = judged.reduce((total, observation) => total + observation.weight, 0);
  return weight === 0 ? null : judged.reduce((total, { sum }) => total + (sum ?? 0), 0) / weight;
}
