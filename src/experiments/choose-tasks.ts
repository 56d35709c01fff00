import { resolve } from "node:path";
import { findTasks, type TaskLoader, taskFilesAt } from "../tasks/load-tasks.ts";
import type { Design } from "./read-experiment.ts";

/** The tasks that an experiment names, by id or file, not yet loaded. A name is first tried as a path from the experiment's folder. */
export async function chooseTasks(design: Design): Promise<[string, TaskLoader][]> {
  const { experiment, config, checking } = design;
  const { tasks = [], suite, split, shifts = ["default"] } = experiment;
  const loaders: [string, TaskLoader][] = [];
  for (const shift of new Set(shifts)) {
    if (shift === "default") loaders.push(...(await singleTasks(design)));
    else
      loaders.push(...(await checking(["shifts"], () => findTasks(tasks, config, { suite, split, shift }))));
  }
  return loaders;
}

async function singleTasks({
  experiment,
  folder,
  config,
  checking,
}: Design): Promise<[string, TaskLoader][]> {
  const { suite, split } = experiment;
  if (!experiment.tasks)
    return [...(await checking(["suite"], () => findTasks([], config, { suite, split })))];
  const loaders = new Map<string, TaskLoader>();
  for (const [at, name] of experiment.tasks.entries()) {
    const found = await checking(["tasks", at], () => {
      const files = taskFilesAt(resolve(folder, name));
      return findTasks(files.length > 0 ? files : [name], config, { suite, split });
    });
    for (const [key, load] of found) loaders.set(key, load);
  }
  return [...loaders];
}
