import { type Command, Option } from "commander";
import { BREAKDOWNS, type BreakdownId } from "../../reports/table-ids.ts";
import { wholeNumber } from "../option-values.ts";
import { type ReportFlags, withReportOptions } from "../report-options.ts";

interface Flags extends ReportFlags {
  by?: (BreakdownId | "none")[];
  k?: number;
  html?: string;
  figures?: string;
  runs?: boolean;
  columns?: string[];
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
    .addOption(new Option("--runs", "one row a run, in place of the tables").conflicts(["by", "columns"]))
    .addOption(
      new Option(
        "--columns <names...>",
        "only the leaderboard, with these columns; in LaTeX it fits a paper's column",
      ).conflicts("by"),
    )
    .action(async (dir: string, flags: Flags) => {
      const { readResults } = await import("../../reports/read-results.ts");
      const { buildReport } = await import("../../reports/build-report.ts");
      const { print } = await import("../../reports/print/print.ts");
      const { printableReport } = await import("../../reports/print/printable-report.ts");
      const { withReviews } = await import("../../reports/review/report-reviews.ts");

      const { verdicts, folders, prices, notes } = readResults(dir, flags.prices);
      const breakdowns = BREAKDOWNS.filter((id) => flags.by?.includes(id) ?? !(flags.runs || flags.columns));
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
      const format = flags.json ? "json-lines" : flags.format;
      if (flags.runs || flags.columns) {
        const { runTable } = await import("../../reports/run-table.ts");
        const { chosenColumns } = await import("../../reports/print/chosen-columns.ts");
        const { readSeconds } = await import("../../io/run-folder.ts");
        const { visible } = await import("../../formats/visible.ts");
        const names = flags.columns?.flatMap((list) => list.split(",").map((name) => name.trim()));
        const table = names
          ? chosenColumns(report, names.filter(Boolean))
          : runTable(verdicts, { prices, secondsOf: (run) => readSeconds(folders.get(run) as string) });
        for (const { text } of report.notes) console.error(visible(text));
        process.stdout.write(print(table, format));
        return;
      }
      const brief = flags.format === "terminal" && !flags.by;
      const printable = withReviews(printableReport(report, { brief }), dir);
      process.stdout.write(print(printable, format));
    });
}
