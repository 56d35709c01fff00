import { type Command, InvalidArgumentError, Option } from "commander";
import { InputError } from "../../formats/errors.ts";
import { COMPARABLE, type Comparable, DEFAULT_MARGIN } from "../../reports/choices.ts";
import { EXIT } from "../exit-status.ts";
import { type ReportFlags, withReportOptions } from "../report-options.ts";

interface Flags extends ReportFlags {
  by: Comparable;
  against?: string;
  failOn?: "worse";
  margin?: number;
  junit?: string;
  summary?: string;
}

function margin(text: string): number {
  if (Number(text) >= 0.001 && Number(text) < 1) return Number(text);
  throw new InvalidArgumentError("Expected a part of a score, from 0.001 to under 1, such as 0.05.");
}

export function register(program: Command): void {
  withReportOptions(program.command("compare"))
    .description("test for differences between teams, paired on task and seed")
    .addOption(new Option("--by <axis>", "what the sides differ in").choices(COMPARABLE).default("model"))
    .addOption(new Option("--against <dir>", "test that the runs are no worse than these").conflicts("by"))
    .addOption(new Option("--fail-on <what>", "exit with 1 unless that is shown").choices(["worse"]))
    .option("--margin <x>", `the fall in a score that counts as worse (default: ${DEFAULT_MARGIN})`, margin)
    .option("--junit <file>", "with --against, also write JUnit XML")
    .option("--summary <file>", "with --against, also write Markdown for a pull request")
    .action((dir: string, flags: Flags) =>
      flags.against === undefined ? compareWithin(dir, flags) : compareAgainst(dir, flags.against, flags),
    );
}

async function compareWithin(dir: string, flags: Flags): Promise<void> {
  if ((flags.failOn ?? flags.margin ?? flags.junit ?? flags.summary) !== undefined)
    throw new InputError(
      "--fail-on, --margin, --junit and --summary need --against DIR, the baseline's runs.",
    );
  const { readResults } = await import("../../reports/read-results.ts");
  const { compare } = await import("../../reports/compare.ts");
  const { print } = await import("../../reports/print/print.ts");
  const { printableComparison } = await import("../../reports/print/printable-comparison.ts");

  const { verdicts, prices, notes } = readResults(dir, flags.prices);
  const comparison = compare(verdicts, flags.by, { prices, seed: flags.bootstrapSeed });
  comparison.notes.unshift(...notes);
  process.stdout.write(print(printableComparison(comparison), flags.json ? "json-lines" : flags.format));
}

async function compareAgainst(dir: string, baseline: string, flags: Flags): Promise<void> {
  const { readResults } = await import("../../reports/read-results.ts");
  const { gate } = await import("../../reports/gate/gate.ts");
  const { gateJunit, printableGate } = await import("../../reports/gate/printable-gate.ts");
  const { print } = await import("../../reports/print/print.ts");
  const { writeOutput } = await import("../../io/write-output.ts");

  const result = gate(readResults(dir), readResults(baseline), {
    margin: flags.margin,
    seed: flags.bootstrapSeed,
  });
  const printable = printableGate(result);
  process.stdout.write(print(printable, flags.json ? "json-lines" : flags.format));
  if (flags.junit !== undefined) writeOutput(flags.junit, gateJunit(result));
  if (flags.summary !== undefined) writeOutput(flags.summary, print(printable, "markdown"));
  if (flags.failOn && !result.passed) process.exitCode = EXIT.gate;
}
