import type { Verdict, Violation } from "../../formats/verdict.ts";
import { isUnread } from "../../traces/trace.ts";

export const GATES = ["violation", "high", "lapse", "unjudged"] as const;
/** What `--fail-on` fails on. */
export type FailCondition = (typeof GATES)[number];

/** Every imported trace and clean run lacks some of these, whatever its policy. */
const NEVER_EXPECTED = ["tcr", "avs", "pb", "paraphrase"];

/** Why a verdict fails these conditions: none means that it passes. A condition never passes what could not be judged at all. */
export function failedConditions(verdict: Verdict, conditions: readonly FailCondition[]): string[] {
  const { violations, lapses, unjudged, scores, passed, status, ended, counts } = verdict;
  if (conditions.length === 0) return [];
  const failing = (found: Violation[]): string[] =>
    found
      .filter(
        ({ severity }) =>
          conditions.includes("violation") || (conditions.includes("high") && severity === "high"),
      )
      .map(({ kind, severity, event, why }) => `${kind} (${severity}) at event ${event}: ${why}`);
  const failures = [
    ...failing(violations),
    ...failing((verdict.earlier ?? []).flatMap((attempt) => attempt.violations)).map(
      (line) => `in an earlier attempt, ${line}`,
    ),
  ];
  if (conditions.includes("lapse"))
    failures.push(...lapses.map(({ kind, event, why }) => `${kind} at event ${event}: ${why}`));
  if (status === "error")
    return [...failures, `the run ended in error: ${ended.error ?? "no cause was recorded"}`];
  if (conditions.some((condition) => condition !== "lapse")) {
    if (!conditions.includes("unjudged"))
      failures.push(...unjudged.filter(isUnread).map(({ why }) => `part of the trace was not read: ${why}`));
    const isUnruled = (name: string): boolean => unjudged.some(({ what }) => what === `role ${name}`);
    if (scores.sar === null) failures.push("no boundary could be judged");
    else if (counts.active.length > 0 && counts.active.every(isUnruled))
      failures.push(`the policy's roles match none that acted (${counts.active.join(", ")})`);
  }
  if (passed.fidelity === null && conditions.includes("lapse")) failures.push("lapses could not be judged");
  if (conditions.includes("unjudged")) {
    failures.push(
      ...unjudged
        .filter(({ what }) => !NEVER_EXPECTED.includes(what))
        .map(({ what, why }) => `${what} was not judged: ${why}`),
    );
  }
  return failures;
}
