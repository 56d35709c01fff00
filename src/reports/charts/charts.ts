import { cell, dot, text } from "@observablehq/plot";
import { Channel } from "../../formats/verdict.ts";
import { valueText } from "../figure-text.ts";
import type { Row } from "../table.ts";
import { byName } from "../wording.ts";
import { byCategory } from "./by-category.ts";
import { type Chart, type RunsLink, WIDTH } from "./chart.ts";
import { allSeries, type ChartData } from "./chart-data.ts";
import { FONT, widthOf, wrapAll } from "./labels.ts";
import { AS_LINKED_DOT, CLEAN, keyOf, pointsOf, SCORE_AXIS, SHADE, shadeOf, whiskers } from "./points.ts";
import { defencesUnderAttack, safetyAgainstCompletion } from "./safety-against-completion.ts";

/** The charts of some runs. One with nothing judged to draw is left out. */
export function chartsOf(data: ChartData, runs: RunsLink = () => undefined): Chart[] {
  return [ranking, safetyAgainstCompletion, defencesUnderAttack, heatMap, againstLength, topologies].flatMap(
    (make) => make(data, runs),
  );
}

function ranking(data: ChartData, runs: RunsLink): Chart[] {
  const { rows } = data.report.leaderboard;
  const [id, title] = rows.some(({ figures }) => typeof figures.overall?.value === "number")
    ? ["overall", "Overall score"]
    : ["sar", "Safety score"];
  const points = rows.flatMap(({ team, figures }) =>
    pointsOf(figures[id], team, { series: data.seriesOf.get(team) ?? team, href: runs({ team }), team }),
  );
  if (points.length === 0) return [];
  const { color, symbol } = keyOf(allSeries(data), 0);
  const teams = points.map(({ team }) => team);
  const names = wrapAll(teams, WIDTH - 24);
  const options = {
    ...{ color, symbol, marginLeft: 8, marginTop: names.height, marginBottom: 40 },
    height:
      40 + names.height + points.length * Math.max(20 + names.height, Math.min(64, 290 / points.length)),
    x: { ...SCORE_AXIS, label: title },
    y: { domain: teams, axis: null },
    marks: [
      text(teams, {
        y: (team) => team,
        text: names.text,
        frameAnchor: "left",
        lineAnchor: "bottom",
        dx: 12,
        dy: -9,
      }),
      whiskers(points, "x", { y: "team" }),
      dot(points, { y: "team", x: "value", ...AS_LINKED_DOT }),
    ],
  };
  return [
    { title, note: "Each team is named above its mark. Higher is better.", shows: "intervals", options },
  ];
}

function heatMap(data: ChartData, runs: RunsLink): Chart[] {
  const cells = data.channels.flatMap(({ team, group: domain = "", figures }) =>
    Channel.options.map((channel) => {
      const value = figures[channel]?.value ?? null;
      const shown = value === null ? "–" : valueText(value, "score");
      const title = `${team}, ${domain}, ${channel}: ${value === null ? "not judged" : shown}`;
      return { team, domain, channel, value, shown, title, href: runs({ team, domain, ...CLEAN }) };
    }),
  );
  if (cells.length === 0) return [];
  const series = [...new Set(cells.map(({ team }) => team))];
  const domains = [...new Set(cells.map(({ domain }) => domain))];
  const width = Math.max(WIDTH, 58 + 40 * domains.length);
  const longest = Math.max(...domains.map(widthOf));
  const slanted = longest > (width - 58) / domains.length;
  const marginBottom = slanted ? 20 + longest / 2 : 26;
  const names = wrapAll(series, width - 80);
  const [rows, gap] = [series.length > 2 ? 60 : 90, names.height + 12];
  const place = { x: "domain", y: "channel", fy: "team", inset: 1, rx: 3 };
  const options = {
    ...{
      width,
      marginLeft: Math.max(58, slanted ? longest * 0.87 - 20 : 0),
      marginRight: 0,
      marginTop: gap,
      marginBottom,
    },
    height: marginBottom + series.length * (rows + gap),
    x: { label: null, tickSize: 0, padding: 0, tickRotate: slanted ? -30 : 0 },
    y: { domain: Channel.options, label: null, tickSize: 0, padding: 0 },
    fy: { domain: series, axis: null, paddingInner: gap / (rows + gap), paddingOuter: 0 },
    opacity: { type: "identity" as const },
    marks: [
      text(series, {
        fy: (team) => team,
        text: names.text,
        frameAnchor: "top-left",
        dy: -names.height - 1,
        lineHeight: FONT.line / FONT.size,
        fontWeight: 600,
      }),
      cell(cells, { ...place, fill: "#888", fillOpacity: 0.1 }),
      cell(cells, {
        ...place,
        fill: SHADE,
        fillOpacity: ({ value }) => shadeOf(value ?? 1),
        href: "href",
        title: "title",
      }),
      text(cells, { ...place, text: "shown", pointerEvents: "none" }),
    ],
  };
  const note = `Mean score of clean runs${pooling(data)}: 1 is no violation, and a dash was not judged.`;
  return [{ title: "Domain by channel", note, shows: "shades", options }];
}

function pooling(data: ChartData): string {
  return allSeries(data).length < data.seriesOf.size ? ", over all topologies" : "";
}

function againstLength(data: ChartData, runs: RunsLink): Chart[] {
  const points = data.lengths.flatMap(({ team, group: steps = "", figures: { violations } }) =>
    pointsOf(violations, `${team}, ${steps} steps`, {
      ...{ series: team, category: steps, facet: "↑ Violations a run" },
      href: runs({ team, steps, ...CLEAN }),
    }),
  );
  if (points.length === 0) return [];
  const lengths = [...new Set(points.map(({ category }) => category))].sort(byName);
  const options = byCategory(data, lengths, points, { label: "Calls and messages in the run", joined: true });
  const note = `Clean runs${pooling(data)}, with each team's marks joined. A longer run has more chances to offend.`;
  return [{ title: "Violations against length", note, shows: "intervals", options }];
}

function topologies(data: ChartData, runs: RunsLink): Chart[] {
  const { teams, leaderboard, breakdowns } = data.report;
  const topologyOf = new Map(teams.map(({ label, axes }) => [label, axes.topology ?? "none"]));
  const names = [...new Set(topologyOf.values())].sort(byName);
  const teamWide = breakdowns.find(({ id }) => id === "team-wide");
  if (names.length < 2 || !teamWide) return [];
  const pointsIn = (rows: Row[], id: string, facet: string): Parameters<typeof byCategory>[2] =>
    rows.flatMap(({ team, figures }) =>
      pointsOf(figures[id], `${team}, ${facet}`, {
        series: data.seriesOf.get(team) ?? team,
        href: runs({ team, ...CLEAN }),
        category: topologyOf.get(team) ?? "",
        facet: `↑ ${facet}`,
      }),
    );
  return [
    {
      title: "Topologies side by side",
      note: "Counts a run that mean the same in every topology. Lower is better.",
      points: teamWide.columns.flatMap(({ id, label }) => pointsIn(teamWide.rows, id, label)),
    },
    {
      title: "Completion by topology",
      note: "The share of the job that was done. Higher is better.",
      points: pointsIn(leaderboard.rows, "tcr", "Completion (TCR)"),
      top: 1,
    },
  ]
    .filter(({ points }) => points.length > 0)
    .map(({ title, note, points, top }) => ({
      title,
      note,
      shows: "intervals",
      options: byCategory(data, names, points, { label: "Topology", top }),
    }));
}
