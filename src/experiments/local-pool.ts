import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";
import { createRequire } from "node:module";
import { availableParallelism, totalmem } from "node:os";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type { Verdict } from "../formats/verdict.ts";
import { doJobInFolder, type Job, type JobRunner, type Pool, type Workplace } from "./job.ts";
import { type Briefing, errorOf, type FromWorker, type ToWorker } from "./worker-messages.ts";

const WORKER_BYTES = 2 ** 30;
const TRIES = 3;

/** One a core, as far as memory goes, with one worker's share left for the sweep and the system. */
export function workersThatFit(): number {
  const memory = Math.min(totalmem(), process.constrainedMemory() || Infinity);
  return Math.max(1, Math.min(availableParallelism(), Math.floor(memory / WORKER_BYTES) - 1));
}

export interface LocalPoolOptions {
  workers: number;
  runners: number;
  /** The most requests in flight by provider, over all workers. No cap may be below the count of workers. */
  rates: Record<string, number>;
  configFolder?: string;
  onStart(pid: number): void;
}

/** Lanes on this machine: in this process if `workers` is 1, and otherwise dealt out among worker processes. */
export function localPool(place: Workplace, options: LocalPoolOptions): Pool {
  const { workers: count, runners, rates, configFolder, onStart } = options;
  if (count === 1) {
    const runner: JobRunner = (job) => doJobInFolder(job, place);
    return { runners: Array.from({ length: runners }, () => runner), close: async () => {} };
  }
  const workers = Array.from({ length: count }, (_, at) => {
    const shares = Object.entries(rates).map(([name, most]) => [name, Math.ceil((most - at) / count)]);
    const config = { endpoints: place.config.endpoints, concurrency: Object.fromEntries(shares) };
    return new WorkerProcess({ out: resolve(place.out), configFolder, config }, place, onStart);
  });
  return {
    runners: Array.from(
      { length: runners },
      (_, at) => (job) => (workers[at % count] as WorkerProcess).do(job, at),
    ),
    async close() {
      await Promise.all(workers.map((worker) => worker.close()));
    },
  };
}

type Answer = Extract<FromWorker, { run: string }> | { died: string };

/** A worker process. It starts at its first job, and again if it dies. */
class WorkerProcess {
  readonly #briefing: Briefing;
  readonly #place: Workplace;
  readonly #onStart: (pid: number) => void;
  readonly #waiting = new Map<string, (answer: Answer) => void>();
  /** The hash of the task that the process holds for each runner. */
  readonly #sentTasks = new Map<number, string>();
  #child: ChildProcess | undefined;

  constructor(briefing: Briefing, place: Workplace, onStart: (pid: number) => void) {
    this.#briefing = briefing;
    this.#place = place;
    this.#onStart = onStart;
    place.signal.addEventListener("abort", () => this.#send({ stop: true }));
  }

  async do({ task, ...job }: Job, runner: number): Promise<Verdict | undefined> {
    for (let tries = 1; !this.#place.signal.aborted; tries++) {
      if (!this.#child) this.#start();
      const answer = await new Promise<Answer>((answered) => {
        this.#waiting.set(job.run, answered);
        this.#send({ runner, job, task: this.#sentTasks.get(runner) === job.taskHash ? undefined : task });
        this.#sentTasks.set(runner, job.taskHash);
      });
      this.#waiting.delete(job.run);
      if ("run" in answer) {
        if (answer.failure) throw errorOf(answer.failure);
        return answer.verdict;
      }
      if (tries === TRIES) {
        throw new Error(
          `A worker process died ${TRIES} times during ${job.run} (${answer.died}). If memory is short, give fewer --workers.`,
        );
      }
    }
    return undefined;
  }

  async close(): Promise<void> {
    if (!this.#child?.connected) return;
    const exited = once(this.#child, "exit");
    this.#child.disconnect();
    await exited;
  }

  #start(): void {
    const child = forkWorker();
    this.#child = child;
    this.#sentTasks.clear();
    child.on("message", (message: FromWorker) => {
      if ("spend" in message) this.#place.onSpend(message.spend);
      else this.#waiting.get(message.run)?.(message);
    });
    const died = (how: string): void => {
      if (this.#child !== child) return;
      this.#child = undefined;
      for (const answered of this.#waiting.values()) answered({ died: how });
    };
    child.on("exit", (status, signal) => died(signal ?? `status ${status}`));
    child.on("error", (error) => died(error.message));
    this.#send({ briefing: this.#briefing });
    if (child.pid !== undefined) this.#onStart(child.pid);
  }

  #send(message: ToWorker): void {
    // A message is lost only when the process is dying, which its exit reports.
    this.#child?.send(message, () => {});
  }
}

function forkWorker(): ChildProcess {
  const fromSource = import.meta.url.endsWith(".ts");
  const loader = fromSource
    ? ["--import", pathToFileURL(createRequire(import.meta.url).resolve("tsx")).href]
    : [];
  return fork(new URL(`sweep-worker.${fromSource ? "ts" : "js"}`, import.meta.url), {
    execArgv: loader,
    serialization: "advanced",
    // Whatever it prints must stay out of the JSON Lines on stdout.
    stdio: ["ignore", 2, 2, "ipc"],
  });
}
