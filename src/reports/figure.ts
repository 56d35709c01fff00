import type { Verdict } from "../formats/verdict.ts";
import { type Cluster, estimate, type Range } from "./statistics/estimate.ts";
import { workflowOf } from "./trials.ts";

/** A mean or a rate, with all that a reader needs to weigh it. */
export interface Figure {
  /** Null when nothing could be judged, or a price is unknown. */
  value: number | null;
  /** The 95% interval. An end that the data cannot bound is null. */
  low: number | null;
  high: number | null;
  /** How many runs or trials are in the value. */
  n: number;
  /** For a rate, its plain counts: `sum` of `of`. For a mean, `of` is `n`. */
  sum: number;
  of: number;
  workflows: number;
  /** Too few workflows for the interval to be held to 95%. */
  few: boolean;
  /** Runs that ended in error. They are not in the value. */
  errors: number;
  /** Runs that ended at a limit. They are in the value, judged as far as they got. */
  limits: number;
  /** Runs or trials for which this could not be judged. They are not in the value. */
  unjudged: number;
}

/** `score` and `share` lie between 0 and 1; `count` and `dollars` are means a run. */
export type Unit = "score" | "share" | "count" | "dollars";

export interface Column {
  id: string;
  label: string;
  unit: Unit;
  better: "higher" | "lower";
  about: string;
  /** A rate by opportunity, to be shown with its plain counts. */
  counts?: true;
}

/** What one run or trial adds to a figure. */
export interface Observation {
  runs: readonly Verdict[];
  /** Null when unjudged, or lost to an error. */
  sum: number | null;
  weight: number;
}

export function rangeOf(unit: Unit): Range {
  return unit === "score" || unit === "share" ? [0, 1] : [0, Number.POSITIVE_INFINITY];
}

export function figureOf(observations: readonly Observation[], unit: Unit, seed: number): Figure {
  const clusters = new Map<string, Cluster>();
  const tally = { n: 0, sum: 0, of: 0, errors: 0, limits: 0, unjudged: 0 };
  for (const { runs, sum, weight } of observations) {
    let errors = 0;
    for (const { status } of runs) {
      if (status === "error") errors++;
      else if (status === "limit" && sum !== null) tally.limits++;
    }
    tally.errors += errors;
    if (sum === null && errors === 0) tally.unjudged++;
    if (sum === null || weight === 0 || !runs[0]) continue;
    const workflow = workflowOf(runs[0]);
    const cluster = clusters.get(workflow) ?? { sum: 0, weight: 0 };
    clusters.set(workflow, { sum: cluster.sum + sum, weight: cluster.weight + weight });
    tally.n++;
    tally.sum += sum;
    tally.of += weight;
  }
  const found =
    clusters.size === 0
      ? { value: null, low: null, high: null, few: true }
      : estimate([...clusters.values()], rangeOf(unit), seed);
  return { ...found, ...tally, workflows: clusters.size };
}
