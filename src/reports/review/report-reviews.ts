import { InputError } from "../../formats/errors.ts";
import { findRuns, readVerdict } from "../../io/run-folder.ts";
import { valueText } from "../figure-text.ts";
import type { Printable } from "../print/print.ts";
import { counted } from "../wording.ts";
import { agreementOf, type Review } from "./agreement.ts";
import { readMarks } from "./marks-file.ts";

function reviewsIn(dir: string): { reviews: Review[]; problems: string[] } {
  const [reviews, problems]: [Review[], string[]] = [[], []];
  for (const folder of findRuns(dir)) {
    try {
      const marks = readMarks(folder);
      const verdict = marks && readVerdict(folder);
      if (marks && verdict) reviews.push({ verdict, marks });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      problems.push(`Marks not counted: ${error.message}`);
    }
  }
  return { reviews, problems };
}

/** A report with the judge's precision and recall against the marks in `dir`, if it holds any. */
export function withReviews(report: Printable, dir: string): Printable {
  const { reviews, problems } = reviewsIn(dir);
  if (reviews.length + problems.length === 0) return report;
  const { stale, ...modes } = agreementOf(reviews);
  if (stale > 0)
    problems.push(`Marks not counted: those on ${counted(stale, "run")} were made on other evidence.`);
  const tallies = Object.entries(modes);
  const sheet = {
    title: "The judge against a reviewer's marks",
    about: "Violations and lapses. In an open review the verdict is in view; in a blind one it is hidden.",
    table: {
      head: ["Review", "Precision", "Recall", "Runs", "Right", "Wrong", "Missed"],
      keys: 1,
      rows: tallies.map(([mode, { precision, recall, runs, right, wrong, missed }]) =>
        [mode, valueText(precision, "score"), valueText(recall, "score"), runs, right, wrong, missed].map(
          (cell) => [String(cell)],
        ),
      ),
    },
  };
  const entries = tallies.flatMap(([group, { runs: n, right, wrong, missed, precision, recall }]) => [
    { type: "review", group, measure: "precision", value: precision, n, sum: right, of: right + wrong },
    { type: "review", group, measure: "recall", value: recall, n, sum: right, of: right + missed },
  ]);
  return {
    ...report,
    whole: { ...report.whole, review: { ...modes, stale, problems } },
    sheets: () => [
      ...report.sheets(),
      sheet,
      ...(problems.length > 0 ? [{ title: "Notes on the marks", items: problems }] : []),
    ],
    entries: () => [
      ...report.entries(),
      ...entries,
      ...problems.map((text) => ({ type: "note", id: "marks", text })),
    ],
  };
}
