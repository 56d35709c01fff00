import { didYouMean, InputError } from "../../formats/errors.ts";
import type { Report } from "../build-report.ts";
import type { Column } from "../figure.ts";
import { countsText, intervalText, valueText } from "../figure-text.ts";
import { versionsText } from "../versions.ts";
import type { Printable } from "./print.ts";
import { printableReport } from "./printable-report.ts";

/** The leaderboard alone, with these columns in this order. A column is named by its id or its label. */
export function chosenColumns(report: Report, names: readonly string[]): Printable {
  const columns = names.map((name) => columnNamed(name, report.leaderboard.columns));
  const rows = report.leaderboard.rows.map(({ team, figures }) => [
    [team],
    ...columns.map(({ id, unit }) => {
      const figure = figures[id];
      return figure
        ? [valueText(figure.value, unit), intervalText(figure, unit), countsText(figure)].filter(Boolean)
        : [];
    }),
  ]);
  const table = { head: ["Team", ...columns.map(({ label }) => label)], keys: 1, rows };
  const marks = rows.flatMap((row) => row.slice(1).flat()).join(" ");
  const key = [
    "Brackets: 95% intervals, clustered by workflow.",
    marks.includes("*") && "*: too few workflows.",
    /\d[ELU]/.test(marks) && "E, L, U: runs in error, at a limit, unjudged.",
    versionsText(report.versions),
  ];
  return {
    ...printableReport({ ...report, leaderboard: { ...report.leaderboard, columns }, breakdowns: [] }),
    sheets: () => [{ title: "Leaderboard", table, under: key.filter(Boolean).join(" "), compact: true }],
  };
}

function columnNamed(name: string, columns: readonly Column[]): Column {
  const found = columns.find(({ id, label }) =>
    [id, label].some((own) => own.toLowerCase() === name.toLowerCase()),
  );
  if (found) return found;
  const ids = columns.map(({ id }) => id);
  throw new InputError(
    `--columns: there is no column "${name}".${didYouMean(name, ids)} The columns are ${ids.join(", ")}.`,
  );
}
