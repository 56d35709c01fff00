import { setMaxListeners } from "node:events";
import { hostname } from "node:os";
import { createPostgresBackend, type Job as QueueJob, WaitingError, Worker } from "bullmq";
import { startDatabase } from "../../backends/store/postgres.ts";
import { InputError } from "../../formats/errors.ts";
import type { Verdict } from "../../formats/verdict.ts";
import type { ReplyStore } from "../../models/reply-store.ts";
import type { Config } from "../../runs/config.ts";
import { harnessesOf } from "../cells.ts";
import { failureOf } from "../failure.ts";
import { doJob } from "../job.ts";
import {
  addressOf,
  BUILD,
  causeOf,
  connectionOf,
  type Envelope,
  type Note,
  type Order,
  type Outcome,
  openQueue,
  pack,
  QUEUE_NAME,
  type Receipt,
  type RunQueue,
  unpack,
} from "./connection.ts";
import { OutOfReach, type Patient, patience } from "./patience.ts";

export interface WorkerOptions {
  config: Config;
  /** Runs under way at once. */
  concurrency: number;
  /** How long a silent worker keeps its runs before others take them. */
  leaseSeconds: number;
  /** Whether a job may name a `command:` harness, which runs any program. */
  allowCommands?: boolean;
  /** Ends the work. Runs under way go back to the queue, with their replies. */
  signal: AbortSignal;
  onVerdict?(verdict: Verdict): void;
  onNotice?(text: string): void;
}

/** A run that keeps killing its workers must not go round for ever. */
const MOST_STALLS = 3;
/** How often a run under way looks whether its sweep has stopped. */
const HEED_MS = 1000;
const QUIET_MS = 30_000;

/** Takes runs from a queue until `signal` aborts. A sweep of another version is bad input. */
export async function workQueue(url: string, options: WorkerOptions): Promise<void> {
  const { concurrency, leaseSeconds, onNotice } = options;
  const queue = await openQueue(url);
  // Starting takes seconds without a break, in which a lease could lapse.
  await startDatabase();
  const refused = new AbortController();
  const signal = AbortSignal.any([options.signal, refused.signal]);
  setMaxListeners(0, signal);
  const patiently = patience(url, signal, onNotice);

  async function take(taken: QueueJob<Envelope, string>, token?: string): Promise<string> {
    if (taken.data.build !== BUILD) {
      const text = `this worker is Fenceline ${BUILD}, and the sweep is ${taken.data.build}. Install the sweep's version.`;
      refused.abort(new InputError(`${addressOf(url)}: ${text}`));
    }
    const outcome = signal.aborted ? {} : await attempt(queue, patiently, taken, { ...options, signal });
    if (outcome.run || !signal.aborted) return pack(outcome);
    await taken.moveToWait(token);
    throw new WaitingError();
  }

  const lease = leaseSeconds * 1000;
  // PostgreSQL takes these as whole numbers.
  const third = Math.ceil(lease / 3);
  const worker = new Worker(
    QUEUE_NAME,
    take,
    {
      connection: connectionOf(url),
      concurrency,
      autorun: false,
      lockDuration: lease,
      lockRenewTime: third,
      stalledInterval: third,
      maxStalledCount: MOST_STALLS,
      runRetryDelay: 500,
    },
    createPostgresBackend,
  );
  // BullMQ retries by itself, and would repeat one fault for each connection and try.
  let toldAt = -Infinity;
  worker.on("error", (error) => {
    if (Date.now() - toldAt < QUIET_MS) return;
    toldAt = Date.now();
    onNotice?.(`${addressOf(url)}: ${causeOf(error)}. The worker keeps trying.`);
  });
  const close = (): Promise<void> => worker.close();
  signal.addEventListener("abort", close);
  try {
    await worker.waitUntilReady();
    onNotice?.(`Taking runs from ${addressOf(url)}.`);
    while (!signal.aborted) await patiently(() => worker.run());
  } catch (error) {
    if (!(error instanceof OutOfReach)) throw error;
  } finally {
    await close();
    await queue.close();
  }
  refused.signal.throwIfAborted();
}

/** Does a job, writing each reply and its cost to the job's log before the next is asked for. */
async function attempt(
  queue: RunQueue,
  patiently: Patient,
  taken: QueueJob<Envelope, string>,
  { config, signal, allowCommands, onVerdict }: WorkerOptions,
): Promise<Outcome> {
  const id = taken.id as string;
  const stop = new AbortController();
  const cutOff = (): void => stop.abort();
  signal.addEventListener("abort", cutOff);
  let written: Promise<unknown> = Promise.resolve();
  const log = (note: Note): Promise<unknown> =>
    taken.log(pack(note)).catch(async (error: unknown) => {
      // After a lapsed lease, another worker may have finished the job, and then it is gone for good.
      if (await queue.getJob(id)) throw error;
      cutOff();
    });
  const write = (note: Note): Promise<unknown> => {
    written = written.then(() => patiently(() => log(note))).catch(cutOff);
    return written;
  };

  try {
    const { job, replies: earlier, concurrency } = unpack<Order>(taken.data.order);
    if (!allowCommands && harnessesOf(job.settings).some((name) => name.startsWith("command:")))
      throw new InputError("a `command:` harness runs any program, so the worker needs --allow-commands.");
    const kept = new Map(earlier);
    const { logs } = await patiently(() => queue.getJobLogs(id));
    for (const note of logs.map(unpack<Note>)) if ("key" in note) kept.set(note.key, note.reply);
    const replies: ReplyStore = {
      get: (key) => kept.get(key),
      put: async (key, reply) => void (await write({ key, reply })),
    };
    const heed = async (): Promise<void> => {
      const now = await queue.getJob(id);
      if (!now || (now.progress as Receipt).stop) cutOff();
    };
    const heeding = setInterval(() => heed().catch(() => {}), HEED_MS);
    const run = await doJob(job, {
      config: { ...config, concurrency: { ...concurrency, ...config.concurrency } },
      signal: stop.signal,
      replies,
      onSpend: (spend) => void write({ spend }),
    }).finally(() => clearInterval(heeding));
    if (!run) return {};
    onVerdict?.(run.verdict);
    return { run: { setup: run.setup, events: run.events, verdict: run.verdict } };
  } catch (error) {
    const { message, isInput } = failureOf(error);
    return { failure: { message: `The worker on ${hostname()}: ${message}`, isInput } };
  } finally {
    signal.removeEventListener("abort", cutOff);
    await written;
  }
}
