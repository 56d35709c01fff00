import type { Verdict } from "../../formats/verdict.ts";
import { type Axes, labeller } from "../../reports/axes.ts";
import { breakdown } from "../../reports/breakdowns.ts";
import { buildReport, type Report } from "../../reports/build-report.ts";
import { groupBy } from "../../reports/group-by.ts";
import { CHANNELS } from "../../reports/measures.ts";
import { selectRuns } from "../../reports/select-runs.ts";
import { type ReportOptions, type Row, rowOf } from "../../reports/table.ts";
import { type Team, teamsOf } from "../../reports/teams.ts";
import { domainOf } from "../run-rows.ts";

/** What the experiment page draws. Every figure is the report's own. */
export interface Figures {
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

export function figuresOf(verdicts: readonly Verdict[], options: ReportOptions): Figures {
  const teams = teamsOf(selectRuns(verdicts).verdicts);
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
    report: buildReport(verdicts, { ...options, breakdowns: ["team-wide"] }),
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
export function allSeries({ seriesOf }: Figures): string[] {
  return [...new Set(seriesOf.values())];
}
