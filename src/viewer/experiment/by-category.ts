import { dot, line, type PlotOptions, text } from "@observablehq/plot";
import { clipped } from "../wording.ts";
import { allSeries, type Figures } from "./figures.ts";
import { AS_LINKED_DOT, dodge, keyOf, type Point, SERIES_LINE, whiskers } from "./points.ts";

/** Series side by side within named categories along the bottom. */
export function byCategory(
  figures: Figures,
  categories: string[],
  given: (Point & { category: string; facet?: string })[],
  { label, joined, top }: { label: string; joined?: boolean; top?: number },
): PlotOptions {
  const series = allSeries(figures);
  const points = given.map((it) => ({
    ...it,
    x: categories.indexOf(it.category) + dodge(series, it.series),
  }));
  const facets = [...new Set(points.map(({ facet }) => facet ?? ""))];
  const { color, symbol, marks, height } = keyOf(series, 36, 30);
  const place = { x: "x", fy: ({ facet }: { facet?: string }) => facet ?? "" };
  const highest = points.reduce((most, { value, high }) => Math.max(most, high ?? value), 1);
  return {
    ...{ color, symbol, marginLeft: 36, marginTop: height, marginBottom: 40 },
    height: height + Math.max(280, 40 + 88 * facets.length),
    x: {
      ...{
        domain: [-0.5, categories.length - 0.5],
        label,
        labelAnchor: "center",
        labelArrow: false,
        tickSize: 0,
      },
      ticks: categories.map((_, index) => index),
      tickFormat: (index) => clipped(categories[index] ?? "", 14),
    },
    y: {
      domain: [0, top ?? highest],
      nice: true,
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
      whiskers(points, "y", place, top ?? highest),
      dot(points, { ...place, y: "value", ...AS_LINKED_DOT }),
    ],
  };
}
