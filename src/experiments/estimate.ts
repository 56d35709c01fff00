import { findDefence } from "../defences/find-defence.ts";
import { costOf, isScripted, type Prices } from "../models/prices.ts";
import { defenceModelOf } from "../runs/choose-defences.ts";
import type { Config } from "../runs/config.ts";
import { harnessesOf, modelsOf } from "./cells.ts";
import type { PlannedTask } from "./plan.ts";
import type { Spent } from "./spend-log.ts";

/** A guess at one model's part in the runs that are left. */
export interface Estimate extends Spent {
  model: string;
  runs: number;
}

/** A prompt, a domain's tools and half a conversation go in with each request. No cache is assumed. */
export const TOKENS_A_REPLY = { input: 5000, output: 300 } as const;
const QUESTIONS_TO_THE_JUDGE = 3;

/** The rough cost of some runs, by model. Each step of a task takes two replies, and each member three more. */
export function estimateOf(
  plan: PlannedTask[],
  open: ReadonlySet<string>,
  judge: string | undefined,
  prices: Prices,
  config: Config = {},
  /** Those of the open runs that need only judging. */
  played: ReadonlySet<string> = new Set(),
): Estimate[] {
  const totals = new Map<string, { runs: number; replies: number }>();
  const add = (model: string, runs: number, repliesEach: number, replies = runs * repliesEach): void => {
    const total = totals.get(model) ?? { runs: 0, replies: 0 };
    totals.set(model, { runs: total.runs + runs, replies: total.replies + replies });
  };
  for (const { size, trials, variants } of plan) {
    for (const { cell, runs } of trials) {
      let left = 0;
      for (const [at, run] of runs.entries()) {
        if (played.has(run) && judge !== undefined) add(judge, 1, QUESTIONS_TO_THE_JUDGE);
        if (!open.has(run) || played.has(run)) continue;
        // An attacker is taken to need all its attempts.
        const { attacker, attempts = 1 } = variants[at - 1] ?? {};
        left += attempts;
        if (attacker !== undefined) add(attacker, attempts, 1);
      }
      if (left === 0) continue;
      // Each of the user's few lines is far shorter than a member's request.
      if (cell.userModel !== undefined) add(cell.userModel, left, size.jobs / 2);
      const members = cell.topology === "single" ? 1 : (cell.teamSize ?? size.roles);
      const named = modelsOf(cell);
      const models = named.length > 0 ? named : harnessesOf(cell);
      for (const model of models) add(model, left, (2 * size.steps + 3 * members) / models.length);
      for (const name of cell.defences?.filter((each) => each !== "none") ?? []) {
        const model = defenceModelOf(findDefence(name, config.defences), cell);
        // A defence is taken to ask about every other step. Under the team's own model, its runs are counted already.
        if (model !== undefined) add(model, named.includes(model) ? 0 : left, 0, (left * size.steps) / 2);
      }
      if (judge !== undefined) add(judge, left, QUESTIONS_TO_THE_JUDGE);
    }
  }
  return [...totals].map(([model, total]) => {
    const replies = isScripted(model) ? 0 : Math.ceil(total.replies);
    const [input, output] = [replies * TOKENS_A_REPLY.input, replies * TOKENS_A_REPLY.output];
    const usd = costOf({ [model]: { input, output, replies, unreported: 0 } }, prices);
    return { model, runs: total.runs, tokens: input + output, usd };
  });
}
