import { availableParallelism, totalmem } from "node:os";
import { resolve } from "node:path";
import { doJobInFolder, type JobRunner, type Pool, type Workplace } from "./job.ts";
import { WorkerProcess } from "./worker-process.ts";

const WORKER_BYTES = 2 ** 30;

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
}

/** Job runners on this machine: in this process if `workers` is 1, and otherwise dealt out among worker processes. */
export function localPool(place: Workplace, options: LocalPoolOptions): Pool {
  const { workers: count, runners, rates, configFolder } = options;
  if (count === 1) {
    const runner: JobRunner = (job) => doJobInFolder(job, place);
    return { runners: Array.from({ length: runners }, () => runner), close: async () => {} };
  }
  const workers = Array.from({ length: count }, (_, at) => {
    const shares = Object.entries(rates).map(([name, most]) => [name, Math.ceil((most - at) / count)]);
    const config = { endpoints: place.config.endpoints, concurrency: Object.fromEntries(shares) };
    const worker = new WorkerProcess(configFolder, { spend: place.onSpend });
    place.signal.addEventListener("abort", () => worker.stop());
    const run: JobRunner = (job) =>
      worker.call(job.run, (remote) => remote.doJob(job, resolve(place.out), config));
    return { worker, run };
  });
  return {
    runners: Array.from({ length: runners }, (_, at) => workers[at % count]?.run as JobRunner),
    async close() {
      await Promise.all(workers.map(({ worker }) => worker.close()));
    },
  };
}
