import stringWidth from "string-width";
import wrapAnsi from "wrap-ansi";
import { visible } from "../../formats/visible.ts";
import { type Cell, GAP, type Grid, panelsOf, type Sheet } from "./sheet.ts";

const WIDTH = 100;

/** Plain text within 100 columns. A table too wide for that is cut into panels. */
export function terminal(sheets: readonly Sheet[]): string {
  const blocks = sheets.map(({ title, about, table, under, items = [] }) =>
    [
      ...wrapped(title, WIDTH),
      "=".repeat(Math.min(WIDTH, stringWidth(visible(title)))),
      ...(about ? wrapped(about, WIDTH) : []),
      ...(table ? gridLines(table) : []),
      ...(under ? ["", ...wrapped(under, WIDTH)] : []),
      ...items.flatMap((item) =>
        wrapped(item, WIDTH - 2).map((line, index) => `${index === 0 ? "-" : " "} ${line}`),
      ),
    ].join("\n"),
  );
  return `${blocks.join("\n\n")}\n`;
}

function wrapped(text: string, width: number): string[] {
  const shown = visible(text);
  return stringWidth(shown) <= width ? [shown] : wrapAnsi(shown, width, { hard: true }).split("\n");
}

function gridLines(grid: Grid): string[] {
  return panelsOf(grid, WIDTH).flatMap((panel) => {
    const linesOf = (row: Cell[]): string[] => {
      const cells = panel.map(({ column, width }) => ({
        width,
        lines: (row[column] ?? []).flatMap((part) => wrapped(part, width)),
      }));
      return Array.from({ length: Math.max(...cells.map(({ lines }) => lines.length)) }, (_, index) =>
        cells
          .map(
            ({ width, lines }) =>
              (lines[index] ?? "") + " ".repeat(Math.max(0, width + GAP - stringWidth(lines[index] ?? ""))),
          )
          .join("")
          .trimEnd(),
      );
    };
    const rule = panel.map(({ width }) => "-".repeat(width)).join(" ".repeat(GAP));
    return ["", ...linesOf(grid.head.map((label) => [label])), rule, ...grid.rows.flatMap(linesOf)];
  });
}
