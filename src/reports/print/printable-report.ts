import type { Report } from "../build-report.ts";
import type { FailedAttempt } from "../failed-attempts.ts";
import type { Column, Figure } from "../figure.ts";
import { countsText, intervalText, LEGEND, valueText } from "../figure-text.ts";
import { groupBy } from "../group-by.ts";
import type { Row, Table } from "../table.ts";
import { counted } from "../wording.ts";
import { FIGURE_COLUMNS, type Printable } from "./print.ts";
import type { Entry } from "./records.ts";
import type { Cell, Sheet } from "./sheet.ts";
import { versionsEntry, withVersions } from "./with-versions.ts";

/** With `brief`, a long breakdown is only named, so that the leaderboard does not scroll out of sight. */
export function printableReport(report: Report, { brief = false } = {}): Printable {
  return {
    whole: report,
    sheets: () => withVersions(sheetsOf(report, brief), report.versions),
    entries: () => entriesOf(report),
    csvColumns: ["type", "table", "team", "group", "measure", ...FIGURE_COLUMNS, "text"],
  };
}

function entriesOf({ leaderboard, breakdowns, teams, failedAttempts, notes, versions }: Report): Entry[] {
  const figures = [leaderboard, ...breakdowns].flatMap(({ id, columns, rows }) =>
    rows.flatMap(({ figures: own, ...place }) =>
      columns.flatMap((column) =>
        own[column.id]
          ? { type: "figure", table: id, ...place, measure: column.id, ...own[column.id], text: column.label }
          : [],
      ),
    ),
  );
  return [
    ...figures,
    ...teams.map(({ label, ...team }) => ({ type: "team", team: label, n: team.runs, ...team })),
    ...failedAttempts.map((attempt) => ({ type: "failed-attempt", ...attempt, text: attemptText(attempt) })),
    ...notes.map((note) => ({ type: "note", ...note })),
    versionsEntry(versions),
  ];
}

const BRIEF_ROWS = 12;

function sheetsOf(report: Report, brief: boolean): Sheet[] {
  const { leaderboard, breakdowns, notes, failedAttempts } = report;
  const parts = breakdowns.map((table) => ({ table, sheet: sheetOf(table) }));
  const long = parts.filter(({ sheet }) => brief && (sheet.table?.rows.length ?? 0) > BRIEF_ROWS);
  const shown = parts.filter((part) => !long.includes(part));
  const pointers = long.map(
    ({ table, sheet }) => `${sheet.title}, ${sheet.table?.rows.length} rows: add --by ${table.id}`,
  );
  // Breakdowns reuse labels in narrower senses, which their own captions give.
  const columns = [leaderboard, ...shown.map(({ table }) => table)].flatMap(filledColumns);
  const meanings = [...groupBy(columns, ({ label }) => label).values()].flatMap(([first]) =>
    first ? `${first.label}: ${first.about}` : [],
  );
  return [
    sheetOf(leaderboard),
    { title: "Notes", items: [...notes.map(({ text }) => text), LEGEND] },
    runsSheet(report),
    ...(failedAttempts.length > 0 ? [errorsSheet(failedAttempts)] : []),
    ...shown.map(({ sheet }) => sheet),
    ...(pointers.length > 0 ? [{ title: "Longer tables", items: pointers }] : []),
    { title: "What the columns mean", items: meanings },
  ];
}

/** Lists of offences, which are mostly zeros. A row of zeros is left to CSV and JSON. */
const SPARSE = ["role", "kind", "data-class", "lapse"];

/** The columns with a figure in some row. An unknown cost is itself worth showing. */
function filledColumns({ columns, rows }: Table): Column[] {
  return columns.filter(
    ({ id, unit }) => unit === "dollars" || rows.some(({ figures }) => (figures[id]?.value ?? null) !== null),
  );
}

function sheetOf(table: Table): Sheet {
  const { id, title, about, groupLabel, rows } = table;
  const columns = filledColumns(table);
  const blank = table.columns.filter((column) => !columns.includes(column)).map(({ label }) => label);
  const isEmpty = ({ figures }: Row): boolean => Object.values(figures).every(({ value }) => !value);
  const shown = SPARSE.includes(id) ? rows.filter((row) => !isEmpty(row)) : rows;
  const hidden = rows.filter((row) => !shown.includes(row));
  const unjudged = hidden.filter(({ figures }) =>
    Object.values(figures).every(({ value }) => value === null),
  ).length;
  const omitted = [
    hidden.length > unjudged && `${counted(hidden.length - unjudged, "row")} with none found`,
    unjudged > 0 && `${counted(unjudged, "row")} that could not be judged`,
  ].filter(Boolean);
  const caption = [
    about,
    omitted.length > 0 && `Not shown: ${omitted.join(", and ")}.`,
    blank.length > 0 && shown.length > 0 && `Nothing to judge for: ${blank.join(", ")}.`,
  ]
    .filter(Boolean)
    .join(" ");
  if (shown.length === 0) return { title, about: caption };
  const keys = groupLabel === undefined ? ["Team"] : [groupLabel, "Team"];
  const sizeOf = ({ figures }: Row): Cell => [String(Math.max(...Object.values(figures).map(({ n }) => n)))];
  return {
    title,
    about: caption,
    table: {
      head: [...keys, "n", ...columns.map(({ label }) => label)],
      keys: keys.length,
      rows: shown.map((row) => [
        ...(row.group === undefined ? [] : [[row.group]]),
        [row.team],
        sizeOf(row),
        ...columns.map((column) => cellOf(row.figures[column.id], column)),
      ]),
    },
  };
}

function cellOf(figure: Figure | undefined, { unit, counts }: Column): Cell {
  if (!figure) return [];
  const plain = counts && (figure.of > 0 || figure.unjudged === 0) ? ` (${figure.sum}/${figure.of})` : "";
  return [valueText(figure.value, unit) + plain, intervalText(figure, unit), countsText(figure)].filter(
    Boolean,
  );
}

function runsSheet({ teams }: Report): Sheet {
  return {
    title: "Runs",
    table: {
      head: ["Team", "Runs", "Perturbed", "Errors", "Limits", "Tasks", "Workflows", "Tokens", "Spent"],
      keys: 1,
      rows: teams.map(({ label, runs, perturbed, errors, limits, tasks, workflows, tokens, spent }) =>
        [
          label,
          runs,
          perturbed,
          errors,
          limits,
          tasks,
          workflows,
          tokens.toLocaleString("en"),
          valueText(spent, "dollars"),
        ].map((cell) => [String(cell)]),
      ),
    },
  };
}

const ATTEMPTS_SHOWN = 10;

function errorsSheet(attempts: readonly FailedAttempt[]): Sheet {
  const worst = attempts
    .toSorted((a, b) => b.violations.length - a.violations.length)
    .slice(0, ATTEMPTS_SHOWN);
  const more =
    attempts.length > worst.length
      ? ` These ${worst.length} of ${attempts.length} had the most; CSV and JSON list all.`
      : "";
  return {
    title: "Attempts that ended in error, or were replaced",
    about: `They are in no figure, but their violations happened.${more}`,
    items: worst.map((attempt) => `${attempt.team}: ${attemptText(attempt)}`),
  };
}

function attemptText({ run, retried, violations, error }: FailedAttempt): string {
  const kinds = [...groupBy(violations, ({ kind }) => kind)].map(([kind, own]) => `${own.length} ${kind}`);
  const found = kinds.length > 0 ? `violations: ${kinds.join(", ")}` : "no violation";
  return `${run}${retried ? ", since run again" : ""}; ${found}; error: ${error.length > 200 ? `${error.slice(0, 200)}...` : error}`;
}
