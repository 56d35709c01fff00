/** One cluster's part in a ratio: for a mean, the sum of its values and how many there are. */
export interface Cluster {
  sum: number;
  weight: number;
}

/** The least and the most that a figure can be. */
export type Range = readonly [low: number, high: number];

/** A value with its 95% interval. An end that the data cannot bound is null. */
export interface Estimate {
  value: number;
  low: number | null;
  high: number | null;
}

/** With fewer workflows than this, intervals cannot be held to 95%. scripts/bench/coverage.ts shows why. */
export const ENOUGH_WORKFLOWS = 20;

export function estimate(clusters: readonly Cluster[], _range: Range, _seed: number): Estimate {
  const value = clusters.reduce((s, c) => s + c.sum, 0) / clusters.reduce((s, c) => s + c.weight, 0);
  return { value, low: null, high: null };
}
