import { InputError, messageOf } from "../formats/errors.ts";
import type { Verdict } from "../formats/verdict.ts";
import type { Config } from "../runs/config.ts";
import type { Job, Spend } from "./job.ts";

/** What a worker process is told once, before its first job. */
export interface Briefing {
  out: string;
  /** Where the project's config file is. Its domains are code, which cannot be sent. */
  configFolder?: string;
  config: Pick<Config, "endpoints" | "concurrency">;
}

/** A task is most of a job's size, so it is left out when the runner's last job had the same one. */
export interface Order {
  runner: number;
  job: Omit<Job, "task">;
  task: string | undefined;
}

export type ToWorker = { briefing: Briefing } | Order | { stop: true };
export type FromWorker = { spend: Spend } | { run: string; verdict?: Verdict; failure?: Failure };

/** A throw, as it crosses to another process. */
export interface Failure {
  message: string;
  isInput: boolean;
  code?: string;
}

export function failureOf(error: unknown): Failure {
  const { code } = error as NodeJS.ErrnoException;
  return { message: messageOf(error), isInput: error instanceof InputError, code };
}

export function errorOf({ message, isInput, code }: Failure): Error {
  return Object.assign(isInput ? new InputError(message) : new Error(message), { code });
}
