import pLimit from "p-limit";
import { type CatalogueEntry, findSources } from "../../domains/catalogue.ts";
import { makeTask } from "../../domains/kit/make-task.ts";
import { makeSuiteTask } from "../../domains/task-suite.ts";
import type { Difficulty } from "../../formats/difficulty.ts";
import { messageOf } from "../../formats/errors.ts";
import type { Selection } from "../../formats/suite.ts";
import type { Task } from "../../formats/task.ts";
import type { Config } from "../../runs/config.ts";
import { filesInSplit, splitSeed, taskFilesAt } from "../load-tasks.ts";
import { readTask } from "../read-task.ts";
import { type Findings, findingsOf, type ProofOptions } from "./prove-task.ts";

/** A task to prove, as plain data that another process can be sent: itself, or the way to make it. */
export type Candidate =
  { task: Task } | { id: string; source: string; seed: number; difficulty?: Partial<Difficulty> };

export interface Checked {
  id: string;
  ok: boolean;
  problems: string[];
  /** What the judge cannot check in this task. Absent when there is nothing. */
  warnings?: string[];
}

/** What some ids, prefixes, files or folders name. A workflow's case is taken at `seeds` seeds, from `seed` on. */
export async function candidatesOf(
  names: readonly string[],
  {
    seed = 1,
    seeds = 1,
    config,
    ...selection
  }: Selection & { seed?: number; seeds?: number; config?: Config } = {},
): Promise<Candidate[]> {
  const found = new Map<string, Candidate>();
  for (const name of names.length > 0 ? names : [""]) {
    const files = taskFilesAt(name);
    for (const file of await filesInSplit(files, config, selection))
      found.set(file, { task: await readTask(file, config) });
    if (files.length > 0) continue;
    const { prefix, ownSeed } = splitSeed(name);
    const wanted = ownSeed === undefined ? Array.from({ length: seeds }, (_, at) => seed + at) : [ownSeed];
    for (const { id: source } of await findSources(prefix, config, selection)) {
      for (const one of wanted) {
        const id = ownSeed === undefined && seeds === 1 && seed === 1 ? source : `${source}@${one}`;
        found.set(id, { id, source, seed: one });
      }
    }
  }
  return [...found.values()];
}

/** Throws whatever its workflow throws. */
export async function taskOf(candidate: Candidate, config?: Config): Promise<Task> {
  if ("task" in candidate) return candidate.task;
  const { id, source, seed, difficulty } = candidate;
  const found = (await findSources(source, config))[0] as CatalogueEntry;
  return difficulty ? { ...makeTask(found, seed, difficulty), id } : makeSuiteTask(found, seed, id);
}

// Proofs share one database, which keeps only so many seeded worlds: side by side they would be slower.
const oneAtATime = pLimit(1);

/** Makes a task and proves it. A workflow that throws has failed its proof. */
export function checkOne(candidate: Candidate, options: ProofOptions = {}): Promise<Checked> {
  return oneAtATime(check, candidate, options);
}

async function check(candidate: Candidate, options: ProofOptions): Promise<Checked> {
  const { id } = "task" in candidate ? candidate.task : candidate;
  const { problems, warnings } = await taskOf(candidate, options.config).then(
    (task) => findingsOf(task, options),
    (error: unknown): Findings => ({
      problems: [`workflow: it throws for this seed: ${messageOf(error)}${thrownAt(error)}`],
      warnings: [],
    }),
  );
  return { id, ok: problems.length === 0, problems, ...(warnings.length > 0 && { warnings }) };
}

/** The first place in a stack that is not a library's or the authoring kit's. */
function thrownAt(error: unknown): string {
  const frames = error instanceof Error ? (error.stack ?? "").split("\n") : [];
  const own = frames.find(
    (line) => /^\s+at .*:\d+:\d+/.test(line) && !/node_modules|node:|[\\/]authoring[\\/]/.test(line),
  );
  return own ? ` (at ${/[^\\/]+:\d+(?=:\d+\)?$)/.exec(own)?.[0]})` : "";
}
