import type { Verdict } from "../formats/verdict.ts";
import type { Axes } from "./axes.ts";
import { breakdown } from "./breakdowns.ts";
import { caveatsOf } from "./caveats.ts";
import { errorNotes, type FailedAttempt, failedAttemptsOf } from "./failed-attempts.ts";
import { leaderboard } from "./leaderboard.ts";
import { costOfRun } from "./measures.ts";
import { type Note, type Selection, selectRuns } from "./select-runs.ts";
import type { ReportOptions, Table } from "./table.ts";
import { BREAKDOWNS, type BreakdownId } from "./table-ids.ts";
import { type Team, teamsOf } from "./teams.ts";
import { workflowOf } from "./trials.ts";
import { type Versions, versionsOf } from "./versions.ts";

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

export interface Report {
  format: 1;
  seed: number;
  versions: Versions;
  /** In the leaderboard's order, as are the teams within each group of a breakdown. */
  teams: TeamSummary[];
  leaderboard: Table;
  /** Those that have rows. */
  breakdowns: Table[];
  failedAttempts: FailedAttempt[];
  notes: Note[];
}

type Options = ReportOptions & { breakdowns?: readonly BreakdownId[] };

/** All the figures of some runs. The same verdicts give the same report, in whatever order they come. */
export function buildReport(verdicts: readonly Verdict[], options: Options = {}): Report {
  const selection = selectRuns(verdicts);
  return reportOn(selection, teamsOf(selection.verdicts, selection.conditionOf), options);
}

/** The report of runs that are already selected and sorted into teams. */
export function reportOn(selection: Selection, unranked: readonly Team[], options: Options): Report {
  const ranking = leaderboard(unranked, options);
  const place = ({ label }: Team): number => ranking.rows.findIndex((row) => row.team === label);
  const teams = unranked.toSorted((a, b) => place(a) - place(b));
  const failedAttempts = teams.flatMap(failedAttemptsOf);
  return {
    format: 1,
    seed: options.seed ?? 1,
    versions: versionsOf(selection.verdicts),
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
