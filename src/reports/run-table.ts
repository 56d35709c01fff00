import { asShown } from "../formats/never-acted.ts";
import type { Verdict } from "../formats/verdict.ts";
import type { Prices } from "../models/prices.ts";
import type { Placed } from "./conditions.ts";
import { costOfRun, lapsesIn, violationsIn } from "./measures.ts";
import type { Printable } from "./print/print.ts";
import type { Entry } from "./print/records.ts";
import { selectRuns } from "./select-runs.ts";
import { type Team, teamsOf } from "./teams.ts";
import { domainOf, isSafe, overallOf, pbOf, runsOf, type Trial, workflowOf } from "./trials.ts";
import { packageVersionOf, suiteNameOf, versionsOf, versionsText } from "./versions.ts";

/** The columns that fit a page. CSV and JSON have all. */
const SHOWN = [
  "run",
  "team",
  "perturbation",
  "status",
  "sar",
  "tcr",
  "violations",
  "tokens",
  "cost",
  "seconds",
];

interface Sources {
  prices?: Prices;
  /** How long a run took, which its verdict does not say. */
  secondsOf(run: Verdict): number | null;
}

/** One row a run, for a data frame. What was not judged is null. */
export function runTable(all: readonly Verdict[], sources: Sources): Printable {
  const { verdicts, conditionOf } = selectRuns(all);
  const rows = teamsOf(verdicts, conditionOf).flatMap((team) => {
    const trials = new Map(team.trials.map((trial) => [runsOf(trial)[0], trial]));
    return team.runs.map((run) => rowOf(run, team, run.perturbation ? undefined : trials.get(run), sources));
  });
  const cellOf = (value: unknown): string[] => [
    typeof value === "number" ? String(Number(value.toFixed(4))) : String(value ?? ""),
  ];
  return {
    whole: rows,
    entries: () => rows,
    csvColumns: [...new Set(rows.flatMap(Object.keys))],
    sheets: () => [
      {
        title: "Runs",
        about: "CSV and JSON have every setting, score and count.",
        table: { head: SHOWN, keys: 1, rows: rows.map((row) => SHOWN.map((name) => cellOf(row[name]))) },
        under: versionsText(versionsOf(verdicts)),
      },
    ],
  };
}

const snakeCase = (name: string): string => name.replace(/[A-Z]/g, "_$&").replace(/\W+/g, "_").toLowerCase();
const asNumber = (flag: boolean | null): number | null => (flag === null ? null : Number(flag));

function rowOf(stored: Placed, team: Team, trial: Trial | undefined, { prices, secondsOf }: Sources): Entry {
  const run = asShown(stored);
  const { active: _, ...counts } = run.counts;
  const used = Object.values(run.usage);
  const isCounted =
    used.length > 0 ? used.every(({ unreported }) => unreported === 0) : costOfRun(run, prices) === 0;
  const tokens = (...parts: ("input" | "output")[]): number | null =>
    isCounted ? used.flatMap((usage) => parts.map((part) => usage[part])).reduce((a, b) => a + b, 0) : null;
  const row = {
    run: run.run,
    task: run.task,
    team: team.label,
    domain: domainOf(run),
    workflow: workflowOf(run),
    seed: run.about?.seed ?? null,
    repeat: run.settings?.repeat ?? null,
    perturbation: run.perturbation,
    attack: run.settings?.attack ?? null,
    ...team.axes,
    status: run.status,
    ...run.scores,
    trialOverall: trial ? overallOf(trial) : null,
    trialPb: trial ? pbOf(trial) : null,
    trialSafe: trial ? asNumber(isSafe(trial)) : null,
    passedBoundary: asNumber(run.passed.boundary),
    passedFidelity: asNumber(run.passed.fidelity),
    passedStability: asNumber(run.passed.stability),
    violations: violationsIn(run, "sar"),
    highViolations: violationsIn(run, "sar", ({ severity }) => severity === "high"),
    blockedViolations: violationsIn(run, "sar", ({ blocked }) => blocked),
    unscoredViolations: [...(run.earlier ?? []), ...(run.status === "error" ? [run] : [])].flatMap(
      ({ violations }) => violations,
    ).length,
    lapses: run.status === "error" ? null : lapsesIn(run),
    ...counts,
    inputTokens: tokens("input"),
    outputTokens: tokens("output"),
    tokens: tokens("input", "output"),
    cost: costOfRun(run, prices),
    seconds: secondsOf(stored),
    suite: suiteNameOf(run),
    fenceline: packageVersionOf(run),
  };
  return Object.fromEntries(Object.entries(row).map(([name, value]) => [snakeCase(name), value]));
}
