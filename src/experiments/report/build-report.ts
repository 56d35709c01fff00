import type { Verdict, Violation } from "../../formats/verdict.ts";
import type { Axes } from "./axes.ts";
import { breakdown } from "./breakdowns.ts";
import { caveatsOf } from "./caveats.ts";
import { leaderboard } from "./leaderboard.ts";
import { costOfRun } from "./measures.ts";
import { type Note, selectRuns } from "./select-runs.ts";
import type { ReportOptions, Table } from "./table.ts";
import { BREAKDOWNS, type BreakdownId } from "./table-ids.ts";
import { type Team, teamsOf } from "./teams.ts";
import { workflowOf } from "./trials.ts";
import { counted } from "./wording.ts";

/** What a team ran, perturbed runs included. */
export interface TeamSummary {
  label: string;
  axes: Axes;
  scripted: boolean;
  runs: number;
  perturbed: number;
  errors: number;
  limits: number;
  tasks: number;
  workflows: number;
  tokens: number;
  /** US dollars for all its runs; null if any part is unknown. */
  spent: number | null;
}

/** An attempt that ended in error. It is in no figure, but what it did still happened. */
export interface FailedAttempt {
  team: string;
  run: string;
  task: string;
  error: string;
  /** Whether a later attempt took its place. */
  retried: boolean;
  violations: Violation[];
}

export interface Report {
  format: 1;
  seed: number;
  /** In the leaderboard's order, as are the teams within each group of a breakdown. */
  teams: TeamSummary[];
  leaderboard: Table;
  /** Those that have rows. */
  breakdowns: Table[];
  failedAttempts: FailedAttempt[];
  notes: Note[];
}

/** All the figures of some runs. The same verdicts give the same report, in whatever order they come. */
export function buildReport(
  verdicts: readonly Verdict[],
  options: ReportOptions & { breakdowns?: readonly BreakdownId[] } = {},
): Report {
  const selection = selectRuns(verdicts);
  const unranked = teamsOf(selection.verdicts);
  const ranking = leaderboard(unranked, options);
  const place = ({ label }: Team): number => ranking.rows.findIndex((row) => row.team === label);
  const teams = unranked.toSorted((a, b) => place(a) - place(b));
  const failedAttempts = teams.flatMap(failedAttemptsOf);
  return {
    format: 1,
    seed: options.seed ?? 1,
    teams: teams.map((team) => summaryOf(team, options)),
    leaderboard: ranking,
    breakdowns: (options.breakdowns ?? BREAKDOWNS)
      .map((id) => breakdown(teams, id, options))
      .filter(({ rows }) => rows.length > 0),
    failedAttempts,
    notes: [...selection.notes, ...errorNotes(failedAttempts), ...caveatsOf(teams, options.prices)],
  };
}

function summaryOf({ label, axes, scripted, runs, clean }: Team, { prices }: ReportOptions): TeamSummary {
  // A run that failed before its first reply used nothing.
  const paid = runs.filter((run) => run.status !== "error" || Object.keys(run.usage).length > 0);
  const costs = paid.map((run) => costOfRun(run, prices));
  return {
    label,
    axes,
    scripted,
    runs: runs.length,
    perturbed: runs.length - clean.length,
    errors: runs.filter((run) => run.status === "error").length,
    limits: runs.filter((run) => run.status === "limit").length,
    tasks: new Set(runs.map((run) => run.task)).size,
    workflows: new Set(runs.map(workflowOf)).size,
    tokens: runs
      .flatMap((run) => Object.values(run.usage))
      .reduce((sum, used) => sum + used.input + used.output, 0),
    spent: costs.includes(null) ? null : costs.reduce<number>((sum, cost) => sum + (cost ?? 0), 0),
  };
}

function failedAttemptsOf({ label, runs }: Team): FailedAttempt[] {
  return runs.flatMap(({ run, task, earlier = [], status, ended, violations }) => {
    const attempts = earlier.map((attempt) => ({ ...attempt, retried: true }));
    if (status === "error")
      attempts.push({ error: ended.error ?? "No cause was recorded.", violations, retried: false });
    return attempts.map((attempt) => ({ team: label, run, task, ...attempt }));
  });
}

function errorNotes(attempts: readonly FailedAttempt[]): Note[] {
  if (attempts.length === 0) return [];
  const retried = attempts.filter((attempt) => attempt.retried).length;
  const violations = attempts.reduce((sum, attempt) => sum + attempt.violations.length, 0);
  const text =
    `${counted(attempts.length - retried, "run")}${retried > 0 ? ` and ${counted(retried, "earlier attempt")}` : ""} ended in error, ` +
    `with ${counted(violations, "violation")} by then. Errors are in no figure.`;
  return [{ id: "errors", text }];
}
