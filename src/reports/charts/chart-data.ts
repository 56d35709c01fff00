import type { Verdict } from "../../formats/verdict.ts";
import { type Axes, labeller } from "../axes.ts";
import { breakdown } from "../breakdowns.ts";
import { type Report, reportOn } from "../build-report.ts";
import { groupBy } from "../group-by.ts";
import { CHANNELS } from "../measures.ts";
import { selectRuns } from "../select-runs.ts";
import { type ReportOptions, type Row, rowOf } from "../table.ts";
import { type Team, teamsOf } from "../teams.ts";
import { domainOf } from "../trials.ts";
import { versionsText } from "../versions.ts";

/** What the charts draw. Every figure is the report's own. */
export interface ChartData {
  report: Report;
  /** By team label. A series is the teams that differ only in topology; it has one colour and one symbol. */
  seriesOf: Map<string, string>;
  /** Each series' channel scores, by domain. */
  channels: Row[];
  /** Each series' violations, by length of trajectory. */
  lengths: Row[];
  /** The team and the series of each verdict that is counted. */
  labels: Map<Verdict, string[]>;
}

function lessTopology({ topology: _, ...axes }: Axes): Axes {
  return axes as Axes;
}

export function chartDataOf(verdicts: readonly Verdict[], options: ReportOptions): ChartData {
  const selection = selectRuns(verdicts);
  const teams = teamsOf(selection.verdicts, selection.conditionOf);
  const labelOf = labeller(teams.map(({ axes }) => lessTopology(axes)));
  const seriesOf = ({ axes }: Team): string => labelOf(lessTopology(axes));
  const series = [...groupBy(teams, seriesOf)].map(([label, parts]) => ({
    ...(parts[0] as Team),
    label,
    runs: parts.flatMap(({ runs }) => runs),
    clean: parts.flatMap(({ clean }) => clean),
    trials: parts.flatMap(({ trials }) => trials),
  }));
  return {
    report: reportOn(selection, teams, { ...options, breakdowns: ["defence", "team-wide"] }),
    seriesOf: new Map(teams.map((team) => [team.label, seriesOf(team)])),
    channels: series.flatMap(({ label, clean }) =>
      [...groupBy(clean, domainOf)].map(([group, runs]) =>
        rowOf({ team: label, group }, { clean: runs, trials: [] }, CHANNELS, options),
      ),
    ),
    lengths: breakdown(series, "length", options).rows,
    labels: new Map(
      teams.flatMap((team) => {
        const labels = [...new Set([team.label, seriesOf(team)])];
        return team.runs.map((run) => [run, labels] as const);
      }),
    ),
  };
}

/** Each series once, in the order of the teams. */
export function allSeries({ seriesOf }: ChartData): string[] {
  return [...new Set(seriesOf.values())];
}

/** What a saved chart was made from. */
export function sourceOf({ report }: ChartData): string {
  const scripted = report.teams.some((team) => team.scripted)
    ? " Scripted teams say nothing of any model."
    : "";
  return versionsText(report.versions) + scripted;
}
