import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { noteSuite, suiteOf } from "../domains/task-suite.ts";
import type { Code } from "../formats/code.ts";
import { hashOf } from "../formats/hash.ts";
import { Setup } from "../formats/run.ts";
import type { Settings } from "../formats/settings.ts";
import { UNVERSIONED } from "../formats/suite.ts";
import type { Task } from "../formats/task.ts";
import { readDocument } from "../io/read-document.ts";
import { RUN_FILES, readStoredTask } from "../io/run-folder.ts";
import { groupBy } from "../reports/group-by.ts";
import { counted } from "../reports/wording.ts";
import { runIdOf } from "../runs/set-up-run.ts";
import { readManifest } from "./manifest.ts";
import { unlessDamaged } from "./stored-run.ts";

/** A task as the sweep will run it, with the ids of its runs. */
interface KeptTask {
  task: Task;
  /** Set if the task is the folder's own copy. */
  reload?(): Task;
  idOf(settings: Settings, code: Code): string;
}

const nameOf = (run: string): string => run.replace(/_[0-9a-f]{12}$/, "");

/** Apart from `keep`, since a closure there would keep every task alive. */
function loaderOf(folder: string, suite: string): () => Task {
  return () => noteSuite(readStoredTask(folder), suite);
}

/**
 * Keeps an experiment on the built-in tasks that it began with, so that upgrading Fenceline loses no run and pays for
 * none twice. The user's own edits still make runs stale.
 */
export class KeptRuns {
  /**
   * Early runs do not record the user's code. They are taken to be of that code as it stood when the sweep was first
   * resumed, which is noted here. Undefined if the folder has no such runs.
   */
  readonly assumed: Code | undefined;
  readonly #out: string;
  /** Run ids by their task's name: those that the sweep last asked for, or else those on disk. */
  readonly #runs: Map<string, string[]>;
  #outdated = 0;

  /** Without a folder, nothing is kept. */
  constructor(out?: string) {
    const manifest = out === undefined ? undefined : readManifest(out);
    this.#out = out ?? "";
    this.#runs = new Map(
      manifest?.runs && [...groupBy(readdirSync(this.#out), nameOf), ...groupBy(manifest.runs, nameOf)],
    );
    this.assumed = manifest?.runs && manifest.assumed !== null ? { ...manifest.assumed } : undefined;
  }

  /** What to tell the user once the plan is made. */
  get notice(): string | undefined {
    return this.#outdated === 0
      ? undefined
      : `${counted(this.#outdated, "task")} changed since this experiment began. It keeps the stored versions, and their runs. --update-tasks moves it to the new ones, and pays for their runs again.`;
  }

  keep(current: Task, seed: number, isFile: boolean): KeptTask {
    const stored = this.#find(current, seed);
    if (!stored) return { task: current, idOf: (settings, code) => runIdOf(current, settings, code) };
    const { setup, folder } = stored;
    const isBuiltIn = suiteOf(current) !== null && setup.suite !== null;
    // A workflow of the user's is made with Fenceline's kit, so an upgrade changes its tasks too.
    const isUnedited = (): boolean =>
      (setup.suite ?? UNVERSIONED) === UNVERSIONED &&
      setup.suite !== null &&
      this.#stands({ [`task ${current.id} ${seed}`]: hashOf(current) });
    const isKept = !isFile && (isBuiltIn || isUnedited());
    const suite = setup.suite ?? UNVERSIONED;
    const isOutdated = setup.taskHash !== hashOf(current);
    const reload = isKept && (isOutdated || suite !== suiteOf(current)) ? loaderOf(folder, suite) : undefined;
    const task = reload?.() ?? current;
    if (isKept && isOutdated) this.#outdated++;
    return {
      task,
      reload,
      idOf: (settings, code) => {
        const { tools: _, ...own } = code;
        const earlier = [
          setup.code?.tools && runIdOf(task, settings, { ...code, tools: setup.code.tools }),
          this.#stands(own) && runIdOf(task, settings),
        ];
        return earlier.find((id) => id && existsSync(join(this.#out, id))) || runIdOf(task, settings, code);
      },
    };
  }

  /** Whether this code is as it was assumed to be. What is met for the first time is noted. */
  #stands(code: Code): boolean {
    const { assumed } = this;
    if (!assumed) return false;
    for (const [name, hash] of Object.entries(code)) assumed[name] ??= hash;
    return Object.entries(code).every(([name, hash]) => assumed[name] === hash);
  }

  /** A stored run of this task and seed, whose copy of the task is whole. */
  #find(task: Task, seed: number): { setup: Setup; folder: string } | undefined {
    for (const run of this.#runs.get(task.id.replaceAll("/", "_")) ?? []) {
      const folder = join(this.#out, run);
      if (!existsSync(join(folder, RUN_FILES.task))) continue;
      const setup = unlessDamaged(() => readDocument(join(folder, RUN_FILES.setup), Setup));
      if (setup?.task !== task.id || setup.settings?.seed !== seed) continue;
      if (unlessDamaged(() => hashOf(readStoredTask(folder))) === setup.taskHash) return { setup, folder };
    }
    return undefined;
  }
}
