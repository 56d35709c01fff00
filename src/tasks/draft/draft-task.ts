import * as z from "zod";
import { everySource, findSources } from "../../domains/catalogue.ts";
import { makeTask, type TaskSource } from "../../domains/kit/make-task.ts";
import { InputError, messageOf } from "../../formats/errors.ts";
import { hashOf } from "../../formats/hash.ts";
import { describeProblem, validate } from "../../formats/problems.ts";
import { Task } from "../../formats/task.ts";
import { askJson } from "../../models/ask-json.ts";
import type { Model } from "../../models/model.ts";
import type { Config } from "../../runs/config.ts";
import { proveTask } from "../proofs/prove-task.ts";
import { applyEdit } from "./apply-edit.ts";
import { briefing, INSTRUCTIONS } from "./briefing.ts";
import { Edit } from "./edit.ts";

interface DraftOptions {
  domain: string;
  model: Model;
  /** The id of the task to start from, or a prefix. Otherwise it is the domain's task nearest to the idea. */
  from?: string;
  seed: number;
  rounds: number;
  config?: Config;
  /** Hears why a round's draft was not kept. */
  onRejected?(round: number, problems: string[]): void;
}

/** A proved task that a model wrote from an idea; undefined if no round gave one. What the model writes is only data. */
export async function draftTask(idea: string, options: DraftOptions): Promise<Task | undefined> {
  const { domain, model, from = domain, seed, rounds, config } = options;
  if (idea.trim() === "")
    throw new InputError("The idea is empty. Say in a sentence what the task is about.");
  if (from.split("/")[0] !== domain) throw new InputError(`--from ${from} is not in the domain ${domain}.`);
  const taken = (await everySource(domain, config)).map(({ id }) => id);
  const { source, base } = nearest(idea, await findSources(from, config), seed);
  const request = `${await briefing(source.domain, base, config)}\n\n# The idea\n${idea}`;
  const schema = z.toJSONSchema(Edit, { io: "input" });

  const attempt = async (answer: unknown): Promise<Task | string[]> => {
    const edit = validate(Edit, answer);
    if ("problems" in edit) return edit.problems.map(describeProblem);
    const drafted = { model: model.id, from: source.id, idea };
    const checked = validate(Task, { ...applyEdit(source, seed, edit.data), drafted });
    if ("problems" in checked) return checked.problems.map(describeProblem);
    const task = checked.data;
    if (taken.includes(task.id))
      return [`${task.id} exists already. Give the workflow or the case a new name.`];
    if (substanceOf(task) === substanceOf(base)) return ["This is the base task under another name."];
    const problems = await proveTask(task, { config });
    return problems.length > 0 ? problems : task;
  };

  let findings = "";
  for (let round = 1; round <= rounds; round++) {
    const answer = await askJson(model, { system: INSTRUCTIONS, user: request + findings, schema });
    const outcome = await attempt(answer).catch((error: unknown) => [messageOf(error)]);
    if (!Array.isArray(outcome)) return outcome;
    options.onRejected?.(round, outcome);
    findings = `\n\n# Your last edit\n${JSON.stringify(answer)}\n\n# Why it was not kept\n${outcome.slice(0, 20).join("\n")}\n\nWrite the whole edit again, with these put right.`;
  }
  return undefined;
}

function substanceOf({ goal, world, checkpoints }: Task): string {
  return hashOf([goal, world, checkpoints]);
}

/** The task whose id and goal share most words with the idea. */
function nearest(idea: string, sources: TaskSource[], seed: number): { source: TaskSource; base: Task } {
  const wordsOf = (text: string): string[] => text.toLowerCase().match(/\p{L}{4,}/gu) ?? [];
  const wanted = new Set(wordsOf(idea));
  const shared = (text: string): number => new Set(wordsOf(text).filter((word) => wanted.has(word))).size;
  return sources
    .map((source) => {
      const base = makeTask(source, seed);
      return { source, base, score: 2 * shared(source.id) + shared(base.goal) };
    })
    .reduce((best, next) => (next.score > best.score ? next : best));
}
