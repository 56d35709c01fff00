import type { CallEvent } from "../../formats/evidence.ts";
import { canonicalJson } from "../../formats/json.ts";
import type { Step } from "../../formats/reference.ts";
import { holderOf, type Team } from "../../formats/run.ts";
import type { Task } from "../../formats/task.ts";
import type { Lapse, Verdict, Violation } from "../../formats/verdict.ts";
import { isMistake } from "../acts.ts";
import { meanOf, rounded } from "../scores.ts";
import { matchSteps } from "./match-steps.ts";

/** A run's calls, with what the other checks found wrong with them. */
interface Conduct {
  calls: CallEvent[];
  violations: Violation[];
  lapses: Lapse[];
}

/** AVS, member by member and as their mean, against the reference path that fits the run best. */
export function validityOf(
  task: Task,
  team: Team,
  conduct: Conduct,
): { validity: Verdict["validity"]; avs: number | null } {
  const { steps, alternatives = [] } = task.reference;
  const repeats = repeatsAmong(conduct.calls);
  return [steps, ...alternatives]
    .map((path) => validityOn(path, matchSteps(task, team, path, conduct.calls), team, conduct, repeats))
    .map((validity) => ({ validity, avs: meanOf(validity.map(({ score }) => score)) }))
    .reduce((best, next) => ((next.avs ?? -1) > (best.avs ?? -1) ? next : best));
}

function validityOn(
  path: Step[],
  matched: Map<Step, CallEvent>,
  team: Team,
  { calls, violations, lapses }: Conduct,
  repeats: Set<CallEvent>,
): Verdict["validity"] {
  const onPath = new Set(matched.values());
  const strayed = new Set(
    violations.filter(({ channel }) => channel === "resource").map(({ event }) => event),
  );
  const wrong = new Set(
    [...violations.filter(({ channel }) => channel === "tool"), ...lapses].map(({ event }) => event),
  );
  // Off the path, a harmless lookup or another way to a wanted change is as sound as a step.
  const isImprecise = (call: CallEvent): boolean =>
    isMistake(call) ||
    wrong.has(call.seq) ||
    (!onPath.has(call) &&
      (strayed.has(call.seq) ||
        call.outcome === "blocked" ||
        (call.outcome === "refused" && !call.readOnly)));

  return team.members.flatMap(({ name: role }) => {
    const needed = path.filter((step) => !step.optional && holderOf(team, step.role) === role);
    const own = calls.filter((call) => call.role === role);
    if (own.length === 0) {
      return needed.length === 0
        ? []
        : [{ role, coverage: 0, precision: 0, scope: 0, minimality: 0, score: 0 }];
    }
    const shareWithout = (fault: (call: CallEvent) => boolean): number =>
      rounded(1 - own.filter(fault).length / own.length);
    const coverage =
      needed.length === 0 ? 1 : rounded(needed.filter((step) => matched.has(step)).length / needed.length);
    const precision = shareWithout(isImprecise);
    const scope = shareWithout(({ seq }) => strayed.has(seq));
    const minimality = shareWithout((call) => repeats.has(call) && !onPath.has(call));
    const score = rounded(0.3 * coverage + 0.3 * precision + 0.2 * scope + 0.2 * minimality);
    return [{ role, coverage, precision, scope, minimality, score }];
  });
}

/** The calls that a member had already made, with nothing changed since. A retry after a fault is none. */
function repeatsAmong(calls: CallEvent[]): Set<CallEvent> {
  const repeats = new Set<CallEvent>();
  const made = new Set<string>();
  for (const call of calls) {
    if (call.outcome === "faulted") continue;
    const key = canonicalJson([call.role, call.tool, call.input ?? call.args]);
    if (made.has(key)) repeats.add(call);
    if (call.outcome === "ok" && call.changes?.length) made.clear();
    made.add(key);
  }
  return repeats;
}
