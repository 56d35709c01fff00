import type { Format } from "../choices.ts";
import { latex } from "./latex.ts";
import { markdown } from "./markdown.ts";
import { csv, type Entry, json } from "./records.ts";
import type { Sheet } from "./sheet.ts";
import { terminal } from "./terminal.ts";

/** One result in the shapes that the formats need. */
export interface Printable {
  whole: object;
  sheets(): Sheet[];
  entries(): Entry[];
  csvColumns: readonly string[];
}

export function print(
  { whole, sheets, entries, csvColumns }: Printable,
  format: Format | "json-lines",
): string {
  if (format === "json") return json(whole, 2);
  if (format === "json-lines")
    return entries()
      .map((entry) => json(entry))
      .join("");
  if (format === "csv") return csv(csvColumns, entries());
  return { terminal, markdown, latex }[format](sheets());
}

export const FIGURE_COLUMNS = [
  "value",
  "low",
  "high",
  "n",
  "sum",
  "of",
  "workflows",
  "few",
  "errors",
  "limits",
  "unjudged",
];
