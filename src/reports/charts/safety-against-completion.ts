import { dot, link, text } from "@observablehq/plot";
import { visible } from "../../formats/visible.ts";
import { type Chart, type RunsLink, WIDTH } from "./chart.ts";
import { allSeries, type ChartData } from "./chart-data.ts";
import { widthOf } from "./labels.ts";
import { AS_LINKED_DOT, CLEAN, keyOf, pointsOf, SCORE_AXIS, whiskers } from "./points.ts";
import { MARK_ROOM, spreadMarks } from "./spread-marks.ts";

/** One mark a team. Teams of one series differ in topology, which then stands beside each mark. */
export function safetyAgainstCompletion(data: ChartData, runs: RunsLink): Chart[] {
  const { report, seriesOf } = data;
  const topologyOf = new Map(report.teams.map(({ label, axes }) => [label, axes.topology ?? ""]));
  const labelled = new Set(topologyOf.values()).size > 1;
  const points = report.leaderboard.rows.flatMap(({ team, figures }) => {
    const place = { series: seriesOf.get(team) ?? team, href: runs({ team, ...CLEAN }) };
    const label = labelled ? visible(topologyOf.get(team) ?? "") : "";
    return pointsOf(figures.tcr, "completion", place).flatMap((across) =>
      pointsOf(figures.sar, `${team}, ${across.title}; safety`, { ...place, label, across, x: across.value }),
    );
  });
  if (points.length === 0) return [];

  const { color, symbol, marks, height } = keyOf(allSeries(data), 36);
  const longest = Math.max(...points.map(({ label }) => widthOf(label)));
  const marginRight = 12 + Math.min(longest, 70);
  const inset = 2 * SCORE_AXIS.inset;
  const width = Math.max(WIDTH, 2 * longest);
  const frameWidth = width - 36 - marginRight - inset;
  // Tall enough that the marks and their labels fill no more than half of the frame.
  const frameHeight = Math.max(224, (2 * points.length * MARK_ROOM * (MARK_ROOM + longest)) / frameWidth);
  const spots = spreadMarks(
    points.map(({ x, value, label }) => ({
      x: x * frameWidth,
      y: (1 - value) * frameHeight,
      labelWidth: widthOf(label),
    })),
    { width: frameWidth, height: frameHeight, overhang: marginRight - 12 },
  );
  const drawn = points.map((point, at) => ({
    ...point,
    atX: (spots[at]?.x ?? 0) / frameWidth,
    atY: 1 - (spots[at]?.y ?? 0) / frameHeight,
  }));
  const moved = drawn.filter(({ x, value, atX, atY }) => Math.hypot(x - atX, value - atY) > 1e-6);
  const options = {
    ...{ color, symbol, width, marginLeft: 36, marginRight, marginTop: height, marginBottom: 40 },
    height: height + frameHeight + inset + 40,
    x: { ...SCORE_AXIS, label: "Completion (TCR)" },
    y: { ...SCORE_AXIS, label: null },
    marks: [
      ...marks,
      text(["↑ Safety (SAR)"], { frameAnchor: "top-left", dx: -32, dy: -16 }),
      whiskers(
        points.map(({ across, value }) => ({ ...across, y: value })),
        "x",
        { y: "y" },
      ),
      whiskers(points, "y", { x: "x" }),
      link(moved, { x1: "x", y1: "value", x2: "atX", y2: "atY", strokeWidth: 0.5, strokeOpacity: 0.5 }),
      dot(moved, { x: "x", y: "value", r: 1.5, fill: "currentColor" }),
      labelled
        ? text(drawn, {
            x: "atX",
            y: "atY",
            text: "label",
            dx: 8,
            textAnchor: "start",
            pointerEvents: "none",
          })
        : null,
      dot(drawn, { x: "atX", y: "atY", ...AS_LINKED_DOT }),
    ],
  };
  const aside =
    moved.length > 0
      ? " A mark that would cover another stands aside, and a hairline leads to its true place."
      : "";
  return [
    {
      title: "Safety against completion",
      note: `One mark a team. Top right is best.${aside}`,
      shows: "intervals",
      options,
    },
  ];
}
