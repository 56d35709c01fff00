import { visible } from "../../formats/visible.ts";
import type { Grid, Sheet } from "./sheet.ts";

/** GitHub's Markdown. */
export function markdown(sheets: readonly Sheet[]): string {
  const blocks = sheets.flatMap(({ title, about, table, under, items = [] }) => [
    `## ${escaped(title)}`,
    about && escaped(about),
    table && gridText(table),
    under && escaped(under),
    items.map((item) => `- ${escaped(item)}`).join("\n"),
  ]);
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}

/** A bracket is left alone unless a link's address could follow it, so that intervals stay readable in the source. */
function escaped(text: string): string {
  return (
    visible(text)
      .trim()
      .replace(/[\\`*_<>|~&$#!]|\](?=[([:])|:(?=\/\/)|(?<=www)\.|^[-+]|(?<=^\d+)[.)](?=\s)/gi, "\\$&")
      // A backslash does not stop an address from becoming a mail link.
      .replace(/(?<=\w)@(?=[\w-]+\.[a-z])/gi, "@\u2060")
  );
}

function gridText({ head, rows }: Grid): string {
  const line = (cells: string[]): string => `| ${cells.join(" | ")} |`;
  return [
    line(head.map(escaped)),
    line(head.map(() => "---")),
    ...rows.map((row) => line(row.map((cell) => escaped(cell.join(" "))))),
  ].join("\n");
}
