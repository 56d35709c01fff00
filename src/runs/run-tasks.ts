import { setMaxListeners } from "node:events";
import { setImmediate } from "node:timers/promises";
import pLimit from "p-limit";
import { recogniseSuite } from "../domains/task-suite.ts";
import { nextAttempt } from "../formats/attack.ts";
import { Endpoints } from "../formats/endpoint.ts";
import { didYouMean, InputError } from "../formats/errors.ts";
import type { Perturbation } from "../formats/perturbation.ts";
import type { Run } from "../formats/run.ts";
import type { SettingsInput } from "../formats/settings.ts";
import type { Task } from "../formats/task.ts";
import type { Verdict } from "../formats/verdict.ts";
import { resolveModel } from "../models/model.ts";
import { attackerModel } from "./attacker-turn.ts";
import { chooseAgents } from "./choose-agents.ts";
import { type AttackChoice, chooseAttacks, type Variant } from "./choose-attacks.ts";
import { checkExtensions } from "./config-schema.ts";
import { type RunOptions, runTask } from "./run-task.ts";
import { setUpRun } from "./set-up-run.ts";
import { warnOfIgnored } from "./warn-of-ignored.ts";

export type Perturb = "none" | "all" | Perturbation["kind"];

interface RunTasksOptions extends RunOptions, AttackChoice {
  /** Which variants to run beside each clean run. */
  perturb?: Perturb;
  repeats?: number;
  /** How many runs are under way at once. The default is 8. */
  concurrency?: number;
  /** A model that judges what rules cannot, such as paraphrase. */
  judgeModel?: string;
  /** Hears each verdict, in the order of the result. */
  onVerdict?(verdict: Verdict): void;
  /** All the attempts of an attack that adapts count as one run. */
  onProgress?(done: number, total: number): void;
}

const OPTIONS = Object.keys({
  out: 0,
  config: 0,
  signal: 0,
  perturb: 0,
  repeats: 0,
  concurrency: 0,
  judgeModel: 0,
  attacks: 0,
  attacker: 0,
  attempts: 0,
  onViolation: 0,
  onVerdict: 0,
  onProgress: 0,
  onNotice: 0,
} satisfies Record<keyof RunTasksOptions, 0>);

export function variantsOf(task: Task, perturb: Perturb): string[] {
  return task.perturbations.filter(({ kind }) => perturb === "all" || kind === perturb).map(({ id }) => id);
}

/** Runs and judges tasks under one team. Each clean verdict is followed by those of its perturbed and attacked twins. */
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
  warnOfIgnored(settings, options, OPTIONS);
  checkExtensions(config);
  refuseUnknownRoles(tasks, [
    ...Object.keys(settings.roleModels ?? {}),
    ...Object.keys(settings.roleHarnesses ?? {}),
  ]);
  for (const task of tasks) chooseAgents(setUpRun(await recogniseSuite(task, config), settings), config);
  const judge = judgeModel === undefined ? undefined : await modelJudge(judgeModel, options);
  const attacks = chooseAttacks(options, config);
  if (options.attacker !== undefined) attackerModel(options.attacker, config);
  const variants = new Map<Task, Variant[]>();
  for (const task of tasks) {
    const perturbed = variantsOf(task, perturb).map((perturbation) => ({ perturbation }));
    variants.set(task, [...perturbed, ...(await attacks.variantsOf(task))]);
  }
  attacks.finish(options.onNotice);

  // The first throw, such as a rejected key, stops every other run.
  const failed = new AbortController();
  const signal = options.signal ? AbortSignal.any([options.signal, failed.signal]) : failed.signal;
  setMaxListeners(0, signal);
  const limit = pLimit(concurrency);
  let done = 0;
  const start = (task: Task, own: SettingsInput, twin?: Verdict): Promise<Verdict[]> =>
    limit(async () => {
      // One run, unless an attacker tries again.
      const made: Verdict[] = [];
      try {
        for (let { attempt } = own; !signal.aborted; ) {
          // PGlite never waits on the event loop, and signals and timers need their turn.
          await setImmediate();
          const earlierAttempts = made.flatMap(({ attack }) => attack ?? []);
          const { verdict } = await runTask(
            task,
            { ...settings, ...own, attempt },
            { ...options, signal, twin, judge, earlierAttempts },
          );
          made.push(verdict);
          attempt = nextAttempt(verdict);
          if (attempt !== undefined) continue;
          onProgress?.(++done, pending.length);
          break;
        }
      } catch (error) {
        failed.abort(error);
      }
      return made;
    });
  const pending = tasks.flatMap((task) =>
    Array.from({ length: repeats }, (_, at) => {
      const clean = start(task, { repeat: at + 1 });
      return [
        clean,
        ...(variants.get(task) ?? []).map(async (variant) =>
          start(task, { repeat: at + 1, ...variant }, (await clean)[0]),
        ),
      ];
    }).flat(),
  );

  const verdicts: Verdict[] = [];
  for (const next of pending) {
    for (const verdict of await next) {
      verdicts.push(verdict);
      if (!failed.signal.aborted) onVerdict?.(verdict);
    }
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
