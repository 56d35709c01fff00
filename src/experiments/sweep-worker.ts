// The entry point of a sweep's worker processes. The build keeps it a file of its own.
import { setMaxListeners } from "node:events";
import { doJobInFolder, type Workplace } from "./job.ts";
import { loadConfig } from "./load-config.ts";
import { keepHeapSteady } from "./steady-heap.ts";
import { type Briefing, type FromWorker, failureOf, type Order, type ToWorker } from "./worker-messages.ts";

/** Time for an outside harness to end its programs. */
const GRACE_MS = 2000;

const stop = new AbortController();
setMaxListeners(0, stop.signal);
let place: Promise<Workplace>;
let busy = 0;
const tasksByRunner = new Map<number, string>();

function send(message: FromWorker): void {
  process.send?.(message, undefined, undefined, (error) => error && leave());
}

async function settle({ out, configFolder, config }: Briefing): Promise<Workplace> {
  const project = configFolder === undefined ? {} : await loadConfig(configFolder);
  return { out, config: { ...project, ...config }, signal: stop.signal, onSpend: (spend) => send({ spend }) };
}

async function work({ runner, job: ordered, task = tasksByRunner.get(runner) ?? "" }: Order): Promise<void> {
  const job = { ...ordered, task };
  tasksByRunner.set(runner, task);
  busy++;
  try {
    send({ run: job.run, verdict: await doJobInFolder(job, await place) });
  } catch (error) {
    send({ run: job.run, failure: failureOf(error) });
  }
  if (--busy === 0 && !process.connected) process.exit();
}

/** The sweep has ended, or been killed. */
function leave(): void {
  stop.abort();
  if (busy === 0) process.exit();
  setTimeout(() => process.exit(), GRACE_MS);
}

keepHeapSteady();
process.on("message", (message: ToWorker) => {
  if ("job" in message) void work(message);
  else if ("stop" in message) stop.abort();
  else place = settle(message.briefing);
});
process.on("disconnect", leave);
// Ctrl-C reaches the whole process group, and the sweep decides what follows.
process.on("SIGINT", () => {});
if (!process.connected) leave();
