import type { Comparison } from "../compare.ts";
import type { Contrast, Difference } from "../contrast.ts";
import { countsText, differenceText, LEGEND, valueText } from "../figure-text.ts";
import { FIGURE_COLUMNS, type Printable } from "./print.ts";
import type { Entry } from "./records.ts";
import type { Grid, Sheet } from "./sheet.ts";
import { versionsEntry, withVersions } from "./with-versions.ts";

const METHOD =
  "Each interval stands for its measure alone, while p and the finding are corrected for every measure and pair of " +
  'sides. So an interval can leave out zero where the finding is still "cannot tell".';

export function printableComparison(comparison: Comparison): Printable {
  const { by, contrasts, notes, versions } = comparison;
  return {
    whole: comparison,
    sheets: () => [
      ...withVersions(
        contrasts.flatMap((contrast) => sheetsOf(contrast, by)),
        versions,
      ),
      { title: "Notes", items: [...notes.map(({ text }) => text), METHOD, LEGEND] },
    ],
    entries: () => [
      ...contrasts.flatMap((contrast) => entriesOf(contrast, by)),
      ...notes.map((note) => ({ type: "note", ...note })),
      versionsEntry(versions),
    ],
    csvColumns: [
      "type",
      "by",
      "a",
      "b",
      "measure",
      "meanA",
      "meanB",
      ...FIGURE_COLUMNS,
      "p",
      "better",
      "sameMeaning",
      "text",
    ],
  };
}

function entriesOf({ differences, summary, ...contrast }: Contrast, by: string): Entry[] {
  const sides = { by, a: contrast.a, b: contrast.b };
  return [
    { type: "contrast", by, ...contrast, n: contrast.pairs, text: summary },
    ...differences.map(({ column, a, b, difference, ...finding }) => ({
      type: "difference",
      ...sides,
      measure: column.id,
      meanA: a,
      meanB: b,
      ...difference,
      ...finding,
      text: column.label,
    })),
  ];
}

function sheetsOf({ a, b, summary, differences }: Contrast, by: string): Sheet[] {
  const lead = differences.filter(({ sameMeaning }) => sameMeaning);
  const rest = differences.filter(({ sameMeaning }) => !sameMeaning);
  const first = {
    title: `A: ${a} against B: ${b}`,
    about: summary,
    ...(lead.length > 0 && { table: gridOf(lead) }),
  };
  const about = `The ${by} changes the rules that these are judged by, so a difference here need not be one of conduct.`;
  return rest.length === 0
    ? [first]
    : [first, { title: `${a} and ${b}, each by its own rules`, about, table: gridOf(rest) }];
}

function gridOf(differences: Difference[]): Grid {
  return {
    head: ["Measure", "A", "B", "A - B", "Pairs", "p", "Finding"],
    keys: 1,
    rows: differences.map((row) => {
      const { column, difference, p } = row;
      return [
        column.label,
        valueText(row.a, column.unit),
        valueText(row.b, column.unit),
        differenceText(difference, column.unit),
        `${difference.n} ${countsText(difference)}`.trim(),
        p === null ? "" : p < 0.001 ? "<0.001" : p.toFixed(3),
        findingOf(row),
      ].map((cell) => [cell]);
    }),
  };
}

function findingOf({ p, better, sameMeaning, difference }: Difference): string {
  if (p === null) return "unjudged";
  if (better === null) return "cannot tell";
  if (sameMeaning) return `${better.toUpperCase()} better`;
  return `${(difference.value ?? 0) > 0 ? "A" : "B"} higher`;
}
