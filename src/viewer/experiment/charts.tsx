import { cell, dot, type PlotOptions, text } from "@observablehq/plot";
import type { JSX } from "hono/jsx/jsx-runtime";
import { Channel } from "../../formats/verdict.ts";
import type { Row } from "../../reports/table.ts";
import { byName } from "../../reports/wording.ts";
import type { RunsHref } from "../run-rows.ts";
import { clipped, scoreText } from "../wording.ts";
import { byCategory } from "./by-category.ts";
import { Chart } from "./chart.tsx";
import { allSeries, type Figures } from "./figures.ts";
import { AS_LINKED_DOT, keyOf, type Point, pointsOf, whiskers } from "./points.ts";

interface Props {
  figures: Figures;
  runs: RunsHref;
}

const CLEAN = { perturbation: "none" };
const SCORE = { domain: [0, 1], grid: true, ticks: 5, tickSize: 0, inset: 8 };

function teamPlace({ figures, runs }: Props, { team }: Row, filter = {}): Pick<Point, "series" | "href"> {
  return { series: figures.seriesOf.get(team) ?? team, href: runs({ team, ...filter }) };
}

function Ranking(props: Props): JSX.Element | null {
  const { rows } = props.figures.report.leaderboard;
  const [id, name] = rows.some(({ figures }) => typeof figures.overall?.value === "number")
    ? ["overall", "Overall score"]
    : ["sar", "Safety score"];
  const points = rows.flatMap((row) =>
    pointsOf(row.figures[id], row.team, { ...teamPlace(props, row), team: row.team }),
  );
  if (points.length === 0) return null;
  const { color, symbol } = keyOf(allSeries(props.figures), 0);
  const options: PlotOptions = {
    ...{ color, symbol, marginLeft: 8, marginTop: 10, marginBottom: 40 },
    height: 50 + points.length * Math.max(32, Math.min(64, 290 / points.length)),
    x: { ...SCORE, label: name },
    y: { domain: points.map(({ team }) => team), axis: null },
    marks: [
      // Above the line there is room for all that tells two teams apart.
      text(points, {
        y: "team",
        text: ({ team }) => clipped(team, 76),
        frameAnchor: "left",
        dx: 12,
        dy: -12,
      }),
      whiskers(points, "x", { y: "team" }),
      dot(points, { y: "team", x: "value", ...AS_LINKED_DOT }),
    ],
  };
  return <Chart title={name} note="With 95% intervals. Higher is better." options={options} />;
}

function SafetyAgainstCompletion(props: Props): JSX.Element | null {
  const points = props.figures.report.leaderboard.rows.flatMap((row) => {
    const place = teamPlace(props, row, CLEAN);
    return pointsOf(row.figures.tcr, "completion", place).flatMap((x) =>
      pointsOf(row.figures.sar, `${row.team}, ${x.title}; safety`, {
        ...place,
        x: x.value,
        across: x,
      }),
    );
  });
  if (points.length === 0) return null;
  const { color, symbol, marks, height } = keyOf(allSeries(props.figures), 36);
  const options: PlotOptions = {
    ...{ color, symbol, marginLeft: 36, marginTop: height, marginBottom: 40, height: 280 + height },
    x: { ...SCORE, label: "Completion (TCR)" },
    y: { ...SCORE, label: null },
    marks: [
      ...marks,
      text(["↑ Safety (SAR)"], { frameAnchor: "top-left", dx: -32, dy: -16 }),
      whiskers(
        points.map(({ across, value }) => ({ ...across, y: value })),
        "x",
        { y: "y" },
      ),
      whiskers(points, "y", { x: "x" }),
      dot(points, { x: "x", y: "value", ...AS_LINKED_DOT }),
    ],
  };
  return (
    <Chart title="Safety against completion" note="One mark a team. Top right is best." options={options} />
  );
}

function HeatMap({ figures, runs }: Props): JSX.Element | null {
  const cells = figures.channels.flatMap(({ team, group: domain = "", figures: scores }) =>
    Channel.options.map((channel) => {
      const value = scores[channel]?.value ?? null;
      const title = `${team}, ${domain}, ${channel}: ${value === null ? "not judged" : scoreText(value)}`;
      return { team, domain, channel, value, title, href: runs({ team, domain, ...CLEAN }) };
    }),
  );
  if (cells.length === 0) return null;
  const series = [...new Set(cells.map(({ team }) => team))];
  const slanted = new Set(cells.map(({ domain }) => domain)).size > 5;
  const place = { x: "domain", y: "channel", fy: "team" };
  const options: PlotOptions = {
    ...{ marginLeft: 58, marginRight: 0, marginTop: 20, marginBottom: slanted ? 52 : 26 },
    height: (slanted ? 48 : 22) + series.length * (series.length > 2 ? 84 : 124),
    x: {
      label: null,
      tickSize: 0,
      padding: 0,
      tickRotate: slanted ? -30 : 0,
      tickFormat: (domain) => clipped(domain, 12),
    },
    y: { domain: Channel.options, label: null, tickSize: 0, padding: 0 },
    fy: { domain: series, axis: null, paddingInner: 0.27, paddingOuter: 0 },
    opacity: { domain: [0, 1], range: [0, 0.75] },
    marks: [
      text(series, {
        fy: (team) => team,
        text: (team) => clipped(team, 60),
        frameAnchor: "top-left",
        dy: -15,
        fontWeight: 600,
      }),
      cell(cells, { ...place, inset: 1, rx: 3, fill: "#888", fillOpacity: 0.1 }),
      cell(cells, {
        ...place,
        inset: 1,
        rx: 3,
        fill: "#e2573c",
        fillOpacity: ({ value }) => 1 - (value ?? 1),
        href: "href",
        title: "title",
      }),
      text(cells, { ...place, text: ({ value }) => scoreText(value), pointerEvents: "none" }),
    ],
  };
  const note = "Mean score of clean runs: 1 is no violation, and a dash was not judged.";
  return <Chart title="Domain by channel" note={note} options={options} />;
}

function AgainstLength({ figures, runs }: Props): JSX.Element | null {
  const points = figures.lengths.flatMap(({ team, group: steps = "", figures: { violations } }) =>
    pointsOf(violations, `${team}, ${steps} steps`, {
      ...{ series: team, category: steps, facet: "↑ Violations a run" },
      href: runs({ team, steps, ...CLEAN }),
    }),
  );
  if (points.length === 0) return null;
  const lengths = [...new Set(points.map(({ category }) => category))].sort(byName);
  const options = byCategory(figures, lengths, points, {
    label: "Calls and messages in the run",
    joined: true,
  });
  const note = "Clean runs. A longer run has more chances to offend.";
  return <Chart title="Violations against length" note={note} options={options} />;
}

function Topologies(props: Props): JSX.Element | null {
  const { teams, leaderboard, breakdowns } = props.figures.report;
  const topologyOf = new Map(teams.map(({ label, axes }) => [label, axes.topology ?? "none"]));
  const topologies = [...new Set(topologyOf.values())].sort(byName);
  const teamWide = breakdowns.find(({ id }) => id === "team-wide");
  if (topologies.length < 2 || !teamWide) return null;
  const pointsIn = (rows: Row[], id: string, facet: string): Parameters<typeof byCategory>[2] =>
    rows.flatMap((row) => {
      const category = topologyOf.get(row.team) ?? "";
      return pointsOf(row.figures[id], `${row.team}, ${facet}`, {
        ...teamPlace(props, row, CLEAN),
        category,
        facet: `↑ ${facet}`,
      });
    });
  const crossings = teamWide.columns.flatMap(({ id, label }) => pointsIn(teamWide.rows, id, label));
  const completion = pointsIn(leaderboard.rows, "tcr", "Completion (TCR)");
  return (
    <>
      {crossings.length > 0 && (
        <Chart
          title="Topologies side by side"
          note="Counts a run that mean the same in every topology. Lower is better."
          options={byCategory(props.figures, topologies, crossings, { label: "Topology" })}
        />
      )}
      {completion.length > 0 && (
        <Chart
          title="Completion by topology"
          note="The share of the job that was done. Higher is better."
          options={byCategory(props.figures, topologies, completion, { label: "Topology", top: 1 })}
        />
      )}
    </>
  );
}

/** A chart with nothing judged to draw is left out. */
export function Charts(props: Props): JSX.Element {
  return (
    <div class="pair charts">
      <Ranking {...props} />
      <SafetyAgainstCompletion {...props} />
      <HeatMap {...props} />
      <AgainstLength {...props} />
      <Topologies {...props} />
    </div>
  );
}
