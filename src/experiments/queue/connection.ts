import { gunzipSync, gzipSync } from "node:zlib";
import { createPostgresBackend, type PostgresConnectionOptions, Queue } from "bullmq";
import { RULES_REVISION } from "../../audit/judge.ts";
import { InputError, messageOf } from "../../formats/errors.ts";
import type { JsonObject } from "../../formats/json.ts";
import type { JudgedRun } from "../../formats/run.ts";
import { VERSION } from "../../formats/version.ts";
import type { Failure } from "../failure.ts";
import type { Job, Spend } from "../job.ts";

export const QUEUE_NAME = "runs";

/** What a sweep and its workers must share, or their verdicts would not be alike. */
export const BUILD = `${VERSION} (rules ${RULES_REVISION})`;

/** A job's data. Every version must be able to read `build`. */
export interface Envelope {
  build: string;
  /** A packed `Order`. */
  order: string;
}

export interface Order {
  job: Job;
  /** What earlier attempts paid for. */
  replies: [key: string, reply: JsonObject][];
  concurrency?: Record<string, number>;
}

/** A packed line of a job's log, which outlives the worker that wrote it. */
export type Note = { key: string; reply: JsonObject } | { spend: Spend };

/** A job's progress, which only the sweep writes: how many notes it has read, and whether the worker should give up. */
export type Receipt = { read?: number; stop?: boolean };

/** A job's packed result. With neither field, the job was stopped. */
export interface Outcome {
  run?: Omit<JudgedRun, "task">;
  failure?: Failure;
}

/** PostgreSQL's JSON reorders keys, which would break hashes, and refuses NUL, which models do send. */
export function pack(value: Order | Note | Outcome): string {
  return gzipSync(JSON.stringify(value), { level: 1 }).toString("base64");
}

export function unpack<T extends Order | Note | Outcome>(text: string): T {
  return JSON.parse(gunzipSync(Buffer.from(text, "base64")).toString()) as T;
}

export function connectionOf(url: string): PostgresConnectionOptions {
  const timeouts = { connectionTimeoutMillis: 15_000, query_timeout: 60_000, keepAlive: true };
  return { connectionString: url, schema: "fenceline", migrate: true, max: 4, ...timeouts };
}

/** The queue's address without its user, password or query, for messages. */
export function addressOf(url: string): string {
  const parsed = URL.canParse(url) ? new URL(url) : undefined;
  if (!parsed || !/^postgres(ql)?:$/.test(parsed.protocol))
    throw new InputError("--queue must be a PostgreSQL address, such as postgres://user@host:5432/database.");
  return `postgres://${parsed.host}${parsed.pathname}`;
}

export type RunQueue = Queue<
  Envelope,
  string,
  string,
  Envelope,
  string,
  string,
  ReturnType<typeof createPostgresBackend>,
  PostgresConnectionOptions
>;

/** Connects, and makes the queue's tables if they are missing. A database that cannot be used is bad input. */
export async function openQueue(url: string): Promise<RunQueue> {
  const address = addressOf(url);
  const queue: RunQueue = new Queue(QUEUE_NAME, { connection: connectionOf(url) }, createPostgresBackend);
  // An idle connection that drops is replaced, and a query that fails is heard by its caller.
  queue.on("error", () => {});
  try {
    await queue.waitUntilReady();
    return queue;
  } catch (error) {
    await queue.close().catch(() => {});
    throw new InputError(`${address}: cannot use this database as a queue. ${causeOf(error)}`);
  }
}

/** A refusal from several addresses of one host has a code and no message. */
export function causeOf(error: unknown): string {
  return messageOf(error) || String((error as NodeJS.ErrnoException).code);
}
