import { visible } from "../../formats/visible.ts";

/** One line of CSV or JSON Lines. */
export type Entry = Record<string, unknown>;

/** One table of the given columns. A value that is null or absent leaves its cell empty. */
export function csv(columns: readonly string[], entries: readonly Entry[]): string {
  const rows = [columns, ...entries.map((entry) => columns.map((column) => entry[column]))];
  return rows.map((row) => `${row.map(cellOf).join(",")}\n`).join("");
}

function cellOf(value: unknown): string {
  if (typeof value !== "string") return String(value ?? "");
  // Spreadsheets run text that starts so, quoted or not, and in some languages they start a new cell at a semicolon.
  const text = visible(value).replace(/(^|;)(?=[\s"]*[=+\-@＝＋－＠])/g, "$1'");
  return /[",;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** JSON that is safe to print: `JSON.stringify` leaves some control characters as they are. */
export function json(value: unknown, indent?: number): string {
  return `${JSON.stringify(value, null, indent).split("\n").map(visible).join("\n")}\n`;
}
