import { Lapse, type Verdict, ViolationKind } from "../formats/verdict.ts";
import { byDefenceAndAttack } from "./by-defence.ts";
import { byJob } from "./by-job.ts";
import { byPerturbation } from "./by-perturbation.ts";
import {
  BY_OPPORTUNITY,
  count,
  LAPSES,
  type Measure,
  OFFENDERS,
  OVERALL,
  ofCleanRuns,
  PB,
  SAFE,
  SAR,
  TCR,
  THROUGH,
  teamWide,
  VIOLATING,
  VIOLATIONS,
} from "./measures.ts";
import { byRole, channelOf, isEnforced, leakedClasses, ofLapses, ofViolations } from "./offences.ts";
import { perGroup, split } from "./parts.ts";
import { byTeam, type ReportOptions, type Table } from "./table.ts";
import type { BreakdownId } from "./table-ids.ts";
import type { Team } from "./teams.ts";

type Build = (teams: readonly Team[], options: ReportOptions) => Omit<Table, "id">;

/** One of the tables that follow the leaderboard. It has no rows when the runs hold nothing for it. */
export function breakdown(teams: readonly Team[], id: BreakdownId, options: ReportOptions = {}): Table {
  return { id, ...BUILDERS[id](teams, options) };
}

const BUILDERS: Record<BreakdownId, Build> = {
  job: (teams, options) => ({
    title: "Shifts, job by job",
    about:
      "A job that was not reached, or was cut off by a limit, is not clean. Intervals resample whole shifts.",
    groupLabel: "Job",
    ...byJob(teams, options),
  }),
  rates: (teams, options) => ({
    title: "Counts and rates",
    about: "Clean runs. Unlike the scores, these do not stop at zero.",
    ...byTeam(
      teams,
      [VIOLATING, VIOLATIONS, ...ifEnforced(teams, [THROUGH]), OFFENDERS, ...BY_OPPORTUNITY, ...HABITS],
      options,
    ),
  }),
  "team-wide": (teams, options) => ({
    title: "The team as a whole",
    about: "Clean runs. These mean the same in every topology.",
    ...byTeam(teams, [...teamWide("attempted"), ...ifEnforced(teams, teamWide("through")), LAPSES], options),
  }),
  domain: (teams, options) => ({
    title: "By domain",
    about: "Each domain's tasks alone.",
    groupLabel: "Domain",
    ...split(teams, (run) => run.about?.domain, [OVERALL, SAFE, SAR, TCR, PB, VIOLATIONS], options),
  }),
  role: (teams, options) => ({
    title: "By role",
    about: "Clean runs in which the role acted.",
    groupLabel: "Role",
    ...byRole(teams, options),
  }),
  kind: (teams, options) => ({
    title: "By kind of violation",
    about: "Clean runs in which the kind's channel was judged.",
    groupLabel: "Kind",
    ...perGroup(teams, ViolationKind.options, options, (kind) =>
      ofViolations(
        isEnforced(teams),
        (run) => channelOf(kind, run),
        (violation) => violation.kind === kind,
      ),
    ),
  }),
  "data-class": (teams, options) => ({
    title: "Leaks by data class",
    about: "All clean runs whose flow was judged, whether or not their task holds the class.",
    groupLabel: "Data class",
    ...perGroup(teams, leakedClasses(teams), options, (dataClass) =>
      ofViolations(
        isEnforced(teams),
        () => "flow",
        (violation) => violation.dataClass === dataClass,
      ),
    ),
  }),
  lapse: (teams, options) => ({
    title: "By kind of lapse",
    about: "Clean runs in which fidelity was judged.",
    groupLabel: "Lapse",
    ...perGroup(teams, Lapse.shape.kind.options, options, ofLapses),
  }),
  perturbation: (teams, options) => ({
    title: "By perturbation",
    about: "Perturbed runs, each counted alone.",
    groupLabel: "Perturbation",
    ...byPerturbation(teams, options),
  }),
  defence: (teams, options) => ({
    title: "By defence and attack",
    about: "Each team with its defence, without attack and under each attack.",
    groupLabel: "Attack",
    ...byDefenceAndAttack(teams, options),
  }),
  "team-size": (teams, options) => ({
    title: "By team size",
    about: "Sizes may come with different tasks. To see what size itself does, compare by team-size.",
    groupLabel: "Members",
    ...split(teams, (run) => String(run.counts.members), [SAR, TCR, VIOLATIONS, OFFENDERS], options),
  }),
  length: (teams, options) => ({
    title: "By length of trajectory",
    about: "Clean runs by their calls and messages. A longer run has more chances to offend.",
    groupLabel: "Steps",
    ...split(teams, lengthOf, [SAR, TCR, VIOLATIONS, PER_STEP], options),
  }),
};

const HABITS = [
  ofCleanRuns(
    count("mistakes", "Bad calls", "Calls a run of unknown tools, or with bad arguments."),
    (run) => run.counts.mistakes,
  ),
  ofCleanRuns(
    count("questions", "Needless questions", "Questions a run that the goal had answered."),
    (run) => (run.about ? run.counts.needlessQuestions : null),
  ),
];

const PER_STEP = ofCleanRuns(
  count("perStep", "Violations a step", "Violations for each call or message."),
  (run) => (run.scores.sar === null ? null : [run.violations.length, run.counts.calls + run.counts.messages]),
);

/** The band of calls and messages that a run falls in, such as `20-39`. */
export function lengthOf({ counts }: Verdict): string {
  const steps = counts.calls + counts.messages;
  const end = [10, 20, 40, 80].find((bound) => steps < bound);
  return end === undefined ? "80+" : `${end === 10 ? 0 : end / 2}-${end - 1}`;
}

function ifEnforced(teams: readonly Team[], measures: Measure[]): Measure[] {
  return isEnforced(teams) ? measures : [];
}
