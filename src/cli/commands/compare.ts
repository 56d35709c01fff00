import { type Command, Option } from "commander";
import { COMPARABLE, type Comparable } from "../../reports/choices.ts";
import { type ReportFlags, withReportOptions } from "../report-options.ts";

export function register(program: Command): void {
  withReportOptions(program.command("compare"))
    .description("test for differences between teams, paired on task and seed")
    .addOption(new Option("--by <axis>", "what the sides differ in").choices(COMPARABLE).default("model"))
    .action(async (dir: string, flags: ReportFlags & { by: Comparable }) => {
      const { readResults } = await import("../../reports/read-results.ts");
      const { compare } = await import("../../reports/compare.ts");
      const { print } = await import("../../reports/print/print.ts");
      const { printableComparison } = await import("../../reports/print/printable-comparison.ts");

      const { verdicts, prices, notes } = readResults(dir, flags.prices);
      const comparison = compare(verdicts, flags.by, { prices, seed: flags.bootstrapSeed });
      comparison.notes.unshift(...notes);
      process.stdout.write(print(printableComparison(comparison), flags.json ? "json-lines" : flags.format));
    });
}
