import { basename } from "node:path";
import { firstAttemptOf } from "../formats/attack.ts";
import { type ChartData, chartDataOf } from "../reports/charts/chart-data.ts";
import { type Plan, placed } from "../reports/read-results.ts";
import type { ReportOptions } from "../reports/table.ts";
import type { Entry } from "./run-index.ts";
import { type RunRow, rowsOf } from "./run-rows.ts";
import { counted } from "./wording.ts";

export interface FigureOptions extends Omit<ReportOptions, "prices"> {
  pricesFile?: string;
}

/** The run list and the figures at one moment. */
export interface Snapshot {
  rows: RunRow[];
  figures: ChartData;
  /** For a sweep, how many runs it asks for, and how many of those have a verdict. */
  progress?: { judged: number; wanted: number };
}

/** As in a report, a sweep's figures hold only the runs that it asks for. */
export function snapshotOf(
  entries: readonly Entry[],
  { prices, wanted }: Plan,
  options: FigureOptions,
): Snapshot {
  const asked = entries.filter(({ folder }) => wanted?.has(firstAttemptOf(basename(folder))) ?? true);
  const verdicts = asked.flatMap(({ verdict, name }) => (verdict ? placed(verdict, name) : []));
  const figures = chartDataOf(verdicts, { ...options, prices });
  const { notes } = figures.report;
  if (asked.length < entries.length) {
    const text = `${counted(entries.length - asked.length, "run")} left out, which the experiment no longer asks for.`;
    notes.unshift({ id: "left-out", text });
  }
  const begun = new Set(asked.map(({ folder }) => firstAttemptOf(basename(folder)))).size;
  if (wanted && begun < wanted.size) {
    const text = `${counted(wanted.size - begun, "run")} still to come, of the ${wanted.size} that the experiment asks for.`;
    notes.unshift({ id: "missing", text });
  }
  const judged = new Set(
    asked.flatMap(({ verdict, folder }) => (verdict ? firstAttemptOf(basename(folder)) : [])),
  );
  const progress = wanted && { judged: judged.size, wanted: wanted.size };
  return { rows: rowsOf(entries, figures.labels), figures, progress };
}
