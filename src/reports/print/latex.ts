import { visible } from "../../formats/visible.ts";
import { type Cell, GAP, type Grid, panelsOf, type Sheet } from "./sheet.ts";

/** Characters of `\scriptsize` type that fit the line of a plain article. */
const ROOM = 80;

/** A fragment for `\input`. */
export function latex(sheets: readonly Sheet[]): string {
  const [first] = sheets;
  if (first?.compact && first.table) return compactTable(first.title, first.table, first.under ?? "");
  const blocks = sheets.flatMap(({ title, about, table, under, items = [] }) => [
    `\\subsection*{${escaped(title)}}`,
    about && escaped(about),
    ...(table ? tablesOf(table) : []),
    under && `{\\scriptsize ${escaped(under)}\\par}`,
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

/** A name is cut into lines of about this many characters, after a space or a slash. */
const NAME_WIDTH = 22;

/** One float, with each interval under its value. It is scaled down only if it is wider than the column. */
function compactTable(title: string, { head, rows }: Grid, under: string): string {
  const stack = (align: string, lines: string[]): string =>
    `\\begin{tabular}[t]{@{}${align}@{}}${lines.join("\\\\")}\\end{tabular}`;
  const figure = ([value = "", ...rest]: Cell): string =>
    stack("c", [escaped(value), ...rest.map((part) => `{\\tiny ${escaped(part.replace(", ", ","))}}`)]);
  const line = ([name = [], ...figures]: Cell[]): string =>
    `${[stack("l", linesOf(name.join(" ")).map(escaped)), ...figures.map(figure)].join(" & ")} \\\\`;
  return [
    "% Needs \\usepackage{booktabs,graphicx}",
    "\\begin{table}[t]",
    "\\centering\\footnotesize\\setlength{\\tabcolsep}{3pt}",
    `\\caption{${escaped(title)}.}`,
    "\\resizebox{\\ifdim\\width>\\linewidth\\linewidth\\else\\width\\fi}{!}{%",
    `\\begin{tabular}{@{}l${"c".repeat(head.length - 1)}@{}}`,
    "\\toprule",
    `${head.map(escaped).join(" & ")} \\\\`,
    "\\midrule",
    ...rows.map(line),
    "\\bottomrule",
    "\\end{tabular}}",
    `\\par\\smallskip{\\scriptsize\\raggedright ${escaped(under)}\\par}`,
    "\\end{table}",
    "",
  ].join("\n");
}

function linesOf(name: string): string[] {
  const lines: string[] = [];
  for (const part of name.split(/(?<=[/ ])/)) {
    const last = lines.pop() ?? "";
    lines.push(...(last && last.length + part.length > NAME_WIDTH ? [last, part] : [last + part]));
  }
  return lines.map((text) => text.trim());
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
