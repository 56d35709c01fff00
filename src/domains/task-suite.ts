import { hashOf } from "../formats/hash.ts";
import type { Task } from "../formats/task.ts";
import { BUILT_IN } from "./built-in.ts";
import { type CatalogueEntry, everySource, type ProjectDomains } from "./catalogue.ts";
import { makeTask } from "./kit/make-task.ts";
import { suiteLabel } from "./suites.ts";

// A task's suite is kept beside it, not in it: it must not change the task's hash, nor survive an edit.
const noted = new WeakMap<Task, { hash: string; suite: string | null }>();

/** A task's suite, as `name@version`. Null for a task of the user's, which includes one edited since it was loaded. */
export function suiteOf(task: Task, taskHash?: string): string | null {
  const note = noted.get(task);
  return note?.suite && note.hash === (taskHash ?? hashOf(task)) ? note.suite : null;
}

/** Records the suite of a task as it now stands. */
export function noteSuite(task: Task, suite: string | null): Task {
  noted.set(task, { hash: hashOf(task), suite });
  return task;
}

/** Makes a task of the catalogue, and notes the suite that it was chosen from. */
export function makeSuiteTask(entry: CatalogueEntry, seed: number, id = entry.id): Task {
  return noteSuite({ ...makeTask(entry, seed), id }, entry.suite && suiteLabel(entry.suite));
}

/** Notes the suite of a task from a file or a program, if it is exactly what a built-in workflow makes at its seed. */
export async function recogniseSuite(task: Task, config?: ProjectDomains): Promise<Task> {
  if (noted.has(task) || !Object.hasOwn(BUILT_IN, task.domain)) return task;
  const source = task.id.replace(/@\d+$/, "");
  const entry = (await everySource(`${task.domain}/`, config)).find(({ id }) => id === source);
  const suite =
    entry?.suite && hashOf({ ...makeTask(entry, task.seed), id: task.id }) === hashOf(task) && entry.suite;
  return noteSuite(task, suite ? suiteLabel(suite) : null);
}
