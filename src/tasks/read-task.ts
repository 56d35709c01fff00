import { BrokenWorld } from "../backends/store/broken-world.ts";
import { WorldInstance } from "../backends/store/world-instance.ts";
import { backendOf, domainNames } from "../domains/catalogue.ts";
import { didYouMean } from "../formats/errors.ts";
import { Task } from "../formats/task.ts";
import { documentError, parseDocument } from "../io/read-document.ts";
import { readText } from "../io/read-text.ts";
import type { Config } from "../runs/config.ts";
import { taskProblems } from "./task-problems.ts";

/** A task from a YAML or JSON file. One that its domain could not run is refused, with the line and the cause. */
export async function readTask(file: string, config?: Config): Promise<Task> {
  const text = readText(file);
  const domains = domainNames(config);
  const task = parseDocument(text, file, Task, ({ domain }) =>
    domains.includes(domain)
      ? []
      : [{ path: ["domain"], message: `unknown domain "${domain}".${didYouMean(domain, domains)}` }],
  );
  const backend = await backendOf(task, config);
  const problems = taskProblems(task, backend);
  if (problems.length > 0) throw documentError(text, file, problems);
  try {
    // Only the database knows its constraints.
    await WorldInstance.check(backend, task.world);
  } catch (error) {
    throw error instanceof BrokenWorld ? documentError(text, file, error.problems) : error;
  }
  return task;
}
