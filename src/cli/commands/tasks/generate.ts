import { type Command, Option } from "commander";
import type { Difficulty } from "../../../formats/difficulty.ts";
import type { Selection } from "../../../formats/suite.ts";
import { EXIT } from "../../exit-status.ts";
import { decimal, wholeNumber } from "../../option-values.ts";
import { ProgressLine } from "../../progress-line.ts";
import { openProject } from "../../project.ts";
import { withSuiteOptions } from "../../suite-options.ts";
import { checkedText } from "./checked-text.ts";
import { processesOption, withProvers } from "./provers.ts";

interface Options extends Partial<Difficulty>, Selection {
  domain: string;
  count: number;
  seed: number;
  out: string;
  force?: boolean;
  processes?: number;
  json?: boolean;
}

export function register(tasks: Command): void {
  withSuiteOptions(tasks.command("generate"))
    .description("write new, proved tasks as YAML files")
    .requiredOption("--domain <name>", "a domain, or a longer prefix of ids such as ecommerce/exchange-size")
    .option("--count <n>", "how many tasks", wholeNumber(1), 10)
    .option("--seed <n>", "the same seed gives the same files", wholeNumber(0), 1)
    .option("--out <dir>", "where they go", "tasks")
    .option("--decoys <n>", "sets of decoys, from 1 (the default) to 10", wholeNumber(1))
    .addOption(
      new Option("--likeness <how>", "how alike decoys are (default: close)").choices(["close", "loose"]),
    )
    .option("--world-size <scale>", "scales the background rows, from 0.1 to 50 (default: 1)", decimal)
    .option("--force", "overwrite files that were edited")
    .addOption(processesOption())
    .option("--json", "print one result a line, kept or rejected")
    .action(generate);
}

async function generate({
  decoys,
  likeness,
  worldSize,
  processes,
  json,
  ...options
}: Options): Promise<void> {
  const config = await openProject();
  const { generateTasks } = await import("../../../tasks/generate/generate-tasks.ts");
  const progress = new ProgressLine();
  let kept = 0;
  const { written, manifest } = await withProvers(options.count, { processes, config }, (check) =>
    generateTasks({
      ...options,
      difficulty: { decoys, likeness, worldSize },
      config,
      check,
      onChecked(checked) {
        progress.clear();
        if (json) console.log(JSON.stringify(checked));
        if (!checked.ok) console.error(checkedText(`Rejected ${checked.id}`, checked.problems));
        progress.show(`${checked.ok ? ++kept : kept} of ${options.count} tasks written`);
      },
    }),
  ).finally(() => progress.clear());
  const { workflows, cases, instances } = manifest.counts;
  (json ? console.error : console.log)(
    `Proved and written: ${written} of ${options.count}. Rejected: ${manifest.rejected.length}.\nIn ${options.out}: workflows ${workflows}, cases ${cases}, instances ${instances}.`,
  );
  if (written < options.count) process.exitCode = EXIT.gate;
}
