import type { Command } from "commander";
import type { Selection } from "../../../formats/suite.ts";
import { EXIT } from "../../exit-status.ts";
import { wholeNumber } from "../../option-values.ts";
import { ProgressLine } from "../../progress-line.ts";
import { openProject } from "../../project.ts";
import { withSuiteOptions } from "../../suite-options.ts";
import { checkedText } from "./checked-text.ts";
import { processesOption, withProvers } from "./provers.ts";

interface Options extends Selection {
  seed: number;
  seeds: number;
  quick?: boolean;
  processes?: number;
  json?: boolean;
}

export function register(tasks: Command): void {
  withSuiteOptions(tasks.command("check"))
    .description("prove tasks by running scripted teams on them")
    .argument("[task...]", "ids, prefixes of ids, files or folders; none means all")
    .option("--seed <n>", "picks the world", wholeNumber(0), 1)
    .option("--seeds <count>", "prove each task at so many seeds, from --seed on", wholeNumber(1), 1)
    .option("--quick", "every proof, but only in the hub and single topologies")
    .addOption(processesOption())
    .option("--json", "print one result a line")
    .action(check);
}

async function check(
  names: string[],
  { seed, seeds, quick, processes, json, suite, split }: Options,
): Promise<void> {
  const config = await openProject();
  const { candidatesOf } = await import("../../../tasks/proofs/check-tasks.ts");
  const candidates = await candidatesOf(names, { seed, seeds, config, suite, split });
  const progress = new ProgressLine();
  let [done, failed, warned] = [0, 0, 0];
  await withProvers(candidates.length, { quick, processes, config }, async (checkOne) => {
    for (const checking of candidates.map(checkOne)) {
      const checked = await checking;
      progress.clear();
      if (!checked.ok) failed++;
      if (checked.warnings) warned++;
      const findings = [...checked.problems, ...(checked.warnings ?? []).map((text) => `warning: ${text}`)];
      if (json) console.log(JSON.stringify(checked));
      else if (findings.length > 0 || seeds === 1)
        console.log(checkedText(`${checked.ok ? "proved" : "FAILED"}  ${checked.id}`, findings));
      progress.show(`${++done} of ${candidates.length} tasks checked`);
    }
  }).finally(() => progress.clear());
  if (!json)
    console.log(`Proved ${done - failed} of ${done}.${warned > 0 ? ` ${warned} with warnings.` : ""}`);
  if (failed > 0) process.exitCode = EXIT.gate;
}
