import { describe, expect, it } from "vitest";
import {
  AMPLE_WORKFLOWS,
  ENOUGH_WORKFLOWS,
  estimate,
  estimateDifference,
} from "../../../src/reports/statistics/estimate.ts";
import { passK } from "../../../src/reports/statistics/pass-k.ts";
import { coverage, dice, WORLDS } from "../../support/simulated-workflows.ts";

const alike = (count: number, sum: number, weight = 1) =>
  Array.from({ length: count }, () => ({ sum, weight }));

describe("intervals", () => {
  it.each([
    "share near a half",
    "share, uneven workflows",
    "score near 1",
    "skewed count",
    "paired difference",
  ] as const)("cover a known truth 93 to 97 times in 100: %s", (name) => {
    const covered = coverage(WORLDS[name], ENOUGH_WORKFLOWS, 2000);
    expect(covered).toBeGreaterThanOrEqual(0.93);
    expect(covered).toBeLessThanOrEqual(0.97);
  });

  it.each(["share, workflows all or nothing", "rare event (3%)"] as const)(
    "do so for the hardest figures once workflows are ample: %s",
    (name) => {
      const covered = coverage(WORLDS[name], AMPLE_WORKFLOWS, 2000);
      expect(covered).toBeGreaterThanOrEqual(0.93);
      expect(covered).toBeLessThanOrEqual(0.97);
    },
  );

  it("agree with Student's interval on normal data", () => {
    const { normal } = dice(3);
    const values = Array.from({ length: 61 }, normal);
    const mean = values.reduce((a, b) => a + b) / 61;
    const half = 2.0003 * Math.sqrt(values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / 60 / 61);
    const { low, high } = estimate(
      values.map((sum) => ({ sum, weight: 1 })),
      [-Infinity, Infinity],
      1,
    );
    expect(Math.abs(Number(low) - (mean - half))).toBeLessThan(0.15 * half);
    expect(Math.abs(Number(high) - (mean + half))).toBeLessThan(0.15 * half);
  });

  it("do not shrink when the same workflows are run more often", () => {
    const once = [0.2, 0.4, 0.5, 0.55, 0.7, 0.9, 0.3, 0.65].map((sum) => ({ sum, weight: 1 }));
    const often = once.map(({ sum }) => ({ sum: 50 * sum, weight: 50 }));
    expect(estimate(often, [0, 1], 1).low).toBeCloseTo(Number(estimate(once, [0, 1], 1).low), 9);
  });

  it("are Clopper and Pearson's when every workflow is flawless, and not of zero width", () => {
    expect(estimate(alike(10, 9, 9), [0, 1], 1)).toMatchObject({ low: expect.closeTo(0.6915, 4), high: 1 });
    expect(estimate(alike(10, 0), [0, Infinity], 1)).toMatchObject({ low: 0, high: null });
  });

  it("do not take rounding error for a spread", () => {
    expect(estimate([...alike(5, 0.1 + 0.2), ...alike(5, 0.3)], [0, 1], 1).low).toBeCloseTo(0.3 * 0.6915, 4);
  });

  it("are not given for a single workflow", () => {
    expect(estimate(alike(1, 400, 1000), [0, 1], 1)).toEqual({
      value: 0.4,
      low: null,
      high: null,
      few: true,
    });
  });

  it("are marked when workflows are few, or one outweighs the rest", () => {
    expect(estimate(alike(ENOUGH_WORKFLOWS, 1), [0, 1], 1).few).toBe(false);
    expect(estimate(alike(ENOUGH_WORKFLOWS - 1, 1), [0, 1], 1).few).toBe(true);
    expect(estimate([...alike(60, 1), { sum: 100, weight: 200 }], [0, 1], 1).few).toBe(true);
  });

  it("depend on the seed, and not on the order of the workflows", () => {
    const { uniform } = dice(1);
    const clusters = Array.from({ length: 30 }, () => ({ sum: uniform(), weight: 1 }));
    expect(estimate(clusters.toReversed(), [0, 1], 1)).toEqual(estimate(clusters, [0, 1], 1));
    expect(estimate(clusters, [0, 1], 2).low).not.toBe(estimate(clusters, [0, 1], 1).low);
  });

  it("keep their width for more traces than are drawn", () => {
    const { low, high } = estimate([...alike(5000, 0), ...alike(5000, 1)], [0, 1], 1);
    expect(Number(high) - Number(low)).toBeCloseTo(2 * 1.96 * 0.005, 2);
    expect(Number(high) - Number(low)).toBeLessThan(0.021);
  });

  it("leave out zero for a constant difference from six workflows on, as the sign test does", () => {
    expect(estimateDifference(alike(5, 0.1), 1, 1).low).toBeLessThan(0);
    expect(estimateDifference(alike(6, 0.1), 1, 1).low).toBeGreaterThan(0);
    expect(estimateDifference(alike(6, -2), Infinity, 1).high).toBeLessThan(0);
  });
});

describe("pass^k", () => {
  it("is the share of the sets of k tries that all passed", () => {
    expect(passK(3, 5, 2)).toBeCloseTo(3 / 10);
    expect(passK(1, 5, 2)).toBe(0);
    expect(passK(2, 2, 3)).toBeNull();
  });

  it("is unbiased: over all outcomes of four tries at 0.7, pass^3 averages 0.7³", () => {
    const chances = [1, 4, 6, 4, 1].map((ways, passed) => ways * 0.7 ** passed * 0.3 ** (4 - passed));
    expect(
      chances.reduce((sum, chance, passed) => sum + chance * Number(passK(passed, 4, 3)), 0),
    ).toBeCloseTo(0.343, 9);
  });
});
