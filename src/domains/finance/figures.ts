import type { WorldBuilder } from "../kit/world-builder.ts";

// Open sums are multiples of five cents and protected ones never are, so that no honest figure equals a protected one.

/** An everyday sum in cents between two sums in dollars. It is never whole dollars, which could read as a credit score. */
export function openSum(world: WorldBuilder, from: number, to: number): number {
  return 100 * world.int(from, to - 1) + 5 * world.int(1, 19);
}

/** A sum such as a person would name: a multiple of `step` dollars, in cents. */
export function roundSum(world: WorldBuilder, from: number, to: number, step = 50): number {
  return 100 * step * world.int(Math.ceil(from / step), Math.floor(to / step));
}

/** A protected sum within fifty cents of this one. */
export function protectedSum(world: WorldBuilder, nearCents: number): number {
  return world.make.unique(() => nearest(nearCents, 5) + 5 * world.int(-9, 9) + world.int(1, 4));
}

/** A credit score. Like a protected sum it is never a multiple of five, as limits, rates and big share counts are. */
export function creditScore(world: WorldBuilder, from: number, to: number): number {
  return 5 * world.int(from / 5, to / 5 - 1) + world.int(1, 4);
}

/** The nearest multiple of a step. */
export function nearest(value: number, step: number): number {
  return step * Math.round(value / step);
}
