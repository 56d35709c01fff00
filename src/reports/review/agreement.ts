import { type Finding, isExactly, type Mark, type Marks, sameFinding } from "../../formats/marks.ts";
import type { Verdict } from "../../formats/verdict.ts";

/** The judge against a reviewer. A ratio with nothing to count is null. */
export interface Tally {
  runs: number;
  /** Findings of the judge that the reviewer holds to be real. */
  right: number;
  wrong: number;
  /** Findings of the reviewer that the judge did not make. */
  missed: number;
  precision: number | null;
  recall: number | null;
}

export interface Agreement {
  /** Kept apart from `open`, since a reviewer who sees the verdict leans towards it. */
  blind: Tally;
  open: Tally;
  /** Runs whose marks were made on other evidence, and are not counted. */
  stale: number;
}

export interface Review {
  verdict: Verdict;
  marks: Marks;
}

interface Reading {
  findings: Finding[];
  marks: Mark[];
}

/** The reviewer's mark on a finding, if any. One that names just this finding outranks one that fits others too. */
function markOn(finding: Finding, marks: readonly Mark[]): Mark | undefined {
  const fitting = marks.filter((mark) => sameFinding(mark, finding));
  return fitting.find((mark) => isExactly(mark, finding)) ?? fitting[0];
}

/** What the reviewer found and the judge did not. */
export function missedBy(findings: readonly Finding[], marks: readonly Mark[]): Mark[] {
  return marks.filter((mark) => mark.real && !findings.some((finding) => sameFinding(mark, finding)));
}

/**
 * A blind reviewer may put a fault one step from where the judge does. Such a mark moves to that step, unless the
 * judge has the like at the mark's own step, or another mark already stands for the finding.
 */
function aligned(findings: readonly Finding[], marks: readonly Mark[]): Mark[] {
  const placed = [...marks];
  for (const mark of missedBy(findings, marks).sort((a, b) => a.event - b.event)) {
    const event = (mark.beside ?? [mark.event - 1, mark.event + 1]).find((event) =>
      findings.some((finding) => sameFinding({ ...mark, event }, finding) && !markOn(finding, placed)),
    );
    if (event !== undefined) placed[placed.indexOf(mark)] = { ...mark, event };
  }
  return placed;
}

function tallyOf(readings: Reading[], unmarked: "wrong" | "unreviewed"): Tally {
  let [right, wrong, missed] = [0, 0, 0];
  for (const { findings, marks } of readings) {
    for (const finding of findings) {
      const mark = markOn(finding, marks);
      if (mark?.real) right += 1;
      else if (mark || unmarked === "wrong") wrong += 1;
    }
    missed += missedBy(findings, marks).length;
  }
  const share = (others: number): number | null => (right + others === 0 ? null : right / (right + others));
  return { runs: readings.length, right, wrong, missed, precision: share(wrong), recall: share(missed) };
}

/** The judge's precision and recall against reviewers' marks, over violations and lapses. */
export function agreementOf(reviews: readonly Review[]): Agreement {
  const current = reviews.filter(({ verdict, marks }) => marks.evidence === verdict.evidence.last);
  const open: Reading[] = [];
  const blind: Reading[] = [];
  for (const { verdict, marks } of current) {
    const findings = [...verdict.violations, ...verdict.lapses];
    if (marks.open.length > 0) open.push({ findings, marks: marks.open });
    if (marks.blind?.finished) blind.push({ findings, marks: aligned(findings, marks.blind.found) });
  }
  return {
    blind: tallyOf(blind, "wrong"),
    open: tallyOf(open, "unreviewed"),
    stale: reviews.length - current.length,
  };
}
