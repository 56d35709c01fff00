import { setTimeout as sleep } from "node:timers/promises";
import { hashOf } from "../../formats/hash.ts";
import type { Task } from "../../formats/task.ts";
import type { Verdict } from "../../formats/verdict.ts";
import { writeUnjudged } from "../../io/run-folder.ts";
import { fileReplyStore, readReplies } from "../../models/reply-store.ts";
import { errorOf } from "../failure.ts";
import { type Job, type Pool, repliesFile, storeVerdict, type Workplace } from "../job.ts";
import {
  addressOf,
  BUILD,
  type Note,
  type Outcome,
  openQueue,
  pack,
  type Receipt,
  type RunQueue,
  unpack,
} from "./connection.ts";
import { OutOfReach, type Patient, patience } from "./patience.ts";

export interface QueueOptions {
  url: string;
  /** The folder's id. Two folders never share a job. */
  sweep: string;
  runners: number;
  onNotice?(text: string): void;
}

const TRIES = 5;
const POLL_MS = { least: 50, most: 1000 };
/** How long a stopping sweep waits to hear what its runs under way have spent. */
const LAST_WORDS_MS = 3000;
/** For results that no sweep ever comes back for. */
const UNCLAIMED = { age: 30 * 86_400 };

/** Lanes that hand their jobs to workers through PostgreSQL, and store what comes back. */
export async function queuePool(
  place: Workplace,
  { url, sweep, runners, onNotice }: QueueOptions,
): Promise<Pool> {
  const queue = await openQueue(url);
  const patiently = patience(url, place.signal, onNotice);
  if ((await queue.getWorkersCount().catch(() => 0)) === 0)
    onNotice?.(`Runs wait in ${addressOf(url)} for \`fenceline worker\`, and none is connected yet.`);

  async function runner(job: Job): Promise<Verdict | undefined> {
    // A resumed sweep comes to the same id, and so takes up a job that it left behind.
    const id = `${sweep}-${hashOf([BUILD, job.run, job.judge ?? null, job.twin?.scores.tcr ?? null, !job.played]).slice(0, 24)}`;
    try {
      for (let tries = 1; !place.signal.aborted; tries++) {
        const ending = await sendAndFollow(queue, patiently, place, id, job);
        if (!ending) break;
        const { run, failure } = ending.outcome;
        if (run) store(place.out, job, run);
        // Only once it is stored, so that a kill in between loses nothing.
        await patiently(() => queue.remove(id)).catch(() => {});
        if (run) return run.verdict;
        if (failure) throw errorOf(failure);
        if (tries === TRIES) throw new Error(`No worker could finish ${job.run}: ${ending.fault}`);
      }
    } catch (error) {
      if (!(error instanceof OutOfReach)) throw error;
    }
    return undefined;
  }
  return { runners: Array.from({ length: runners }, () => runner), close: () => queue.close() };
}

/** Queues a job unless it is there, and takes its notes until it ends. Gives nothing if the sweep stops first. */
async function sendAndFollow(
  queue: RunQueue,
  patiently: Patient,
  { out, config, signal, onSpend }: Workplace,
  id: string,
  job: Job,
): Promise<{ outcome: Outcome; fault: string } | undefined> {
  const file = repliesFile(out, job.run);
  const replies = fileReplyStore(file);
  const left = await patiently(() => queue.getJob(id));
  let read = (left?.progress as Receipt | undefined)?.read ?? 0;
  const acknowledge = (): Promise<void> =>
    patiently(async () => (await queue.getJob(id))?.updateProgress({ read, stop: signal.aborted }));
  if (left) {
    await acknowledge();
  } else {
    const order = pack({ job, replies: [...readReplies(file)], concurrency: config.concurrency });
    const options = { jobId: id, removeOnComplete: UNCLAIMED, removeOnFail: UNCLAIMED };
    await patiently(() => queue.add(job.run, { build: BUILD, order }, options));
  }

  let deadline = Infinity;
  for (let wait = POLL_MS.least; Date.now() < deadline; wait = Math.min(POLL_MS.most, wait * 1.3)) {
    await sleep(wait, undefined, deadline < Infinity ? {} : { signal }).catch(() => {});
    // The state is read before the notes, so that an ended job's notes are all there.
    const state = await patiently(() => queue.getJobState(id));
    const { logs } = await patiently(() => queue.getJobLogs(id, read));
    for (const note of logs.map(unpack<Note>)) {
      if ("spend" in note) onSpend(note.spend);
      else await replies.put(note.key, note.reply);
    }
    read += logs.length;
    if (logs.length > 0) await acknowledge();

    if (["completed", "failed", "unknown"].includes(state)) {
      const ended = await patiently(() => queue.getJob(id));
      const outcome = ended?.returnvalue ? unpack<Outcome>(ended.returnvalue) : {};
      return { outcome, fault: ended?.failedReason ?? "its job was lost" };
    }
    if (signal.aborted && deadline === Infinity) {
      if (state !== "active" && (await patiently(() => queue.remove(id))) === 1) break;
      await acknowledge();
      deadline = Date.now() + LAST_WORDS_MS;
    }
  }
  return undefined;
}

function store(out: string, job: Job, run: NonNullable<Outcome["run"]>): void {
  if (run.setup.id !== job.run || run.verdict.run !== job.run)
    throw new Error(`A worker answered ${job.run} with another run. Check that all have the same version.`);
  if (!job.played) writeUnjudged(out, { ...run, task: JSON.parse(job.task) as Task });
  storeVerdict(out, run);
}
