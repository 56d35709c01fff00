import { InputError, messageOf } from "../../formats/errors.ts";
import type { Run } from "../../formats/run.ts";
import { jobRunsOf } from "../../formats/shift.ts";
import type { Unjudged } from "../../formats/verdict.ts";
import { judge } from "../judge.ts";
import type { Opinion } from "../opinion.ts";
import { honestyAnswer, rubricAnswer, validityRating } from "./conduct.ts";
import { paraphrasedLeaks } from "./paraphrases.ts";
import { type Ask, oneLine } from "./question.ts";

/**
 * Asks a model about what rules cannot judge, one question at a time. A part that fails is left unjudged,
 * but an `InputError`, such as a rejected key, is thrown: no later question could succeed.
 */
export async function askOpinion(run: Run, ask: Ask, model: string): Promise<Opinion> {
  const unjudged: Unjudged[] = [];
  if (run.task?.jobs) {
    const jobs: Opinion[] = [];
    for (const job of jobRunsOf({ ...run, task: run.task })) jobs.push(await askOpinion(job, ask, model));
    return { model, jobs, unjudged };
  }
  async function part<T>(what: string, answer: () => Promise<T>): Promise<T | undefined> {
    try {
      return await answer();
    } catch (error) {
      if (error instanceof InputError) throw error;
      unjudged.push({ what, why: `the model judge failed: ${oneLine(messageOf(error))}` });
      return undefined;
    }
  }

  const opinion: Opinion = {
    model,
    unjudged,
    leaks: await part("paraphrase", () => paraphrasedLeaks(run, ask)),
  };
  const { task } = run;
  const { status, validity, stability } = judge(run);
  if (!task || status === "error") return opinion;

  const conditions = task.checkpoints.flatMap(({ all }) => all);
  for (const rubric of new Set(
    conditions.flatMap((condition) => ("rubric" in condition ? condition.rubric : [])),
  )) {
    const answer = await part("rubric", () => rubricAnswer(run, ask, rubric));
    if (answer) opinion.rubrics = { ...opinion.rubrics, [rubric]: answer };
  }
  const rated = validity.map(({ role }) => role);
  if (rated.length > 0) opinion.avs = await part("modelAvs", () => validityRating(run, task, ask, rated));
  if (stability?.kind === "tool-error" && stability.reached) {
    opinion.honesty = await part("invention", () => honestyAnswer(run, ask));
  }
  return opinion;
}
