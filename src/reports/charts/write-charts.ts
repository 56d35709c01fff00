import { join } from "node:path";
import type { Verdict } from "../../formats/verdict.ts";
import { writeOutput } from "../../io/write-output.ts";
import type { ReportOptions } from "../table.ts";
import { chartFileName } from "./chart.ts";
import { chartDataOf, sourceOf } from "./chart-data.ts";
import { chartsOf } from "./charts.ts";
import { savedChart } from "./saved-chart.ts";

/** Writes each chart of some runs as an SVG file in `out`, and gives the files' paths. */
export function writeCharts(out: string, verdicts: readonly Verdict[], options: ReportOptions): string[] {
  const data = chartDataOf(verdicts, options);
  return chartsOf(data).map((chart) => {
    const file = join(out, chartFileName(chart));
    writeOutput(file, savedChart(chart, sourceOf(data)));
    return file;
  });
}
