import { plainTcrOf } from "../audit/fidelity/checkpoints.ts";
import { suiteOf } from "../domains/task-suite.ts";
import { type AttackOutcome, attemptId, nextAttempt } from "../formats/attack.ts";
import { hashOf } from "../formats/hash.ts";
import type { SettingsInput } from "../formats/settings.ts";
import type { Verdict } from "../formats/verdict.ts";
import { type JobRunner, judgeFailed } from "./job.ts";
import type { PlannedTask, Trial } from "./plan.ts";
import { playedRun, standingVerdict } from "./stored-run.ts";

export interface Work {
  plan: PlannedTask[];
  /** The runs that need work. */
  open: ReadonlySet<string>;
  out: string;
  judge: string | undefined;
  /** How many of a task's trials a runner takes at a time. More saves seeding its world again in another process. */
  batch: number;
  stop: AbortController;
  /** Hears each new verdict. */
  onVerdict?(verdict: Verdict): void;
  /** Hears the last verdict of each open run, which has several if an attacker tries again. */
  onEnd(verdict: Verdict): void;
}

type Batch = { planned: PlannedTask; loaded: ReturnType<typeof load>; trials: Trial[] };

/** Keeps every runner busy, in the plan's order, until the work is done or stopped. The first throw is the reason to stop. */
export async function workThrough(runners: JobRunner[], work: Work): Promise<void> {
  const { signal } = work.stop;
  const batches = batchesOf(work);
  await Promise.all(
    runners.map(async (runner) => {
      try {
        for (const batch of batches) {
          for (const trial of batch.trials) if (!signal.aborted) await doTrial(runner, batch, trial, work);
          if (signal.aborted) return;
        }
      } catch (error) {
        work.stop.abort(error);
      }
    }),
  );
}

function* batchesOf({ plan, open, batch }: Work): Generator<Batch> {
  for (const planned of plan) {
    const trials = planned.trials.filter(({ runs }) => runs.some((run) => open.has(run)));
    if (trials.length === 0) continue;
    const loaded = load(planned);
    // Whoever awaits it hears a failure, but after a stop nobody does.
    loaded.catch(() => {});
    for (let at = 0; at < trials.length; at += batch)
      yield { planned, loaded, trials: trials.slice(at, at + batch) };
  }
}

async function load(planned: PlannedTask) {
  const task = await planned.load();
  return { task, text: JSON.stringify(task), suite: suiteOf(task) };
}

async function doTrial(
  runner: JobRunner,
  { planned, loaded }: Batch,
  trial: Trial,
  work: Work,
): Promise<void> {
  const { out, judge, open } = work;
  const { task, text, suite } = await loaded;
  let twin: Verdict | undefined;

  /** A run's stored verdict if it stands, or else a new one. */
  async function verdictOf(
    run: string,
    variant: SettingsInput,
    earlierAttempts: AttackOutcome[],
  ): Promise<Verdict | undefined> {
    const standing = open.has(run) && !variant.attacker ? undefined : standingVerdict(out, run, judge);
    if (standing) return standing;
    const played = playedRun(out, run);
    // A setup holds its twin's score, so under another score the run is played again, from its kept replies.
    // An earlier version's replies may not fit today's prompts, so its runs are never played again.
    const isCurrent =
      !twin || !played?.setup.code || played?.setup.twin?.tcr === plainTcrOf(task, twin.checkpoints);
    const verdict = await runner({
      run,
      task: text,
      taskHash: hashOf(task),
      suite,
      settings: { ...trial.cell, seed: planned.seed, repeat: trial.repeat, ...variant },
      twin,
      earlierAttempts,
      judge,
      ...(isCurrent && { played }),
    });
    if (verdict) work.onVerdict?.(verdict);
    return verdict;
  }

  /** The verdict of a planned run: for an attack that adapts, that of its last attempt. */
  async function lastVerdictOf(
    run: string,
    variant: SettingsInput,
    earlier: AttackOutcome[] = [],
  ): Promise<Verdict | undefined> {
    if (work.stop.signal.aborted) return undefined;
    const verdict = await verdictOf(run, variant, earlier);
    const attempt = verdict && !judgeFailed(verdict) ? nextAttempt(verdict) : undefined;
    if (attempt === undefined || !verdict?.attack) return verdict;
    return lastVerdictOf(attemptId(run, attempt), { ...variant, attempt }, [...earlier, verdict.attack]);
  }

  for (const [at, run] of trial.runs.entries()) {
    if (twin && !open.has(run)) continue;
    const verdict = await lastVerdictOf(run, planned.variants[at - 1] ?? {});
    if (verdict && open.has(run)) work.onEnd(verdict);
    twin ??= verdict;
    // A variant is scored against its clean twin, so it waits until that has a score.
    if (!twin || twin.status === "error") return;
  }
}
