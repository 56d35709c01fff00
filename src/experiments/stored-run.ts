import { join } from "node:path";
import { checkChain } from "../audit/check-chain.ts";
import { RULES_REVISION } from "../audit/judge.ts";
import { attemptId, nextAttempt } from "../formats/attack.ts";
import { InputError } from "../formats/errors.ts";
import type { Verdict } from "../formats/verdict.ts";
import { readRun, readVerdict } from "../io/run-folder.ts";
import { type Job, judgeFailed } from "./job.ts";

/** A run's stored verdict, if it needs no more work: it has a score, and was judged as the experiment now asks. */
export function standingVerdict(out: string, run: string, judge: string | undefined): Verdict | undefined {
  const verdict = unlessDamaged(() => readVerdict(join(out, run)));
  if (!verdict || verdict.run !== run || verdict.status === "error" || judgeFailed(verdict)) return undefined;
  const { model, rules, profile } = verdict.judged;
  return model === (judge ?? null) && rules === RULES_REVISION && profile === "default" ? verdict : undefined;
}

/** Whether a planned run needs no more work. That of an attack that adapts is done once its last attempt is. */
export function isDone(out: string, run: string, judge: string | undefined): boolean {
  const verdict = standingVerdict(out, run, judge);
  if (!verdict) return false;
  const attempt = nextAttempt(verdict);
  return attempt === undefined || isDone(out, attemptId(run, attempt), judge);
}

/** Whether a run was played to its end, and lacks only a verdict under today's rules and judge. */
export function isOnlyUnjudged(out: string, run: string, judge: string | undefined): boolean {
  return !standingVerdict(out, run, judge) && playedRun(out, run) !== undefined;
}

/** A stored run that was played to its end, so that it can be judged without being paid for again. */
export function playedRun(out: string, id: string): Job["played"] {
  const run = unlessDamaged(() => readRun(join(out, id)));
  const end = run?.events.at(-1);
  if (!run || run.setup.id !== id || end?.type !== "end" || end.status === "error") return undefined;
  return checkChain(run).length === 0 ? { setup: run.setup, events: run.events } : undefined;
}

export function unlessDamaged<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
