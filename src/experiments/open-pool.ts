import type { Model } from "../models/model.ts";
import { holdsCode } from "../runs/config-schema.ts";
import type { Pool, Workplace } from "./job.ts";
import { localPool, workersThatFit } from "./local-pool.ts";
import type { Design } from "./read-experiment.ts";

export interface PoolOptions {
  /** Where `config` was loaded from. Without it, a config with domains, tools, defences or agents of its own keeps the sweep in this process. */
  configFolder?: string;
  /** Worker processes; 1 means this process. By default one a core, as far as memory goes. */
  workers?: number;
  /** Runs under way at once, over all workers. */
  concurrency?: number;
  /** The address of a PostgreSQL database. Workers on other machines then do the runs. */
  queue?: string;
  /** Hears what a person should know meanwhile, such as that the queue is out of reach. */
  onNotice?(text: string): void;
}

const RUNS_AT_ONCE = { here: 8, queued: 64 };
/** Starting a process costs as much as this many scripted runs. */
const RUNS_A_WORKER = 50;
const SCRIPTED_BATCH = 32;

/** Where a sweep's runs are done, and how many of a task's trials a runner should take at a time. */
export async function openPool(
  place: Workplace,
  { design, models, id }: { design: Design; models: Model[]; id: string },
  runs: number,
  options: PoolOptions,
): Promise<{ pool: Pool; batch: number }> {
  const { queue, configFolder, concurrency, onNotice } = options;
  if (queue !== undefined) {
    const { queuePool } = await import("./queue/queue-pool.ts");
    const runners = concurrency ?? RUNS_AT_ONCE.queued;
    return { pool: await queuePool(place, { url: queue, sweep: id, runners, onNotice }), batch: 1 };
  }

  const rates = Object.fromEntries(
    models.flatMap(({ provider, concurrency: most }) => (most < Infinity ? [[provider, most] as const] : [])),
  );
  const caps = Object.values(rates);
  // Scripts keep a core busy, and models keep it waiting.
  const waits = models.length > 0 || design.experiment.harnesses !== undefined;
  const atOnce =
    concurrency ??
    (waits
      ? Math.max(
          RUNS_AT_ONCE.here,
          caps.reduce((sum, most) => sum + most, 0),
        )
      : Infinity);
  const wanted = options.workers ?? Math.min(workersThatFit(), Math.ceil(runs / RUNS_A_WORKER));
  const mustStay = configFolder === undefined && holdsCode(place.config);
  const workers = mustStay ? 1 : Math.min(wanted, atOnce, ...caps);
  // A second runner has the next job ready while the first one's answer is on its way.
  const runners = atOnce < Infinity ? atOnce : workers === 1 ? 1 : 2 * workers;
  const pool = localPool(place, { workers, runners, rates, configFolder });
  return { pool, batch: waits ? 1 : SCRIPTED_BATCH };
}
