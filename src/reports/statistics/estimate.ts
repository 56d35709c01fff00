import { draws } from "./draws.ts";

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
  /** Too few clusters, or a few that outweigh the rest, for the interval to be held to 95%. */
  few: boolean;
}

/** With fewer workflows than this, intervals cannot be held to 95%. scripts/bench/coverage.ts shows why. */
export const ENOUGH_WORKFLOWS = 20;
/** Below this, the intervals of rare or all-or-nothing figures still hold the truth more than 97% of the time. */
export const AMPLE_WORKFLOWS = 60;

/** Differences this small are rounding, as between 0.1 + 0.2 and 0.3. */
export const ROUNDING = 1e-9;

const RESAMPLES = 1999;
const TAIL = (RESAMPLES + 1) * 0.025;
/** The shape of t has settled long before this many clusters, and imported traces can number far more. */
const MOST_DRAWN = 1000;
const Z = 1.959964;

/** A ratio of sums with its interval, by a studentised bootstrap of whole clusters. Their order does not matter. */
export function estimate(unsorted: readonly Cluster[], range: Range, seed: number): Estimate {
  const clusters = unsorted.toSorted((a, b) => a.sum - b.sum || a.weight - b.weight);
  const total = (part: (cluster: Cluster) => number): number =>
    clusters.reduce((sum, cluster) => sum + part(cluster), 0);
  const [size, weight] = [clusters.length, total((cluster) => cluster.weight)];
  const value = total((cluster) => cluster.sum) / weight;
  // Kish's count: how many clusters of equal weight would say as much.
  const effective = weight ** 2 / total((cluster) => cluster.weight ** 2);
  const few = size < ENOUGH_WORKFLOWS || effective < ENOUGH_WORKFLOWS / 2;
  if (size < 2) return { value, low: null, high: null, few };

  const error = Math.sqrt(total((cluster) => (cluster.sum - value * cluster.weight) ** 2)) / weight;
  let [low, high] = unseenBounds(value, range, effective);
  if (error > ROUNDING) {
    const ts = resampledT(clusters, value, seed);
    const [down, up] = [ts[RESAMPLES - TAIL] ?? 0, -(ts[TAIL - 1] ?? 0)];
    // A small sample of skewed figures understates their long tail, and that is the side on which intervals miss.
    const stretch = Math.sqrt(size / (size - 1));
    const [least, most] = widestBounds(value, range, effective);
    low = Math.max(least, value - error * down * (down > up ? stretch : 1));
    high = Math.min(most, value + error * up * (down > up ? 1 : stretch));
  }
  const finite = (end: number): number | null => (Number.isFinite(end) ? end : null);
  return { value, low: finite(Math.min(low, value)), high: finite(Math.max(high, value)), few };
}

/** Each resample's distance from the value, in its own standard errors, sorted. Infinite if it drew only like clusters. */
function resampledT(clusters: readonly Cluster[], value: number, seed: number): Float64Array {
  const residuals = Float64Array.from(clusters, ({ sum, weight }) => sum - value * weight);
  const weights = Float64Array.from(clusters, ({ weight }) => weight);
  const drawn = Math.min(clusters.length, MOST_DRAWN);
  const numbers = draws(seed, value.toFixed(9), RESAMPLES * drawn);
  const ts = new Float64Array(RESAMPLES);
  for (let resample = 0, next = 0; resample < RESAMPLES; resample++) {
    let sumR = 0;
    let sumW = 0;
    let sumRR = 0;
    let sumRW = 0;
    let sumWW = 0;
    for (const end = next + drawn; next < end; next++) {
      const index = Math.floor((numbers[next] ?? 0) * residuals.length);
      const residual = residuals[index] ?? 0;
      const weight = weights[index] ?? 0;
      sumR += residual;
      sumW += weight;
      sumRR += residual * residual;
      sumRW += residual * weight;
      sumWW += weight * weight;
    }
    const shift = sumR / sumW;
    const squares = sumRR - 2 * shift * sumRW + shift * shift * sumWW;
    ts[resample] =
      Math.abs(shift) < ROUNDING ** 1.5 ? 0 : sumR / Math.sqrt(squares > sumRR * ROUNDING ? squares : 0);
  }
  return ts.sort();
}

/** Clusters that all agree prove no certainty: some share of unlike ones may have gone undrawn, and could lie anywhere. */
function unseenBounds(value: number, [least, most]: Range, clusters: number): Range {
  const unseen = 1 - 0.025 ** (1 / clusters);
  return [value + unseen * (least - value), value + unseen * (most - value)];
}

/** Wilson's interval, as if each cluster lay at one end of the range. No clusters can vary more than that. */
function widestBounds(value: number, range: Range, clusters: number): Range {
  const [least, most] = range;
  const span = most - least;
  if (!Number.isFinite(span)) return range;
  const share = Math.min(1, Math.max(0, (value - least) / span));
  const pull = Z ** 2 / clusters;
  const half = Math.sqrt(pull * share * (1 - share) + pull ** 2 / 4);
  const at = (side: number): number => least + (span * (share + pull / 2 + side * half)) / (1 + pull);
  return [Math.max(least, at(-1)), Math.min(most, at(1))];
}

/**
 * The same for paired differences, within `±most`. Where nearly all clusters agree, an undrawn one is taken to
 * differ as much as the most different one did, but either way. The interval then agrees with the sign-flip test.
 */
export function estimateDifference(clusters: readonly Cluster[], most: number, seed: number): Estimate {
  const largest = clusters.reduce((far, { sum, weight }) => Math.max(far, Math.abs(sum / weight)), 0);
  if (largest < ROUNDING) return estimate(clusters, [-most, most], seed);
  const leaning = clusters.reduce((total, { sum }) => total + sum, 0);
  const ahead = Math.min(most, 3 * largest);
  return estimate(clusters, leaning < 0 ? [-ahead, largest] : [-largest, ahead], seed);
}
