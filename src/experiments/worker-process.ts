import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";
import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";
import { type BirpcReturn, createBirpc } from "birpc";
import { errorOf, type Failure } from "./failure.ts";
import type { ParentCalls, WorkerCalls } from "./worker.ts";

type Remote = BirpcReturn<WorkerCalls, Partial<ParentCalls>>;

const TRIES = 3;

/** A process that runs `worker.ts`. It starts at the first call, and again if it dies. */
export class WorkerProcess {
  readonly #configFolder: string | undefined;
  readonly #calls: Partial<ParentCalls>;
  #running: { child: ChildProcess; remote: Remote } | undefined;
  #stopped = false;

  constructor(configFolder: string | undefined, calls: Partial<ParentCalls> = {}) {
    this.#configFolder = configFolder;
    this.#calls = calls;
  }

  /** Does some work in the process, again if that dies meanwhile. Gives nothing once the worker is stopped. */
  async call<T>(what: string, work: (remote: Remote) => Promise<T>): Promise<T | undefined> {
    for (let tries = 1; !this.#stopped; tries++) {
      if (!this.#running || this.#running.remote.$closed) this.#running = this.#start();
      const { remote } = this.#running;
      try {
        return await work(remote);
      } catch (error) {
        if (!remote.$closed) throw errorOf(error as Failure);
        if (tries < TRIES) continue;
        throw new Error(
          `A worker process died ${TRIES} times during ${what} (${(error as Error).message}). If memory is short, use fewer processes.`,
        );
      }
    }
    return undefined;
  }

  /** Cuts off the jobs under way. */
  stop(): void {
    this.#stopped = true;
    if (this.#running?.child.connected) void this.#running.remote.stop.asEvent();
  }

  async close(): Promise<void> {
    this.#stopped = true;
    if (!this.#running?.child.connected) return;
    const exited = once(this.#running.child, "exit");
    this.#running.child.disconnect();
    await exited;
  }

  #start(): { child: ChildProcess; remote: Remote } {
    const fromSource = import.meta.url.endsWith(".ts");
    const entry = new URL(`worker.${fromSource ? "ts" : "js"}`, import.meta.url);
    const child = fork(entry, this.#configFolder === undefined ? [] : [this.#configFolder], {
      execArgv: fromSource
        ? ["--import", pathToFileURL(createRequire(import.meta.url).resolve("tsx")).href]
        : [],
      serialization: "advanced",
      // Whatever it prints must stay out of the JSON Lines on stdout.
      stdio: ["ignore", 2, 2, "ipc"],
    });
    const remote: Remote = createBirpc(this.#calls, {
      // A message is lost only when the process is dying, which its exit reports.
      post: (message) => child.send(message, () => {}),
      on: (receive) => child.on("message", receive),
      timeout: -1,
    });
    child.on("exit", (status, signal) => remote.$close(new Error(signal ?? `status ${status}`)));
    child.on("error", (error) => remote.$close(error));
    return { child, remote };
  }
}
