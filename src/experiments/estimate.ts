import { costOf, isScripted, type Prices } from "../models/prices.ts";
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
): Estimate[] {
  const totals = new Map<string, { runs: number; replies: number }>();
  const add = (model: string, runs: number, repliesEach: number): void => {
    const total = totals.get(model) ?? { runs: 0, replies: 0 };
    totals.set(model, { runs: total.runs + runs, replies: total.replies + runs * repliesEach });
  };
  for (const { size, trials } of plan) {
    for (const { cell, runs } of trials) {
      const left = runs.filter((run) => open.has(run)).length;
      if (left === 0) continue;
      // Each of the user's few lines is far shorter than a member's request.
      if (cell.userModel !== undefined) add(cell.userModel, left, size.jobs / 2);
      const members = cell.topology === "single" ? 1 : (cell.teamSize ?? size.roles);
      const named = modelsOf(cell);
      const models = named.length > 0 ? named : harnessesOf(cell);
      for (const model of models) add(model, left, (2 * size.steps + 3 * members) / models.length);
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
