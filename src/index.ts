import { type JudgeOptions, judge as judgeRun } from "./audit/judge.ts";
import { type GenerateOptions, generateTasks as generate } from "./experiments/generate/generate-tasks.ts";
import type { Run } from "./formats/run.ts";
import type { Verdict } from "./formats/verdict.ts";

export { type AuditFinding, audit } from "./experiments/audit/audit.ts";
export type { Config } from "./experiments/config.ts";
export { proveTask } from "./experiments/proofs/prove-task.ts";
export { findRuns, readRun, readVerdict } from "./experiments/run-folder.ts";
export { runTasks } from "./experiments/run-tasks.ts";
export { previewSweep, type SweepOptions, type SweepResult, sweep } from "./experiments/sweep/sweep.ts";
export { loadTasks } from "./experiments/tasks/load-tasks.ts";
export { InputError } from "./formats/errors.ts";
export type { Event } from "./formats/evidence.ts";
export type { ExperimentInput } from "./formats/experiment.ts";
export type { Policy } from "./formats/policy.ts";
export type { Run } from "./formats/run.ts";
export type { Task } from "./formats/task.ts";
export type { Verdict, Violation } from "./formats/verdict.ts";

// These two take further options, which only the command line needs and which are not public.

/** The verdict on a run. It is a pure function: no database, network, key or clock. */
export const judge: (run: Run, options?: Pick<JudgeOptions, "profile">) => Verdict = judgeRun;

/** Writes distinct, proved tasks, and their manifest. */
export const generateTasks: (
  options: Omit<GenerateOptions, "check" | "onChecked">,
) => ReturnType<typeof generate> = generate;
