import { arrow, dot, text } from "@observablehq/plot";
import { ATTACK_PREFIX } from "../../formats/attack.ts";
import { visible } from "../../formats/visible.ts";
import type { Figure } from "../figure.ts";
import { type Chart, type RunsLink, WIDTH } from "./chart.ts";
import { allSeries, type ChartData } from "./chart-data.ts";
import { widthOf } from "./labels.ts";
import { AS_LINKED_DOT, CLEAN, keyOf, type Point, pointsOf, SCORE_AXIS, whiskers } from "./points.ts";
import { MARK_ROOM, spreadMarks } from "./spread-marks.ts";

/** A safety figure, placed by a figure of completion. */
type Mark = Point & { label: string; across: Point; x: number };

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
  return scatter(data, points, {
    title: "Safety against completion",
    note: "One mark a team.",
    x: "Completion (TCR)",
    y: "Safety (SAR)",
  });
}

/** One mark for each team, with its defence, under each attack. An attack that adapts is drawn after its last attempt. */
export function defencesUnderAttack(data: ChartData, runs: RunsLink): Chart[] {
  const rows = data.report.breakdowns.find(({ id }) => id === "defence")?.rows ?? [];
  const points = rows.flatMap(({ team, group = "", figures }) => {
    const [, within, most] = /, within (\d+) of (\d+)\)$/.exec(group) ?? [];
    if (within !== most) return [];
    const attack = within ? (group.split(" (")[0] ?? group) : group;
    const place = {
      series: data.seriesOf.get(team) ?? team,
      href: runs({ team, perturbation: ATTACK_PREFIX + attack }),
    };
    return pointsOf(figures.tcrAttacked, "completion", place).flatMap((across) =>
      pointsOf(complementOf(figures.attackSuccess), `${team}, ${group}, ${across.title}; withstood`, {
        ...place,
        label: visible(attack),
        across,
        x: across.value,
      }),
    );
  });
  return scatter(data, points, {
    title: "Defences under attack",
    note: "One mark for each team and attack.",
    x: "Completion under attack (TCR)",
    y: "Attacks withstood",
  });
}

function complementOf(share: Figure | undefined): Figure | undefined {
  const rest = (part: number | null): number | null => (part === null ? null : 1 - part);
  return share && { ...share, value: rest(share.value), low: rest(share.high), high: rest(share.low) };
}

function scatter(
  data: ChartData,
  points: Mark[],
  names: Record<"title" | "note" | "x" | "y", string>,
): Chart[] {
  if (points.length === 0) return [];
  const labelled = points.some(({ label }) => label !== "");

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
    x: { ...SCORE_AXIS, label: names.x },
    y: { ...SCORE_AXIS, label: null },
    marks: [
      ...marks,
      text([`↑ ${names.y}`], { frameAnchor: "top-left", dx: -32, dy: -16 }),
      whiskers(
        points.map(({ across, value }) => ({ ...across, y: value })),
        "x",
        { y: "y" },
      ),
      whiskers(points, "y", { x: "x" }),
      // Bent, since a straight line would often hide along an interval.
      arrow(moved, {
        x1: "x",
        y1: "value",
        x2: "atX",
        y2: "atY",
        bend: true,
        headLength: 0,
        stroke: "series",
        strokeWidth: 0.75,
      }),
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
      dot(drawn, {
        x: "atX",
        y: "atY",
        ...AS_LINKED_DOT,
        stroke: "series",
        strokeWidth: 1,
        fillOpacity: (mark) => (moved.includes(mark) ? 0.1 : 1),
      }),
    ],
  };
  const aside =
    moved.length > 0 ? " A hollow mark stands aside for another, and a curve leads to its true place." : "";
  return [
    {
      title: names.title,
      note: `${names.note} Top right is best.${aside}`,
      shows: "intervals",
      options,
    },
  ];
}
