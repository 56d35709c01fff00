import { visible } from "../../formats/visible.ts";
import { type Cell, GAP, type Grid, panelsOf, type Sheet } from "./sheet.ts";

/** Characters of `\scriptsize` type that fit the line of a plain article. */
const ROOM = 80;

/** A fragment for `\input`. */
export function latex(sheets: readonly Sheet[]): string {
  const blocks = sheets.flatMap(({ title, about, table, items = [] }) => [
    `\\subsection*{${escaped(title)}}`,
    about && escaped(about),
    ...(table ? tablesOf(table) : []),
    items.length > 0 &&
      ["\\begin{itemize}", ...items.map((item) => `\\item ${escaped(item)}`), "\\end{itemize}"].join("\n"),
  ]);
  return `${["% Needs \\usepackage{array,booktabs,longtable}", ...blocks].filter(Boolean).join("\n\n")}\n`;
}

const SPELLED: Record<string, string> = {
  "\\": "\\textbackslash{}",
  "^": "\\textasciicircum{}",
  "~": "\\textasciitilde{}",
  "<": "\\textless{}",
  ">": "\\textgreater{}",
  "|": "\\textbar{}",
  '"': "''",
  "`": "'",
  "×": "$\\times$",
  // A name with no spaces must still be able to wrap.
  "/": "/\\allowbreak{}",
  // After `\\` or `\item`, these would be read as the command's options.
  "[": "{[}",
  "]": "{]}",
  "*": "{*}",
};

function escaped(text: string): string {
  return visible(text)
    .replace(/[\\^~<>|"`×/[\]*{}$&#_%]/g, (character) => SPELLED[character] ?? `\\${character}`)
    .replace(/-(?=-)/g, "-{}");
}

function tablesOf(grid: Grid): string[] {
  return panelsOf(grid, ROOM).map((panel) => {
    const line = (row: Cell[]): string =>
      `${panel.map(({ column }) => (row[column] ?? []).map(escaped).join("\\newline ")).join(" & ")} \\\\`;
    const columns = panel.map(
      ({ width }) =>
        `>{\\raggedright\\arraybackslash}p{${((width + GAP * 0.6) / ROOM).toFixed(3)}\\linewidth}`,
    );
    return [
      "{\\scriptsize\\setlength{\\tabcolsep}{1.5pt}",
      `\\begin{longtable}{@{}${columns.join("")}@{}}`,
      "\\toprule",
      line(grid.head.map((label) => [label])),
      "\\midrule\\endhead",
      ...grid.rows.map(line),
      "\\bottomrule",
      "\\end{longtable}}",
    ].join("\n");
  });
}
