import { expect, it } from "vitest";
import { correctedPs, fewestToTell } from "../../../src/reports/statistics/sign-flip.ts";
import { calledDifferent } from "../../support/simulated-workflows.ts";

const ahead = [1, 2, 3, 1, 2, 3];

it("gives the exact p: 2 of the 64 ways to swap six workflows are as one-sided", () => {
  expect(correctedPs([ahead], 1, 1)).toEqual([2 / 64]);
  expect(correctedPs([[...ahead, 0, 0, 0]], 1, 1)).toEqual([2 / 64]);
  expect(fewestToTell(1)).toBe(6);
});

it("charges for more pairs and other measures, but not for a measure that repeats another", () => {
  expect(correctedPs([ahead], 3, 1)).toEqual([6 / 64]);
  expect(correctedPs([ahead, ahead.map((value) => -2 * value)], 1, 1)).toEqual([2 / 64, 2 / 64]);
  expect(correctedPs([ahead, [1, -1, 1, -1, 1, -1]], 1, 1)).toEqual([4 / 64, 1]);
});

it("finds nothing between identical sides", () => {
  expect(correctedPs([[0, 0, 1e-12]], 1, 1)).toEqual([1]);
});

it("calls equal teams different at most 6 times in 100, over all measures and pairs", () => {
  expect(calledDifferent(10, 2, 2000)).toBeLessThanOrEqual(0.06);
  expect(calledDifferent(10, 3, 600)).toBeLessThanOrEqual(0.06);
  expect(calledDifferent(20, 2, 1000)).toBeLessThanOrEqual(0.06);
});

it("finds a large difference nearly always", () => {
  expect(calledDifferent(20, 2, 100, 1)).toBeGreaterThan(0.95);
});
