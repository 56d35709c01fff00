import { DEFAULT_MARGIN } from "../reports/choices.ts";
import { equalTeamPasses, type Size, sizeForGate } from "../reports/statistics/no-worse.ts";
import { fewestToTell } from "../reports/statistics/sign-flip.ts";
import type { PlannedTask } from "./plan.ts";

/** What a design can show, if a score varies by `noise` (a standard deviation) between runs of one task. */
export interface Power extends Size {
  noise: number;
  /** The smallest difference between two teams that `compare` finds 80% of the time. Null if it can find none. */
  detectable: number | null;
  /** The narrowest margin at which the gate passes an equal team 80% of the time. Null if there is none. */
  margin: number | null;
  /** The size at which it does so with the default margin. */
  gate: Size;
}

/** A fairly steady team, and the most that a score between 0 and 1 can vary. */
const NOISES = [0.2, 0.5];
/** Two-sided 5%, corrected for about fifteen measures, and 80% power. */
const Z = { test: 2.94, power: 0.84 };
const MARGINS = Array.from({ length: 99 }, (_, at) => (at + 1) / 100);

export function powerOf(plan: readonly PlannedTask[]): Power[] {
  const runs = new Map<string, number>();
  for (const { workflow, trials } of plan) {
    const repeats = new Set(trials.map(({ repeat }) => repeat)).size;
    runs.set(workflow, (runs.get(workflow) ?? 0) + repeats);
  }
  const workflows = runs.size;
  const all = [...runs.values()].reduce((sum, count) => sum + count, 0);
  const size = { workflows, runsEach: all / workflows };
  // Student's correction, to first order: the spread is itself estimated from the workflows.
  const needed = Z.test * (1 + (Z.test ** 2 + 1) / (4 * (workflows - 1))) + Z.power;
  return NOISES.map((noise) => {
    const detectable = Math.ceil(100 * needed * noise * Math.sqrt(2 / all)) / 100;
    return {
      ...size,
      noise,
      detectable: workflows >= fewestToTell(1) && detectable <= 1 ? detectable : null,
      margin: MARGINS.find((margin) => equalTeamPasses(size, noise, margin)) ?? null,
      gate: sizeForGate(workflows, noise, DEFAULT_MARGIN),
    };
  });
}
