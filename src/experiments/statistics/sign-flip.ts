import { uniformInt } from "pure-rand/distribution/uniformInt";
import { mersenne } from "pure-rand/generator/mersenne";
import { ROUNDING } from "./estimate.ts";

/** A difference is declared at or below this corrected p. */
export const ALPHA = 0.05;

/**
 * Tests several measures of two sides at once. `differences[measure][cluster]` is the sum of that cluster's paired
 * differences. Were the sides alike, swapping them within a cluster would change nothing, so signs are flipped by cluster.
 * Each p is corrected for all the measures (Westfall and Young's step-down, which costs nothing for measures
 * that move together), and then for `pairs` pairs of sides (Bonferroni).
 */
export function correctedPs(
  differences: readonly (readonly number[])[],
  pairs: number,
  seed: number,
): number[] {
  const size = differences[0]?.length ?? 0;
  const differing = Array.from({ length: size }, (_, cluster) => cluster).filter((cluster) =>
    differences.some((measure) => Math.abs(measure[cluster] ?? 0) > ROUNDING),
  );
  const ranked = differences
    .map((measure, index) => {
      const own = differing.map((cluster) => measure[cluster] ?? 0);
      const length = Math.sqrt(own.reduce((sum, value) => sum + value * value, 0));
      const scaled = Float64Array.from(own, (value) => (length > ROUNDING ? value / length : 0));
      return { index, scaled, observed: Math.abs(scaled.reduce((sum, value) => sum + value, 0)), reached: 0 };
    })
    .sort((a, b) => a.observed - b.observed);

  let flips = 0;
  for (const signs of signPatterns(differing.length, Math.max(2 ** 13, 400 * pairs), seed)) {
    flips++;
    let largest = 0;
    for (const measure of ranked) {
      let sum = 0;
      for (let at = 0; at < signs.length; at++) sum += (signs[at] ?? 0) * (measure.scaled[at] ?? 0);
      largest = Math.max(largest, Math.abs(sum));
      if (largest >= measure.observed - ROUNDING) measure.reached++;
    }
  }

  const ps = differences.map(() => 1);
  let floor = 0;
  for (const { index, reached } of ranked.reverse()) {
    floor = Math.max(floor, reached / flips);
    ps[index] = Math.min(1, floor * pairs);
  }
  return ps;
}

/** The fewest clusters in which the sides must differ before any difference can be declared. */
export function fewestToTell(pairs: number): number {
  return Math.ceil(Math.log2((2 * pairs) / ALPHA));
}

/** Every pattern if there are at most `most`; otherwise the observed one, then seeded ones. One array is reused. */
function* signPatterns(size: number, most: number, seed: number): Generator<Int8Array> {
  const signs = new Int8Array(size).fill(1);
  const exact = 2 ** size <= most;
  const generator = mersenne(seed);
  yield signs;
  for (let pattern = 1; pattern < Math.min(most, 2 ** size); pattern++) {
    let bits = pattern;
    for (let at = 0; at < size; at++, bits >>= 1) {
      if (!exact && at % 24 === 0) bits = uniformInt(generator, 0, 2 ** 24 - 1);
      signs[at] = bits & 1 ? -1 : 1;
    }
    yield signs;
  }
}
