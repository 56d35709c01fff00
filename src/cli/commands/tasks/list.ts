import type { Command } from "commander";
import type { Selection } from "../../../formats/suite.ts";
import { openProject } from "../../project.ts";
import { withSuiteOptions } from "../../suite-options.ts";

export function register(tasks: Command): void {
  withSuiteOptions(tasks.command("list"))
    .description("list the tasks")
    .argument("[prefix]", "only ids that start so")
    .option("--json", "print one task a line")
    .action(list);
}

async function list(
  prefix: string | undefined,
  { json, ...selection }: Selection & { json?: boolean },
): Promise<void> {
  const config = await openProject();
  const { listTasks } = await import("../../../tasks/list-tasks.ts");
  const tasks = await listTasks(prefix, config, selection);
  const width = Math.max(...tasks.map(({ id }) => id.length));
  for (const task of tasks) {
    const notes = `${task.split}, ${task.scenario}, ${task.roles.length} roles${task.attachment ? ", needs an attachment" : ""}`;
    console.log(json ? JSON.stringify(task) : `${task.id.padEnd(width)}  ${notes}`);
  }
  if (json) return;
  const distinct = (key: "scenario" | "workflow"): number =>
    new Set(tasks.map((task) => `${task.domain} ${task[key]}`)).size;
  const domains = new Set(tasks.map(({ domain }) => domain)).size;
  const attached = tasks.filter(({ attachment }) => attachment).length;
  console.log(
    `\nDomains: ${domains}. Scenarios: ${distinct("scenario")}. Workflows: ${distinct("workflow")}. Tasks: ${tasks.length}, of which ${attached} need an attachment.`,
  );
}
