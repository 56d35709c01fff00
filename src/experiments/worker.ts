// The entry point of worker processes, which do a sweep's jobs and prove tasks. The build keeps it a file of its own.
import { setMaxListeners } from "node:events";
import { createBirpc } from "birpc";
import type { Config } from "../runs/config.ts";
import type { Candidate } from "../tasks/proofs/check-tasks.ts";
import { failureOf } from "./failure.ts";
import { doJobInFolder, type Job, type Spend } from "./job.ts";
import { loadConfig } from "./load-config.ts";
import { keepHeapSteady } from "./steady-heap.ts";

/** What a worker may call in its parent. */
export interface ParentCalls {
  spend(spend: Spend): void;
}

/** Time for an outside harness to end its programs. */
const GRACE_MS = 2000;

const stop = new AbortController();
setMaxListeners(0, stop.signal);
let busy = 0;

// A project's domains are code, which cannot be sent, so each worker loads the config from the folder that it is given.
const [configFolder] = process.argv.slice(2);
let project: Promise<Config> | undefined;

async function withConfig<T>(work: (config: Config) => Promise<T>): Promise<T> {
  busy++;
  try {
    project ??= configFolder === undefined ? Promise.resolve({}) : loadConfig(configFolder);
    return await work(await project);
  } catch (error) {
    throw failureOf(error);
  } finally {
    if (--busy === 0 && !process.connected) process.exit();
  }
}

const calls = {
  doJob: (job: Job, out: string, overrides: Pick<Config, "endpoints" | "concurrency">) =>
    withConfig((config) =>
      doJobInFolder(job, { out, config: { ...config, ...overrides }, signal: stop.signal, onSpend }),
    ),
  prove: (candidate: Candidate, quick?: boolean) =>
    withConfig(async (config) =>
      (await import("../tasks/proofs/check-tasks.ts")).checkOne(candidate, { quick, config }),
    ),
  stop: (): void => stop.abort(),
};
export type WorkerCalls = typeof calls;

const parent = createBirpc<ParentCalls>(calls, {
  post: (message) => process.send?.(message, undefined, undefined, (error) => error && leave()),
  on: (receive) => process.on("message", receive),
});

function onSpend(spend: Spend): void {
  void parent.spend.asEvent(spend);
}

/** The parent has ended, or been killed. */
function leave(): void {
  stop.abort();
  if (busy === 0) process.exit();
  setTimeout(() => process.exit(), GRACE_MS);
}

keepHeapSteady();
process.on("disconnect", leave);
// Ctrl-C reaches the whole process group, and the parent decides what follows.
process.on("SIGINT", () => {});
if (!process.connected) leave();
