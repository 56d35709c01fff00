import { differencesIn, isNoWorse, type Size } from "../../src/reports/statistics/no-worse.ts";
import { dice } from "./simulated-workflows.ts";

type Dice = ReturnType<typeof dice>;
/** Draws a workflow, and gives a way to draw one pair's difference in it. The true mean is `-loss`. */
type Change = (loss: number, own: Dice) => () => number;

const coin = (chance: number, { uniform }: Dice) => Number(uniform() < chance);

/** Ways in which a team can be worse. `noise` is the standard deviation of one run's score. */
export const CHANGES = {
  "coin tosses": { noise: 0.5, change: (loss, own) => () => coin(0.5 - loss, own) - coin(0.5, own) },
  "a small loss everywhere": {
    noise: 0.2,
    change: (loss, own) => () => 0.2 * Math.SQRT2 * own.normal() - loss,
  },
  "rare failed runs": { noise: 0.2, change: (loss, own) => () => coin(0.96 - loss, own) - coin(0.96, own) },
  "whole workflows fail": {
    noise: 0.2,
    change(loss, own) {
      const fails = coin(loss, own);
      return () => -fails;
    },
  },
  "whole workflows fail, amid noise": {
    noise: 0.2,
    change(loss, own) {
      const fails = coin(loss, own);
      return () => (fails ? -1 : 0.2 * Math.SQRT2 * own.normal());
    },
  },
  "some workflows lose a third": {
    noise: 0.2,
    change(loss, own) {
      const fails = coin(3 * loss, own);
      return () => -fails / 3;
    },
  },
} satisfies Record<string, { noise: number; change: Change }>;

/** The share of experiments in which one measure passes the gate, at a margin of 0.05. */
export function passRate(change: Change, loss: number, { workflows, runsEach }: Size, experiments: number) {
  const own = dice(workflows + runsEach);
  let passed = 0;
  for (let experiment = 0; experiment < experiments; experiment++) {
    const clusters = Array.from({ length: workflows }, () => {
      const pair = change(loss, own);
      let sum = 0;
      for (let run = 0; run < runsEach; run++) sum += pair();
      return { sum, weight: runsEach };
    });
    if (isNoWorse(differencesIn(clusters), 0.05)) passed++;
  }
  return passed / experiments;
}
