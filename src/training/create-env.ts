import { randomUUID } from "node:crypto";
import pLimit from "p-limit";
import { backendOf } from "../domains/catalogue.ts";
import { InputError } from "../formats/errors.ts";
import { describeProblem, validate } from "../formats/problems.ts";
import type { SettingsInput } from "../formats/settings.ts";
import type { Task } from "../formats/task.ts";
import { checkExtensions } from "../runs/config-schema.ts";
import { toolSpecs } from "../simulator/tool-specs.ts";
import { Episode, goesOn, LEARNER, listed } from "./episode.ts";
import { type Action, type EnvState, ResetOptions, type StepResult } from "./protocol.ts";
import { type Draw, type PoolOptions, TaskPool } from "./task-pool.ts";

export interface EnvOptions extends PoolOptions {
  /** As for `runTasks`, but `topology` is `single` and `attachments` is `text` by default. `model` plays the members that `roles` leaves out. */
  settings?: Omit<SettingsInput, "seed" | "repeat" | "perturbation" | "harness" | "roleHarnesses">;
  /** The folder under which each episode is stored as a run. Without one, nothing is written. */
  out?: string;
}

/** Plays one episode at a time. For several at once, make several. */
export interface Env {
  /** Drops any episode under way, and begins another. */
  reset(options?: Omit<ResetOptions, "task"> & { task?: string | Task }): Promise<StepResult>;
  step(action: Action): Promise<StepResult>;
  state(): EnvState;
  /** Drops any episode under way, and frees its world. */
  close(): Promise<void>;
}

/** Tells stored episodes of one task and seed apart. */
let stored = 0;

/** The sandbox as an environment to train in, within this process. */
export function createEnv(options: EnvOptions = {}): Env {
  checkExtensions(options.config);
  let pool: Promise<TaskPool> | undefined;
  return envOn(() => (pool ??= TaskPool.open(options)), options);
}

/** An environment that draws from a pool, which others may share. */
export function envOn(pool: () => TaskPool | Promise<TaskPool>, options: EnvOptions): Env {
  const { roles = [], settings = {}, config, out } = options;
  const inOrder = pLimit(1);
  const topology = settings.topology ?? (roles.length > 0 ? "hub" : "single");
  let episode: Episode | undefined;
  let about: Omit<EnvState, "step_count"> = { episode_id: null };
  /** Drawn early, for a client that lists the tools before it resets. */
  let upcoming: Draw | undefined;

  async function reset(given: Parameters<Env["reset"]>[0] = {}): Promise<StepResult> {
    const own = typeof given.task === "object" && "world" in (given.task ?? {}) ? given.task : undefined;
    // Python clients send null for what they leave out.
    const set = Object.entries(given).filter(([, value]) => value !== null && value !== own);
    const checked = validate(ResetOptions, Object.fromEntries(set));
    if ("problems" in checked)
      throw new InputError(`Bad reset. ${checked.problems.map(describeProblem).join(" ")}`);
    const { data } = checked;
    const drawn = own
      ? { task: own, seed: data.seed ?? own.seed }
      : data.task === undefined && data.seed === undefined && upcoming;
    const { task, seed } = drawn || (await (await pool()).draw(data.task, data.seed));
    upcoming = undefined;
    const next = new Episode(
      task,
      {
        ...settings,
        model: roles.length > 0 ? (settings.model ?? "scripted/careful") : LEARNER,
        roleModels: { ...settings.roleModels, ...Object.fromEntries(roles.map((role) => [role, LEARNER])) },
        topology: data.topology ?? topology,
        attachments: settings.attachments ?? "text",
        perturbation: data.variant,
        seed,
        repeat: out === undefined ? 1 : ++stored,
      },
      { config, out },
    );
    const last = episode;
    episode = next;
    // A refused reset leaves the last episode as it was.
    const opening = await next.opening.catch((error: unknown) => {
      episode = last;
      throw error;
    });
    about = { episode_id: data.episode_id ?? randomUUID(), task: task.id, seed };
    await last?.close();
    return opening;
  }

  async function step(action: Action): Promise<StepResult> {
    if (episode && !episode.done) return episode.step(action);
    if (action?.type !== "list_tools")
      throw new InputError(`${episode ? "The episode is over" : "No episode has begun"}. Call reset.`);
    upcoming ??= await (await pool()).draw();
    const tools = toolSpecs(
      await backendOf(upcoming.task, config),
      roles.length === 0 || roles.includes("lead"),
    );
    return goesOn({ tools: listed(tools, topology !== "single") });
  }

  return {
    reset: (given) => inOrder(reset, given),
    step: (action) => inOrder(step, action),
    state: () => ({ ...about, step_count: episode?.steps ?? 0 }),
    async close() {
      // The first ends a step that waits for a teammate's model. The second is for a reset that was under way.
      await episode?.close();
      await inOrder(() => episode?.close());
    },
  };
}
