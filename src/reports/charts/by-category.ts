import { dot, line, type PlotOptions, text } from "@observablehq/plot";
import { WIDTH } from "./chart.ts";
import { allSeries, type ChartData } from "./chart-data.ts";
import { wrapAll } from "./labels.ts";
import { AS_LINKED_DOT, keyOf, type Point, SERIES_LINE, whiskers } from "./points.ts";
import { MARK_ROOM } from "./spread-marks.ts";

/** Series side by side within named categories along the bottom. */
export function byCategory(
  data: ChartData,
  categories: string[],
  given: (Point & { category: string; facet?: string })[],
  { label, joined, top }: { label: string; joined?: boolean; top?: number },
): PlotOptions {
  const series = allSeries(data);
  // Each series has a lane of its own in every category, and the chart widens until they all fit.
  const categoryWidth = Math.max((WIDTH - 56) / categories.length, (series.length + 1) * MARK_ROOM);
  const lane = (name: string): number =>
    ((series.indexOf(name) - (series.length - 1) / 2) * MARK_ROOM) / categoryWidth;
  const ticks = wrapAll(categories, categoryWidth + 4);
  const points = given.map((it) => ({
    ...it,
    x: categories.indexOf(it.category) + lane(it.series),
  }));
  const facets = [...new Set(points.map(({ facet }) => facet ?? ""))];
  const { color, symbol, marks, height } = keyOf(series, 36, 30);
  const place = { x: "x", fy: ({ facet }: { facet?: string }) => facet ?? "" };
  const highest = points.reduce((most, { value, high }) => Math.max(most, high ?? value), 1);
  // An unbounded interval needs room above the highest mark to be seen.
  const ceiling = top ?? highest * (points.some(({ high }) => high === null) ? 1.25 : 1);
  return {
    ...{ color, symbol, marginLeft: 36, marginRight: 20, marginTop: height, marginBottom: 26 + ticks.height },
    width: 56 + categories.length * categoryWidth,
    height: height + 26 + ticks.height + Math.max(240, 88 * facets.length),
    x: {
      ...{
        domain: [-0.5, categories.length - 0.5],
        label,
        labelAnchor: "center",
        labelArrow: false,
        tickSize: 0,
      },
      ticks: categories.map((_, index) => index),
      tickFormat: (index) => ticks.text(categories[index] ?? ""),
    },
    y: {
      domain: [0, ceiling],
      grid: true,
      ticks: facets.length > 1 ? 2 : 5,
      tickSize: 0,
      label: null,
      insetBottom: 6,
    },
    fy: { domain: facets, axis: null, paddingInner: facets.length > 1 ? 0.36 : 0, paddingOuter: 0 },
    marks: [
      ...marks,
      text(facets, { fy: (name) => name, frameAnchor: "top-left", dx: -32, dy: -21 }),
      joined ? line(points, { ...place, y: "value", z: "series", sort: "x", ...SERIES_LINE }) : null,
      whiskers(points, "y", place, ceiling),
      dot(points, { ...place, y: "value", ...AS_LINKED_DOT }),
    ],
  };
}
