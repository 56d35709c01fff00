import type { Command } from "commander";
import { wholeNumber } from "../../option-values.ts";
import { openProject } from "../../project.ts";

export function register(tasks: Command): void {
  tasks
    .command("show")
    .description("show one task, with its hidden rules, solution and checkpoints")
    .argument("<task>", "an id or a file")
    .option("--seed <n>", "picks the world", wholeNumber(0), 1)
    .option("--json", "print the whole task, world included")
    .action(show);
}

async function show(name: string, { seed, json }: { seed: number; json?: boolean }): Promise<void> {
  const config = await openProject();
  const { loadOneTask } = await import("../../../tasks/load-tasks.ts");
  const { taskStory } = await import("../../../tasks/task-story.ts");
  const task = await loadOneTask(name, { seed, config });
  console.log(json ? JSON.stringify(task) : taskStory(task));
}
