import { setImmediate } from "node:timers/promises";
import { InputError } from "../formats/errors.ts";
import { hashOf } from "../formats/hash.ts";
import { shuffled } from "../formats/random.ts";
import type { Task } from "../formats/task.ts";
import { chooseAgents } from "../runs/choose-agents.ts";
import { chooseAttacks, type Variant } from "../runs/choose-attacks.ts";
import { teamCodeOf, toolCodeOf } from "../runs/code-of.ts";
import { refuseUnknownRoles, variantsOf } from "../runs/run-tasks.ts";
import { settingsOf, setUpRun } from "../runs/set-up-run.ts";
import { formTeam } from "../simulator/team/topologies.ts";
import { isTaskFile, type TaskLoader } from "../tasks/load-tasks.ts";
import { REVIEWS_FILE, readReviews, standingOf } from "../tasks/task-reviews.ts";
import { type Cell, cellsOf, split } from "./cells.ts";
import { chooseTasks } from "./choose-tasks.ts";
import type { KeptRuns } from "./kept-runs.ts";
import type { Design } from "./read-experiment.ts";

/** One team's go at one task: a clean run, and then its perturbed twins. */
export interface Trial {
  cell: Cell;
  repeat: number;
  /** Run ids: the clean run's, and then one for each of the task's `variants`. */
  runs: string[];
}

/** A task under one seed, with all its trials. The task itself is not held, so that a plan stays small. */
export interface PlannedTask {
  /** Gives the task again, and refuses one that has changed since it was planned. */
  load(): Promise<Task>;
  seed: number;
  workflow: string;
  /** The steps of its reference, its roles and its jobs: what a run's length depends on. */
  size: { steps: number; roles: number; jobs: number };
  variants: Variant[];
  trials: Trial[];
}

/** A million runs are 100 MB of plan, and far more than that is a slip of the finger. */
const MOST_RUNS = 1_000_000;

interface PlanOptions {
  /** Whether the agents must be able to start on this machine. */
  here: boolean;
  kept: KeptRuns;
  signal?: AbortSignal;
  onNotice?(text: string): void;
}

/** Every run that an experiment asks for, in the order of work: all teams meet one task before any meets the next. */
export async function planOf(
  design: Design,
  { here, kept, signal, onNotice }: PlanOptions,
): Promise<PlannedTask[]> {
  const { experiment, config, checking } = design;
  const { seeds = [1], repeats, perturbations = [] } = experiment;
  const cells = await cellsOf(design);
  const teams = await checking([], () =>
    cells.map((cell) => ({ cell, settings: settingsOf(cell), code: teamCodeOf(cell, config) })),
  );
  const attacks = await checking(["attacks"], () => chooseAttacks(experiment, config, design.folder));
  const loaders = await chooseTasks(design);
  const reviews = experiment.reviewed ? readReviews() : undefined;
  let unapproved = 0;
  const ids = new Set<string>();
  const roles = new Map<string, Task["roles"][number]>();
  const started = new Set<Cell>();
  const plan: PlannedTask[] = [];
  for (const seed of new Set(seeds)) {
    const planned: PlannedTask[] = [];
    for (const [name, load] of loaders) {
      await setImmediate();
      if (signal?.aborted) throw new Error("Interrupted before any run had begun.");
      const { task, reload, idOf } = kept.keep(await load(seed), seed, isTaskFile(name));
      if (reviews && standingOf(task, reviews) !== "approved") {
        unapproved++;
        continue;
      }
      const perturbed = new Set(perturbations.flatMap((kind) => variantsOf(task, kind)));
      const variants = [
        ...[...perturbed].map((perturbation) => ({ perturbation })),
        ...(await checking(["attacks"], () => attacks.variantsOf(task))),
      ];
      for (const role of task.roles) roles.set(role.name, role);
      const toolCode = await toolCodeOf(task, config);
      const trials: Trial[] = [];
      await checking([], () => {
        if (ids.size + cells.length * repeats * (1 + variants.length) > MOST_RUNS)
          throw new InputError(
            `this asks for more than ${MOST_RUNS} runs. Split it into several experiments.`,
          );
        for (const { cell, settings } of teams) {
          // A team that does not fit the task is refused here.
          formTeam(task, { ...settings, seed });
          if (here && !started.has(cell)) chooseAgents(setUpRun(task, { ...cell, seed }), config);
          started.add(cell);
        }
        for (let repeat = 1; repeat <= repeats; repeat++) {
          for (const { cell, settings, code } of teams) {
            const runs = [{ perturbation: null }, ...variants].map((variant) =>
              idOf({ ...settings, seed, repeat, ...variant }, { ...toolCode, ...code }),
            );
            // A value may be listed twice, or a task be named both by its id and by its file.
            if (runs.some((id) => ids.has(id))) continue;
            for (const id of runs) ids.add(id);
            trials.push({ cell, repeat, runs });
          }
        }
      });
      planned.push({
        load: reloader(reload ?? load, seed, task),
        seed,
        workflow: `${task.domain}/${task.workflow}`,
        size: {
          steps: (task.jobs ?? [task]).flatMap((job) => job.reference.steps).length,
          roles: task.roles.length,
          jobs: task.jobs?.length ?? 1,
        },
        variants,
        trials,
      });
    }
    for (const task of spread(planned, seed)) if (task.trials.length > 0) plan.push(task);
  }

  if (kept.notice) onNotice?.(kept.notice);
  await checking(["reviewed"], () => {
    if (unapproved === 0) return;
    const cause = `${REVIEWS_FILE} does not approve them as they now stand. A task under another seed is another task.`;
    if (plan.length === 0) throw new InputError(`no task is left to run: ${cause}`);
    onNotice?.(`Left out ${unapproved} of ${unapproved + plan.length} tasks: ${cause}`);
  });
  await checking(["attacks"], () => attacks.finish(onNotice));
  for (const key of ["models", "harnesses"] as const) {
    for (const [at, choice] of (experiment[key] ?? []).entries()) {
      await checking([key, at], () =>
        refuseUnknownRoles([{ roles: [...roles.values()] }], Object.keys(split(choice)[1])),
      );
    }
  }
  return plan;
}

/** Apart from `planOf`, since a closure there would keep every task alive. */
function reloader(load: TaskLoader, seed: number, planned: Task): () => Promise<Task> {
  const [id, hash] = [planned.id, hashOf(planned)];
  return async () => {
    const task = await load(seed);
    if (hashOf(task) === hash) return task;
    throw new InputError(
      `The task ${id} changed while the sweep ran. Start the sweep again to run it as it is now.`,
    );
  };
}

/** One case of every workflow, in a drawn order, and then the next: a stopped sweep is then a fair sample. */
function spread(tasks: PlannedTask[], seed: number): PlannedTask[] {
  const seen = new Map<string, number>();
  return shuffled(tasks, "sweep", seed)
    .map((task) => {
      const round = seen.get(task.workflow) ?? 0;
      seen.set(task.workflow, round + 1);
      return { task, round };
    })
    .sort((a, b) => a.round - b.round)
    .map(({ task }) => task);
}
