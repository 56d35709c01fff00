import { type Command, Option } from "commander";
import { BREAKDOWNS, type BreakdownId } from "../../reports/table-ids.ts";
import { wholeNumber } from "../option-values.ts";
import { type ReportFlags, withReportOptions } from "../report-options.ts";

interface Flags extends ReportFlags {
  by?: (BreakdownId | "none")[];
  k?: number;
  html?: string;
  figures?: string;
}

export function register(program: Command): void {
  withReportOptions(program.command("report"))
    .description("print the leaderboard and its breakdowns, with 95% intervals")
    .addOption(
      new Option("--by <tables...>", "only these breakdowns, in full").choices([...BREAKDOWNS, "none"]),
    )
    .option("--k <n>", "the k of pass^k (default: the number of repeats)", wholeNumber(1))
    .option("--html <file>", "also write the viewer's pages as one file that can be mailed")
    .option("--figures <dir>", "also write the viewer's charts as SVG files")
    .action(async (dir: string, flags: Flags) => {
      const { readResults } = await import("../../reports/read-results.ts");
      const { buildReport } = await import("../../reports/build-report.ts");
      const { print } = await import("../../reports/print/print.ts");
      const { printableReport } = await import("../../reports/print/printable-report.ts");
      const { withReviews } = await import("../../reports/review/report-reviews.ts");

      const { verdicts, prices, notes } = readResults(dir, flags.prices);
      const breakdowns = BREAKDOWNS.filter((id) => flags.by?.includes(id) ?? true);
      const report = buildReport(verdicts, { prices, breakdowns, k: flags.k, seed: flags.bootstrapSeed });
      report.notes.unshift(...notes);
      if (flags.html !== undefined) {
        const { writeMailedFile } = await import("../../viewer/mailed-file.tsx");
        await writeMailedFile(flags.html, dir, {
          pricesFile: flags.prices,
          k: flags.k,
          seed: flags.bootstrapSeed,
        });
        console.error(`Wrote ${flags.html}.`);
      }
      if (flags.figures !== undefined) {
        const { writeCharts } = await import("../../reports/charts/write-charts.ts");
        const files = writeCharts(flags.figures, verdicts, { prices, seed: flags.bootstrapSeed });
        console.error(
          files.length > 0 ? `Wrote ${files.join(", ")}.` : "Nothing was judged that a chart could show.",
        );
      }
      const brief = flags.format === "terminal" && !flags.by;
      const printable = withReviews(printableReport(report, { brief }), dir);
      process.stdout.write(print(printable, flags.json ? "json-lines" : flags.format));
    });
}
