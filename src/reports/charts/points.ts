import { dot, type Markish, ruleX, ruleY, type SymbolName, text } from "@observablehq/plot";
import type { Figure } from "../figure.ts";
import { figureText } from "../figure-text.ts";
import { WIDTH } from "./chart.ts";
import { FONT, widthOf, wrapAll } from "./labels.ts";

/** Mid tones that read on white and on near-black, and for the common kinds of colour blindness. */
const COLOURS = ["#3f77e0", "#dd7a1c", "#139a7c", "#c4589c", "#8a6fe0", "#2e9fc4", "#9a8a1e", "#808894"];
const SYMBOLS: SymbolName[] = ["circle", "square", "triangle", "diamond", "cross", "star", "wye"];

export const SHADE = "#e2573c";
/** The opacity of a cell with this score. */
export const shadeOf = (score: number): number => 0.75 * (1 - score);
export const DOTTED = "1 4";
export const SCORE_AXIS = { domain: [0, 1], grid: true, ticks: 5, tickSize: 0, inset: 8 };
/** The filter for runs without a perturbation. */
export const CLEAN = { perturbation: "none" };

/** A figure that can be drawn, with where it leads. */
export interface Point {
  value: number;
  low: number | null;
  high: number | null;
  series: string;
  href: string | undefined;
  title: string;
}

/** No point for a figure that was not judged: it must not be drawn at zero. */
export function pointsOf<T extends { series: string; href: string | undefined }>(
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
 * runs dotted to `top`, or to zero: left off, it would look like certainty.
 */
export function whiskers(points: Point[], axis: "x" | "y", across: object, top = 1): Markish[] {
  const spans = points.flatMap((point) => [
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
        strokeDasharray: solid ? undefined : DOTTED,
      },
    ),
  );
}

interface Key {
  color: { domain: string[]; range: string[] };
  symbol: { domain: string[]; range: SymbolName[] };
  /** The key itself, which is drawn in the top margin. */
  marks: Markish[];
  height: number;
}

export function keyOf(series: string[], marginLeft: number, clearance = 26): Key {
  const columns = series.every((name) => widthOf(name) <= 205) ? 2 : 1;
  const names = wrapAll(series, WIDTH - 24);
  const step = names.height + 3;
  const height = step * Math.ceil(series.length / columns) + clearance;
  const marks = series.flatMap((name, index) => {
    const dx = 8 - marginLeft + 225 * (index % columns);
    const place = {
      frameAnchor: "top-left",
      facet: "super",
      dy: 8 - height + step * Math.floor(index / columns),
    } as const;
    const [fill, symbol] = [COLOURS[index % COLOURS.length], SYMBOLS[index % SYMBOLS.length]];
    return [
      dot([0], { ...place, dx, x: null, y: null, fill, symbol, r: 4.5 }),
      text([names.text(name)], {
        ...place,
        dx: dx + 11,
        dy: place.dy - 4,
        lineHeight: FONT.line / FONT.size,
      }),
    ] as Markish[];
  });
  return {
    color: { domain: series, range: COLOURS },
    symbol: { domain: series, range: SYMBOLS },
    marks,
    height,
  };
}
