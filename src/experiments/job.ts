import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { judge } from "../audit/judge.ts";
import { noteSuite } from "../domains/task-suite.ts";
import type { AttackOutcome } from "../formats/attack.ts";
import { Endpoints } from "../formats/endpoint.ts";
import type { Usage } from "../formats/evidence.ts";
import type { JudgedRun, Run } from "../formats/run.ts";
import type { SettingsInput } from "../formats/settings.ts";
import type { Task } from "../formats/task.ts";
import type { Verdict } from "../formats/verdict.ts";
import { writeVerdict } from "../io/run-folder.ts";
import { isScripted } from "../models/prices.ts";
import { fileReplyStore, type ReplyStore } from "../models/reply-store.ts";
import type { Config } from "../runs/config.ts";
import { earlierErrors } from "../runs/earlier-errors.ts";
import { runTask } from "../runs/run-task.ts";

/** One run to be done, as plain data that can cross to another process or machine. */
export interface Job {
  run: string;
  /** The task as JSON. */
  task: string;
  taskHash: string;
  suite: string | null;
  settings: SettingsInput;
  twin?: Verdict;
  /** For an attack that adapts, how its earlier attempts went. */
  earlierAttempts?: AttackOutcome[];
  judge?: string;
  /** The run, if it has been played already and needs only judging. */
  played?: Omit<Run, "task">;
}

/** One reply that was paid for. */
export interface Spend {
  model: string;
  usage: Usage | null;
}

/** Does a job and stores its run. Gives nothing if the sweep stopped first, and the run is then unfinished. */
export type JobRunner = (job: Job) => Promise<Verdict | undefined>;

/** Somewhere that jobs are done. Each runner takes one at a time. */
export interface Pool {
  runners: JobRunner[];
  close(): Promise<void>;
}

/** What the sweep gives every pool. */
export interface Workplace {
  out: string;
  config: Config;
  signal: AbortSignal;
  onSpend(spend: Spend): void;
}

/** A run's own reply store. */
export function repliesFile(out: string, run: string): string {
  return join(out, run, "replies.jsonl");
}

/** Does a job on the machine that holds the sweep's folder. */
export async function doJobInFolder(job: Job, place: Workplace): Promise<Verdict | undefined> {
  const run = await doJob(job, { ...place, replies: fileReplyStore(repliesFile(place.out, job.run)) });
  if (run && job.played) storeVerdict(place.out, run);
  return run?.verdict;
}

/** Puts a verdict in its run's folder, with what earlier attempts did. */
export function storeVerdict(out: string, { verdict, events }: Omit<JudgedRun, "task">): void {
  const folder = join(out, verdict.run);
  writeVerdict(folder, Object.assign(verdict, earlierErrors(folder, events)));
}

class CutOff extends Error {}

/** The one job function: plays a run, unless it has been played, and judges it. Gives nothing if `signal` cut it off. */
export async function doJob(
  job: Job,
  place: Omit<Workplace, "out"> & { out?: string; replies: ReplyStore },
): Promise<JudgedRun | undefined> {
  const { out, config, signal, replies, onSpend } = place;
  // PGlite never waits on the event loop, and signals, timers and locks need their turn.
  await setImmediate();
  if (signal.aborted) return undefined;
  const task = taskOf(job);

  async function verdictOn(run: Run): Promise<Verdict> {
    const verdict = job.judge === undefined ? judge(run) : await askModel(run, job.judge, place);
    // A stop is no fault of the run, so it must leave neither an error nor half an opinion behind.
    if (signal.aborted && (verdict.status === "error" || judgeFailed(verdict))) throw new CutOff();
    return verdict;
  }

  // A reply from the store was paid for by an earlier attempt. Its key starts with its member's name.
  const replayed = new Set<string>();
  try {
    if (job.played) return { ...job.played, task, verdict: await verdictOn({ ...job.played, task }) };
    return await runTask(task, job.settings, {
      id: job.run,
      out,
      config,
      signal,
      twin: job.twin,
      earlierAttempts: job.earlierAttempts,
      judge: verdictOn,
      replies: {
        async get(key) {
          const reply = await replies.get(key);
          if (reply) replayed.add(key.slice(0, key.lastIndexOf(":")));
          return reply;
        },
        put: (key, reply) => replies.put(key, reply),
      },
      onEvent(event) {
        if (event.type === "reply" && !replayed.delete(event.role) && !isScripted(event.model))
          onSpend({ model: event.model, usage: event.usage });
      },
    });
  } catch (error) {
    if (error instanceof CutOff) return undefined;
    throw error;
  }
}

/** Whether the judge model left a question unanswered, which is worth asking again. */
export function judgeFailed(verdict: Verdict): boolean {
  return judgeFault(verdict) !== undefined;
}

export function judgeFault({ unjudged }: Verdict): string | undefined {
  return unjudged.find(({ why }) => why.includes("the model judge failed"))?.why;
}

async function askModel(run: Run, model: string, place: Omit<Workplace, "out">): Promise<Verdict> {
  const { config, signal, onSpend } = place;
  const { judgeWithModel } = await import("../runs/model-judge.ts");
  return judgeWithModel(run, {
    model,
    endpoints: Endpoints.parse(config.endpoints ?? {}),
    concurrency: config.concurrency,
    signal,
    onUsage: (usage) => onSpend({ model, usage }),
  });
}

const MOST_TASKS = 8;
const tasks = new Map<string, Task>();

/** The same object for the same task, since the store reuses a seeded world only for that. */
function taskOf({ task: text, taskHash, suite }: Job): Task {
  const task = tasks.get(taskHash) ?? (JSON.parse(text) as Task);
  tasks.delete(taskHash);
  tasks.set(taskHash, task);
  for (const oldest of tasks.keys()) if (tasks.size > MOST_TASKS) tasks.delete(oldest);
  return noteSuite(task, suite);
}
