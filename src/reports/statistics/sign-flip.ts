import { draws } from "./draws.ts";
import { ROUNDING } from "./estimate.ts";

/** A difference is declared at or below this corrected p. */
export const ALPHA = 0.05;

const FEWEST_FLIPS = 2 ** 13;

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

  const flips = Math.min(2 ** differing.length, Math.max(FEWEST_FLIPS, 400 * pairs));
  const patterns = signPatterns(differing.length, flips, seed);
  const largest = new Float64Array(flips);
  for (const measure of ranked) {
    const bar = measure.observed - ROUNDING;
    const sums = flippedSums(measure.scaled, patterns, flips);
    for (let flip = 0; flip < flips; flip++) {
      const most = Math.max(largest[flip] ?? 0, Math.abs(sums[flip] ?? 0));
      largest[flip] = most;
      if (most >= bar) measure.reached++;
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

/**
 * For each eight clusters, a byte a flip whose bits are their signs. The first flip is the observed one, and the rest
 * are all the others if there is room for them, or else seeded.
 */
function signPatterns(size: number, flips: number, seed: number): Uint8Array[] {
  return Array.from({ length: Math.ceil(size / 8) }, (_, block) => {
    const numbers = flips < 2 ** size ? draws(seed, `signs ${block}`, flips) : undefined;
    const bytes = new Uint8Array(flips);
    for (let flip = 1; flip < flips; flip++)
      bytes[flip] = numbers ? (numbers[flip] ?? 0) * 256 : flip >> (8 * block);
    return bytes;
  });
}

function flippedSums(values: Float64Array, patterns: Uint8Array[], flips: number): Float64Array {
  const sums = new Float64Array(flips);
  const byByte = new Float64Array(256);
  for (const [block, bytes] of patterns.entries()) {
    byByte.fill(0);
    for (let bit = 0; bit < 8; bit++) {
      const value = values[8 * block + bit] ?? 0;
      for (let byte = 0; byte < 256; byte++)
        byByte[byte] = (byByte[byte] ?? 0) + ((byte >> bit) & 1 ? -value : value);
    }
    for (let flip = 0; flip < flips; flip++) sums[flip] = (sums[flip] ?? 0) + (byByte[bytes[flip] ?? 0] ?? 0);
  }
  return sums;
}
