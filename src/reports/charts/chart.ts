import { type PlotOptions, plot } from "@observablehq/plot";
import { parseHTML } from "linkedom";
import { FONT } from "./labels.ts";

/** A chart, not yet drawn. */
export interface Chart {
  title: string;
  note: string;
  /** What its key must explain: the lines of intervals, or the shades of cells. */
  shows: "intervals" | "shades";
  options: PlotOptions;
}

/** The address of the runs behind a mark, from the facets that they share. A saved chart has none. */
export type RunsLink = (filter: Record<string, string>) => string | undefined;

export const WIDTH = 460;

export function draw({ title, options }: Chart): Element {
  const { document } = parseHTML("<html><body></body></html>");
  const svg = plot({ document, width: WIDTH, ariaLabel: title, ...options });
  svg.setAttribute("font-size", String(FONT.size));
  svg.querySelector("style")?.remove();
  return svg;
}

export function chartFileName({ title }: Chart): string {
  return `${title.toLowerCase().replaceAll(/\W+/g, "-")}.svg`;
}
