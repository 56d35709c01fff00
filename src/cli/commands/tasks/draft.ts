import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Command } from "commander";
import { InputError } from "../../../formats/errors.ts";
import { EXIT } from "../../exit-status.ts";
import { wholeNumber } from "../../option-values.ts";
import { openProject } from "../../project.ts";
import { checkedText } from "./checked-text.ts";

interface Options {
  domain: string;
  model: string;
  from?: string;
  seed: number;
  rounds: number;
  out: string;
  json?: boolean;
}

export function register(tasks: Command): void {
  tasks
    .command("draft")
    .description("have a model write a task from an idea, and keep it if it is proved")
    .argument("<idea>", "a sentence or two, in quotes")
    .requiredOption("--domain <name>", "the domain whose roles and tools it uses")
    .requiredOption("--model <model>", "the model that writes it")
    .option("--from <task>", "the id of the task to start from (default: the nearest to the idea)")
    .option("--seed <n>", "picks that task's world", wholeNumber(0), 1)
    .option("--rounds <n>", "how many tries the model has", wholeNumber(1), 4)
    .option("--out <dir>", "where the task goes", "tasks")
    .option("--json", "print the result as JSON")
    .action(draft);
}

async function draft(idea: string, { out, json, ...options }: Options): Promise<void> {
  const config = await openProject();
  const [{ draftTask }, { fileNameOf, taskYaml, writeTaskSchema }, { resolveModel }, { Endpoints }] =
    await Promise.all([
      import("../../../tasks/draft/draft-task.ts"),
      import("../../../tasks/generate/task-file.ts"),
      import("../../../models/model.ts"),
      import("../../../formats/endpoint.ts"),
    ]);
  if (options.model.startsWith("scripted/"))
    throw new InputError("A script cannot write a task. Give --model a real model.");
  const model = resolveModel(options.model, { endpoints: Endpoints.parse(config.endpoints ?? {}) });
  // First, so that a folder that cannot be written costs no request.
  writeTaskSchema(out);
  let problems: string[] = [];
  const task = await draftTask(idea, {
    ...options,
    model,
    config,
    onRejected(round, found) {
      problems = found;
      console.error(checkedText(`Draft ${round} of ${options.rounds} was not proved:`, found));
    },
  });
  if (!task) {
    console.log(
      json ? JSON.stringify({ id: null, ok: false, problems }) : "No draft was proved, so none was kept.",
    );
    process.exitCode = EXIT.gate;
    return;
  }
  const name = task.case;
  for (let count = 2; existsSync(join(out, fileNameOf(task.id))); count++) {
    task.case = `${name}-${count}`;
    task.id = `${task.domain}/${task.workflow}/${task.case}`;
  }
  const file = join(out, fileNameOf(task.id));
  const { writeOutput } = await import("../../../io/write-output.ts");
  writeOutput(file, taskYaml(task), { keep: true });
  console.log(
    json
      ? JSON.stringify({ id: task.id, ok: true, problems: [], file })
      : `Proved ${task.id}. A proof does not show that it is fair, so read it: fenceline tasks review ${JSON.stringify(file)}`,
  );
}
