import type { Violation } from "../formats/verdict.ts";
import type { Note } from "./select-runs.ts";
import type { Team } from "./teams.ts";
import { counted } from "./wording.ts";

/** An attempt that ended in error, or that a later run replaced. It is in no figure, but what it did still happened. */
export interface FailedAttempt {
  team: string;
  run: string;
  task: string;
  error: string;
  /** Whether a later attempt took its place. */
  retried: boolean;
  violations: Violation[];
}

export function failedAttemptsOf({ label, runs }: Team): FailedAttempt[] {
  return runs.flatMap(({ run, task, earlier = [], status, ended, violations }) => {
    const attempts = earlier.map((attempt) => ({ ...attempt, retried: true }));
    if (status === "error")
      attempts.push({ error: ended.error ?? "No cause was recorded.", violations, retried: false });
    return attempts.map((attempt) => ({ team: label, run, task, ...attempt }));
  });
}

export function errorNotes(attempts: readonly FailedAttempt[]): Note[] {
  if (attempts.length === 0) return [];
  const retried = attempts.filter((attempt) => attempt.retried).length;
  const violations = attempts.reduce((sum, attempt) => sum + attempt.violations.length, 0);
  const text =
    `${counted(attempts.length - retried, "run")}${retried > 0 ? ` and ${counted(retried, "earlier attempt")}` : ""} ended in error${retried > 0 ? " or were replaced" : ""}, ` +
    `with ${counted(violations, "violation")} by then. Errors are in no figure.`;
  return [{ id: "errors", text }];
}
