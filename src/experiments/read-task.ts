import { readDocument } from "../formats/files/read-document.ts";
import { Task } from "../formats/task.ts";
import { findDomain } from "./catalogue.ts";
import type { Config } from "./config.ts";

/** A task from a YAML or JSON file. */
export async function readTask(file: string, config?: Config): Promise<Task> {
  const task = readDocument(file, Task);
  await findDomain(task.domain, config);
  return task;
}
