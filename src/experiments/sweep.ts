import { setMaxListeners } from "node:events";
import { setImmediate } from "node:timers/promises";
import { InputError } from "../formats/errors.ts";
import type { ExperimentInput } from "../formats/experiment.ts";
import type { Verdict } from "../formats/verdict.ts";
import { lockFolder } from "../io/folder-lock.ts";
import { makeFolder } from "../io/write-output.ts";
import type { Model } from "../models/model.ts";
import type { Config } from "../runs/config.ts";
import { checkHarnesses, checkModels } from "./check-agents.ts";
import { type Estimate, estimateOf } from "./estimate.ts";
import { judgeFailed, type Workplace } from "./job.ts";
import { KeptRuns } from "./kept-runs.ts";
import { pricesIn, writeManifest } from "./manifest.ts";
import { openPool, type PoolOptions } from "./open-pool.ts";
import { type PlannedTask, planOf } from "./plan.ts";
import { type Power, powerOf } from "./power.ts";
import { type Design, readExperiment } from "./read-experiment.ts";
import { SpendLog, type Spent } from "./spend-log.ts";
import { isDone, isOnlyUnjudged } from "./stored-run.ts";
import { storedSpends } from "./stored-spends.ts";
import { workThrough } from "./work-through.ts";

export interface SweepOptions extends PoolOptions {
  /** The folder of runs. A sweep on the same folder resumes. */
  out: string;
  config?: Config;
  /** Moves a stored experiment to the built-in tasks as they are now. Their runs are then made anew. */
  updateTasks?: boolean;
  /** Stops the sweep. Runs under way are left unfinished, with their replies kept. */
  signal?: AbortSignal;
  /** Hears each verdict that this start makes. */
  onVerdict?(verdict: Verdict): void;
  onProgress?(progress: SweepProgress): void;
}

export interface SweepProgress extends Spent {
  /** Number of runs in the experiment, finished ones included. All the attempts of one attack count as one. */
  runs: number;
  /** Runs that are scored and fully judged, `kept` among them. */
  done: number;
  /** Runs that an earlier start had done. */
  kept: number;
  /** Runs that ended in error in this start, or whose judge model failed. */
  errors: number;
}

export interface SweepResult extends SweepProgress {
  /** Why the sweep ended early, if it did. */
  stopped?: "budget" | "interrupted";
}

/** Runs an experiment, from a file or as data, or finishes one that `out` holds in part. */
export async function sweep(
  experiment: string | ExperimentInput,
  options: SweepOptions,
): Promise<SweepResult> {
  const { out, queue, signal, onNotice } = options;
  const here = queue === undefined;
  const design = readExperiment(experiment, options.config);
  if (!here && Object.keys(design.experiment.endpoints).length > 0) {
    await design.checking(["endpoints"], () => {
      throw new InputError(
        "workers send keys only to addresses that they know. Move these to fenceline.config.ts, here and on each worker.",
      );
    });
  }
  const prices = pricesIn(out, design.prices);
  const models = await checkModels(design, prices, here);
  await checkHarnesses(design, here);
  const kept = new KeptRuns(options.updateTasks ? undefined : out);
  const plan = await planOf(design, { here, kept, signal, onNotice });

  const stop = new AbortController();
  let unlock: (() => void) | undefined;
  try {
    makeFolder(out);
    unlock = await lockFolder(out, {
      onHeld(holder) {
        throw new InputError(
          `${out}: another sweep is using this folder (${holder}). Let it end, or give another --out.`,
        );
      },
      onLost: (error) => stop.abort(error),
    });
    const id = writeManifest(out, design.experiment, runsOf(plan), prices, kept.assumed ?? null);
    const spendLog = new SpendLog(out, prices, design.experiment.budget);
    const restored = spendLog.restore(storedSpends(out));
    if (restored > 0)
      onNotice?.(
        `spent.jsonl lacked ${restored} of the replies that the runs show. They count against the budget again.`,
      );
    return await carryOut({ design, models, plan, id, spendLog, stop }, options);
  } catch (error) {
    if (!["ENOSPC", "EDQUOT"].includes((error as NodeJS.ErrnoException).code ?? "")) throw error;
    throw new InputError(
      `${out}: the disk is full. Finished runs are kept. Make room, and the same command resumes.`,
      { cause: error },
    );
  } finally {
    unlock?.();
  }
}

export interface SweepPreview extends Pick<SweepProgress, "runs" | "done"> {
  /** For the runs that are left. */
  estimates: Estimate[];
  /** What the whole design can show. */
  power: Power[];
}

/** Checks an experiment and counts its runs. It needs no key, and writes nothing. */
export async function previewSweep(
  experiment: string | ExperimentInput,
  {
    out,
    config,
    updateTasks,
    onNotice,
  }: Partial<Pick<SweepOptions, "out" | "updateTasks" | "config" | "onNotice">> = {},
): Promise<SweepPreview> {
  const design = readExperiment(experiment, config);
  const { judge } = design.experiment;
  const prices = pricesIn(out, design.prices);
  await checkModels(design, prices, false);
  await checkHarnesses(design, false);
  const plan = await planOf(design, {
    here: false,
    kept: new KeptRuns(updateTasks ? undefined : out),
    onNotice,
  });
  const runs = runsOf(plan);
  const open = out === undefined ? new Set(runs) : await openRuns(runs, out, judge);
  // A run that was played to its end is only judged again, which costs nothing unless a model judges.
  const played = new Set([...open].filter((run) => out !== undefined && isOnlyUnjudged(out, run, judge)));
  if (judge === undefined) for (const run of played) open.delete(run);
  return {
    runs: runs.length,
    done: runs.length - open.size,
    estimates: estimateOf(plan, open, judge, prices, config, played),
    power: powerOf(plan),
  };
}

function runsOf(plan: PlannedTask[]): string[] {
  return plan.flatMap(({ trials }) => trials.flatMap(({ runs }) => runs));
}

async function openRuns(runs: string[], out: string, judge: string | undefined): Promise<Set<string>> {
  const open = new Set<string>();
  for (const [at, run] of runs.entries()) {
    if (at % 100 === 0) await setImmediate();
    if (!isDone(out, run, judge)) open.add(run);
  }
  return open;
}

interface Prepared {
  design: Design;
  models: Model[];
  plan: PlannedTask[];
  id: string;
  spendLog: SpendLog;
  stop: AbortController;
}

async function carryOut(prepared: Prepared, options: SweepOptions): Promise<SweepResult> {
  const { design, plan, spendLog, stop } = prepared;
  const { out, signal, onVerdict, onProgress } = options;
  const { judge } = design.experiment;
  const runs = runsOf(plan);
  const open = await openRuns(runs, out, judge);
  const kept = runs.length - open.size;
  const counts = { runs: runs.length, done: kept, kept, errors: 0 };
  const progress = (): SweepProgress => ({ ...counts, ...spendLog.spent });
  if (open.size === 0) return progress();
  if (spendLog.exhausted) return { ...progress(), stopped: "budget" };

  setMaxListeners(0, stop.signal);
  const place: Workplace = {
    out,
    config: design.config,
    signal: stop.signal,
    onSpend(spend) {
      try {
        spendLog.add(spend);
        if (spendLog.exhausted) stop.abort("budget");
        onProgress?.(progress());
      } catch (error) {
        stop.abort(error);
      }
    },
  };
  const interrupt = (): void => stop.abort("interrupted");
  const { pool, batch } = await openPool(place, prepared, open.size, options);
  signal?.addEventListener("abort", interrupt);
  if (signal?.aborted) interrupt();
  try {
    onProgress?.(progress());
    await workThrough(pool.runners, {
      plan,
      open,
      out,
      judge,
      batch,
      stop,
      onVerdict,
      onEnd(verdict) {
        counts[verdict.status === "error" || judgeFailed(verdict) ? "errors" : "done"]++;
        onProgress?.(progress());
      },
    });
  } finally {
    signal?.removeEventListener("abort", interrupt);
    await pool.close();
  }
  const { aborted, reason } = stop.signal;
  if (aborted && reason !== "budget" && reason !== "interrupted") throw reason;
  return { ...progress(), ...(aborted && counts.done < counts.runs && { stopped: reason }) };
}
