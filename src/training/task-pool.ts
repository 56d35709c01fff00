import { randomInt } from "node:crypto";
import { findSources } from "../domains/catalogue.ts";
import { makeSuiteTask } from "../domains/task-suite.ts";
import { InputError } from "../formats/errors.ts";
import { shuffled } from "../formats/random.ts";
import type { Selection } from "../formats/suite.ts";
import type { Task } from "../formats/task.ts";
import type { Config } from "../runs/config.ts";
import { refuseUnknownRoles } from "../runs/run-tasks.ts";
import { findTasks, splitSeed, type TaskLoader, taskFilesAt } from "../tasks/load-tasks.ts";

/** Trainers play one world several times, and making it costs as much as playing it. */
const WORLDS_KEPT = 24;

export interface PoolOptions extends Selection {
  /** Ids, prefixes, files or folders to draw from. By default, the whole suite. */
  tasks?: string[];
  /** The seed of the first draw, from which later ones count on. By default it is random. */
  seed?: number;
  /** The roles that the learner plays; by default, all. `lead` names the lead of any task. */
  roles?: string[];
  config?: Config;
}

export interface Draw {
  task: Task;
  seed: number;
}

/** The tasks of an environment, shared by all its episodes. */
export class TaskPool {
  readonly #loaders: Map<string, TaskLoader>;
  /** Shuffled, so that a batch of draws mixes the domains. */
  readonly #order: string[];
  readonly #config: Config | undefined;
  readonly #made = new Map<string, Task | Promise<Task>>();
  #seed: number;

  static async open({ tasks = [], suite, split, seed, roles, config }: PoolOptions): Promise<TaskPool> {
    const loaders = new Map<string, TaskLoader>();
    for (const name of tasks.length > 0 ? tasks : [""]) {
      const named = await findTasks([name], config, { suite, split });
      const isExact = named.has(name) || taskFilesAt(name).length > 0;
      const found = split || isExact ? named : await findTasks([name], config, { suite, split: "dev" });
      for (const [id, load] of found) loaders.set(id, load);
    }
    if (roles?.some((role) => role !== "lead")) await keepThoseWith(roles, loaders);
    return new TaskPool(loaders, seed ?? randomInt(2 ** 31), config);
  }

  private constructor(loaders: Map<string, TaskLoader>, seed: number, config: Config | undefined) {
    this.#loaders = loaders;
    this.#order = shuffled([...loaders.keys()], "draws");
    this.#seed = seed;
    this.#config = config;
  }

  get size(): number {
    return this.#order.length;
  }

  /** A task on a seed. Without a seed it takes the next one, and without an id the seed picks the task. */
  async draw(id?: string, seed = this.#seed++): Promise<Draw> {
    const name = id ?? (this.#order[seed % this.size] as string);
    const key = `${seed} ${name}`;
    const load = this.#loaders.get(name) ?? (await this.#find(name));
    const task = this.#made.get(key) ?? load(seed);
    this.#made.delete(key);
    this.#made.set(key, task);
    if (this.#made.size > WORLDS_KEPT) this.#made.delete(this.#made.keys().next().value as string);
    return { task: await task, seed: splitSeed(name).ownSeed ?? seed };
  }

  /** A task of the catalogue, in any suite or split. Never a file: the name may come from a client. */
  async #find(name: string): Promise<TaskLoader> {
    const { prefix, ownSeed } = splitSeed(name);
    const [source, ...more] = await findSources(prefix, this.#config);
    if (!source || more.length > 0)
      throw new InputError(`"${name}" names ${more.length + 1} tasks. Give one, such as ${source?.id}.`);
    return (seed) => makeSuiteTask(source, ownSeed ?? seed);
  }
}

/** Drops the tasks in which the learner would have no part. */
async function keepThoseWith(wanted: string[], loaders: Map<string, TaskLoader>): Promise<void> {
  const teams: Pick<Task, "roles">[] = [];
  for (const [id, load] of loaders) {
    const { roles } = await load(1);
    teams.push({ roles });
    if (!wanted.includes("lead") && !roles.some(({ name }) => wanted.includes(name))) loaders.delete(id);
  }
  refuseUnknownRoles(teams, wanted);
}
