import { join } from "node:path";
import { checkChain } from "../audit/check-chain.ts";
import { RULES_REVISION } from "../audit/judge.ts";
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

/** A stored run that was played to its end, so that it can be judged without being paid for again. */
export function playedRun(out: string, id: string): Job["played"] {
  const run = unlessDamaged(() => readRun(join(out, id)));
  const end = run?.events.at(-1);
  if (!run || run.setup.id !== id || end?.type !== "end" || end.status === "error") return undefined;
  return checkChain(run).length === 0 ? { setup: run.setup, events: run.events } : undefined;
}

function unlessDamaged<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
