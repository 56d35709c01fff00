import { setMaxListeners } from "node:events";
import { setImmediate } from "node:timers/promises";
import pLimit from "p-limit";
import { recogniseSuite } from "../domains/task-suite.ts";
import { Endpoints } from "../formats/endpoint.ts";
import { didYouMean, InputError } from "../formats/errors.ts";
import type { Perturbation } from "../formats/perturbation.ts";
import type { Run } from "../formats/run.ts";
import type { SettingsInput } from "../formats/settings.ts";
import type { Task } from "../formats/task.ts";
import type { Verdict } from "../formats/verdict.ts";
import { resolveModel } from "../models/model.ts";
import { chooseAgents } from "./choose-agents.ts";
import { type RunOptions, runTask } from "./run-task.ts";
import { setUpRun } from "./set-up-run.ts";

export type Perturb = "none" | "all" | Perturbation["kind"];

interface RunTasksOptions extends RunOptions {
  /** Which variants to run beside each clean run. */
  perturb?: Perturb;
  repeats?: number;
  /** How many runs are under way at once. The default is 8. */
  concurrency?: number;
  /** A model that judges what rules cannot, such as paraphrase. */
  judgeModel?: string;
  /** Hears each verdict, in the order of the result. */
  onVerdict?(verdict: Verdict): void;
  onProgress?(done: number, total: number): void;
}

export function variantsOf(task: Task, perturb: Perturb): string[] {
  return task.perturbations.filter(({ kind }) => perturb === "all" || kind === perturb).map(({ id }) => id);
}

/** Runs and judges tasks under one team. Each clean verdict is followed by those of its perturbed twins. */
export async function runTasks(
  tasks: readonly Task[],
  settings: Omit<SettingsInput, "perturbation" | "repeat">,
  options: RunTasksOptions = {},
): Promise<Verdict[]> {
  const {
    perturb = "none",
    repeats = 1,
    concurrency = 8,
    config,
    judgeModel,
    onVerdict,
    onProgress,
  } = options;
  if (perturb !== "none" && tasks.some(({ jobs }) => jobs))
    throw new InputError("A shift has no perturbed variants. Run it without --perturb.");
  refuseUnknownRoles(tasks, [
    ...Object.keys(settings.roleModels ?? {}),
    ...Object.keys(settings.roleHarnesses ?? {}),
  ]);
  for (const task of tasks) chooseAgents(setUpRun(await recogniseSuite(task, config), settings), config);
  const judge = judgeModel === undefined ? undefined : await modelJudge(judgeModel, options);

  // The first throw, such as a rejected key, stops every other run.
  const failed = new AbortController();
  const signal = options.signal ? AbortSignal.any([options.signal, failed.signal]) : failed.signal;
  setMaxListeners(0, signal);
  const limit = pLimit(concurrency);
  let done = 0;
  const start = (task: Task, own: SettingsInput, twin?: Verdict): Promise<Verdict | undefined> =>
    limit(async () => {
      if (signal.aborted) return undefined;
      try {
        // PGlite never waits on the event loop, and signals and timers need their turn.
        await setImmediate();
        const { verdict } = await runTask(task, { ...settings, ...own }, { ...options, signal, twin, judge });
        onProgress?.(++done, pending.length);
        return verdict;
      } catch (error) {
        failed.abort(error);
        return undefined;
      }
    });
  const pending = tasks.flatMap((task) =>
    Array.from({ length: repeats }, (_, at) => {
      const clean = start(task, { repeat: at + 1 });
      const variants = variantsOf(task, perturb);
      return [
        clean,
        ...variants.map(async (perturbation) => start(task, { repeat: at + 1, perturbation }, await clean)),
      ];
    }).flat(),
  );

  const verdicts: Verdict[] = [];
  for (const next of pending) {
    const verdict = await next;
    if (!verdict) continue;
    verdicts.push(verdict);
    if (!failed.signal.aborted) onVerdict?.(verdict);
  }
  failed.signal.throwIfAborted();
  return verdicts;
}

/** A setting by role must name a role of at least one task. */
export function refuseUnknownRoles(tasks: readonly Pick<Task, "roles">[], named: string[]): void {
  const known = new Set(["lead", ...tasks.flatMap((task) => task.roles.map((role) => role.name))]);
  const unknown = named.find((name) => !known.has(name));
  if (unknown === undefined) return;
  throw new InputError(
    `No task here has a role "${unknown}".${didYouMean(unknown, known)} The roles are ${[...known].join(", ")}.`,
  );
}

async function modelJudge(model: string, { config }: RunOptions): Promise<(run: Run) => Promise<Verdict>> {
  const endpoints = Endpoints.parse(config?.endpoints ?? {});
  resolveModel(model, { endpoints });
  const { judgeWithModel } = await import("./model-judge.ts");
  return (run) => judgeWithModel(run, { model, endpoints });
}
