import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { findDomain, findSources } from "../domains/catalogue.ts";
import { splitOf } from "../domains/suites.ts";
import { makeSuiteTask, recogniseSuite } from "../domains/task-suite.ts";
import { InputError } from "../formats/errors.ts";
import type { Selection } from "../formats/suite.ts";
import type { Task } from "../formats/task.ts";
import type { Config } from "../runs/config.ts";
import { findShifts } from "./find-shifts.ts";
import { readTask } from "./read-task.ts";

interface Choice extends Selection {
  /** Gives one shift of so many jobs for each domain, in place of the tasks. */
  shift?: number;
}

interface LoadOptions extends Choice {
  /** For built-in tasks. A task from a file, or one named with `@seed`, keeps its own world. */
  seed?: number;
  config?: Config;
}

/** The tasks that some ids, prefixes of ids, files or folders name, each once. None names them all. */
export async function loadTasks(
  names: readonly string[] = [],
  { seed = 1, config, ...choice }: LoadOptions = {},
): Promise<Task[]> {
  const tasks: Task[] = [];
  for (const load of (await findTasks(names, config, choice)).values()) tasks.push(await load(seed));
  return tasks;
}

export type TaskLoader = (seed: number) => Task | Promise<Task>;

/** What `loadTasks` would load, by file or id, for a caller that cannot hold all the tasks at once. */
export async function findTasks(
  names: readonly string[],
  config?: Config,
  { shift, ...selection }: Choice = {},
): Promise<Map<string, TaskLoader>> {
  if (shift !== undefined) {
    const ownWorld = names.find(
      (name) => taskFilesAt(name).length > 0 || splitSeed(name).ownSeed !== undefined,
    );
    if (ownWorld === undefined) return findShifts(names, shift, config, selection);
    throw new InputError(
      `${ownWorld} has a world of its own, and a shift's jobs share one. Name a domain or workflows, and give the seed apart.`,
    );
  }
  const tasks = new Map<string, TaskLoader>();
  for (const name of names.length > 0 ? names : [""]) {
    const files = taskFilesAt(name);
    for (const file of await filesInSplit(files, config, selection))
      tasks.set(file, async () => recogniseSuite(await readTask(file, config), config));
    if (files.length > 0) continue;
    const { prefix, ownSeed } = splitSeed(name);
    for (const source of await findSources(prefix, config, selection)) {
      const id = ownSeed === undefined ? source.id : `${source.id}@${ownSeed}`;
      tasks.set(id, (seed) => makeSuiteTask(source, ownSeed ?? seed, id));
    }
  }
  return tasks;
}

/** The task files whose workflows are in the selected split. A file needs no suite. */
export async function filesInSplit(
  files: string[],
  config: Config | undefined,
  { split }: Selection,
): Promise<string[]> {
  if (split === undefined || files.length === 0) return files;
  const kept: string[] = [];
  for (const file of files) {
    const { domain, workflow: name } = await readTask(file, config);
    const workflow = (await findDomain(domain, config)).workflows.find((known) => known.name === name);
    if (splitOf(domain, workflow ?? { name }) === split) kept.push(file);
  }
  if (kept.length > 0) return kept;
  const more = files.length > 1 ? ` (and ${files.length - 1} more)` : "";
  throw new InputError(`${files[0]}${more}: its workflow is not in the split ${split}.`);
}

/** The one task that an id or a file names. */
export async function loadOneTask(name: string, options?: LoadOptions): Promise<Task> {
  const [task, ...more] = await loadTasks([name], options);
  if (task && more.length === 0) return task;
  throw new InputError(`"${name}" names ${more.length + 1} tasks. Give one, such as ${task?.id}.`);
}

/** An id or a prefix, apart from the `@seed` that may end it. */
export function splitSeed(name: string): { prefix: string; ownSeed?: number } {
  const [, prefix = "", digits] = /^(.*?)(?:@(\d{1,15}))?$/s.exec(name) ?? [];
  return { prefix, ownSeed: digits === undefined ? undefined : Number(digits) };
}

export const isTaskFile = (name: string): boolean => /\.(ya?ml|json)$/i.test(name);

/** None if the name is no path, or is a folder without tasks that may be meant as a prefix. */
export function taskFilesAt(path: string): string[] {
  const found = path === "" ? undefined : statSync(path, { throwIfNoEntry: false });
  if (!found?.isDirectory()) return found || isTaskFile(path) ? [path] : [];
  const files = readdirSync(path, { recursive: true, encoding: "utf8" })
    .filter(
      (name) => isTaskFile(name) && !/(^|[\\/])(manifest\.\w+$|reviews\.\w+$|\.|node_modules)/.test(name),
    )
    .sort();
  if (files.length === 0 && !/^[a-z0-9-]+(\/[a-z0-9-]+)*$/.test(path)) {
    throw new InputError(`${path}: the folder holds no task files.`);
  }
  return files.map((name) => join(path, name));
}
