import { dot, type Markish, ruleX, ruleY, type SymbolName, text } from "@observablehq/plot";
import type { Figure } from "../../reports/figure.ts";
import { figureText } from "../../reports/figure-text.ts";
import { clipped } from "../wording.ts";

/** Mid tones that read on white and on near-black, and for the common kinds of colour blindness. */
const COLOURS = ["#3f77e0", "#dd7a1c", "#139a7c", "#c4589c", "#8a6fe0", "#2e9fc4", "#9a8a1e", "#808894"];
const SYMBOLS: SymbolName[] = ["circle", "square", "triangle", "diamond", "cross", "star", "wye"];

/** A figure that can be drawn, with where it leads. */
export interface Point {
  value: number;
  low: number | null;
  high: number | null;
  series: string;
  href: string;
  title: string;
}

/** No point for a figure that was not judged: it must not be drawn at zero. */
export function pointsOf<T extends { series: string; href: string }>(
  figure: Figure | undefined,
  name: string,
  place: T,
): (Point & T)[] {
  if (!figure || figure.value === null) return [];
  const { value, low, high, n } = figure;
  return [{ value, low, high, title: `${name}: ${figureText(figure, "count")}, n = ${n}`, ...place }];
}

/** How a point is drawn: by its series' colour and symbol, as a link to its runs. */
export const AS_LINKED_DOT = { fill: "series", symbol: "series", r: 4.5, href: "href", title: "title" };

export const SERIES_LINE = { stroke: "series", strokeWidth: 1.5, strokeOpacity: 0.55 };

/**
 * Intervals along one axis, at the place that `across` gives on the other. An end that the data cannot bound
 * runs dotted to `top`, or to zero: left off, it would look like certainty. With neither end, there is no interval.
 */
export function whiskers(points: Point[], axis: "x" | "y", across: object, top = 1): Markish[] {
  const spans = points
    .filter(({ low, high }) => low !== null || high !== null)
    .flatMap((point) => [
      { ...point, end: point.low ?? 0, bounded: point.low !== null },
      { ...point, end: point.high ?? top, bounded: point.high !== null },
    ]);
  return [true, false].map((solid) =>
    (axis === "x" ? ruleY : ruleX)(
      spans.filter(({ bounded }) => bounded === solid),
      {
        ...across,
        ...SERIES_LINE,
        [`${axis}1`]: "value",
        [`${axis}2`]: "end",
        strokeDasharray: solid ? undefined : "1 4",
      },
    ),
  );
}

interface Key {
  color: { domain: string[]; range: string[] };
  symbol: { domain: string[]; range: SymbolName[] };
  /** The legend, which is drawn in the top margin so that a saved chart has it too. */
  marks: Markish[];
  height: number;
}

export function keyOf(series: string[], marginLeft: number, clearance = 26): Key {
  const labels = series.map((name) => clipped(name, 64));
  const columns = labels.every(({ length }) => length <= 32) ? 2 : 1;
  const height = 17 * Math.ceil(series.length / columns) + clearance;
  const marks = labels.flatMap((label, index) => {
    const dx = 8 - marginLeft + 225 * (index % columns);
    const place = {
      frameAnchor: "top-left",
      facet: "super",
      dy: 8 - height + 17 * Math.floor(index / columns),
    } as const;
    const [fill, symbol] = [COLOURS[index % COLOURS.length], SYMBOLS[index % SYMBOLS.length]];
    return [
      dot([0], { ...place, dx, x: null, y: null, fill, symbol, r: 4.5 }),
      text([label], { ...place, dx: dx + 11, lineAnchor: "middle" }),
    ] as Markish[];
  });
  return {
    color: { domain: series, range: COLOURS },
    symbol: { domain: series, range: SYMBOLS },
    marks,
    height,
  };
}

/** Where a series stands within a category one unit wide, so that equal values do not hide each other. */
export function dodge(series: string[], name: string): number {
  return (series.indexOf(name) - (series.length - 1) / 2) * Math.min(0.16, 0.7 / series.length);
}
