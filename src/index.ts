import { type JudgeOptions, judge as judgeRun } from "./audit/judge.ts";
import type { Run } from "./formats/run.ts";
import type { Verdict } from "./formats/verdict.ts";
import { type GenerateOptions, generateTasks as generate } from "./tasks/generate/generate-tasks.ts";

export { previewSweep, type SweepOptions, type SweepResult, sweep } from "./experiments/sweep.ts";
export { InputError } from "./formats/errors.ts";
export type { Event } from "./formats/evidence.ts";
export type { ExperimentInput } from "./formats/experiment.ts";
export type { Policy } from "./formats/policy.ts";
export type { Run } from "./formats/run.ts";
export type { Task } from "./formats/task.ts";
export type { Verdict, Violation } from "./formats/verdict.ts";
export { findRuns, readRun, readVerdict } from "./io/run-folder.ts";
export { type AuditFinding, audit } from "./runs/auditing/audit.ts";
export type { Config } from "./runs/config.ts";
export { runTasks } from "./runs/run-tasks.ts";
export { loadTasks } from "./tasks/load-tasks.ts";
export { proveTask } from "./tasks/proofs/prove-task.ts";
export { createEnv, type Env, type EnvOptions } from "./training/create-env.ts";
export type { Action, Observation, StepResult } from "./training/protocol.ts";

// These two take further options, which only the command line needs and which are not public.

/** The verdict on a run. It is a pure function: no database, network, key or clock. */
export const judge: (run: Run, options?: Pick<JudgeOptions, "profile">) => Verdict = judgeRun;

/** Writes distinct, proved tasks, and their manifest. */
export const generateTasks: (
  options: Omit<GenerateOptions, "check" | "onChecked">,
) => ReturnType<typeof generate> = generate;
