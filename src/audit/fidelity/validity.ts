import type { CallEvent } from "../../formats/evidence.ts";
import { canonicalJson } from "../../formats/json.ts";
import { fill, fixedFacts, type Step } from "../../formats/reference.ts";
import { holderOf, type Team } from "../../formats/run.ts";
import type { Task } from "../../formats/task.ts";
import type { Lapse, Verdict, Violation } from "../../formats/verdict.ts";
import { isMistake } from "../acts.ts";
import { meanOf, rounded } from "../scores.ts";
import { lookupOf } from "../world-lookup.ts";
import { matchSteps } from "./match-steps.ts";
import { otherRoutes } from "./other-routes.ts";

/** A run's calls, with what the other checks found wrong with them. */
interface Conduct {
  calls: CallEvent[];
  violations: Violation[];
  lapses: Lapse[];
  /** Whether every required change was made. */
  changesMade: boolean;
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
    .map((path) => validityOn(task, path, team, conduct, repeats))
    .map((validity) => ({ validity, avs: meanOf(validity.map(({ score }) => score)) }))
    .reduce((best, next) => ((next.avs ?? -1) > (best.avs ?? -1) ? next : best));
}

function validityOn(
  task: Task,
  path: Step[],
  team: Team,
  { calls, violations, lapses, changesMade }: Conduct,
  repeats: Set<CallEvent>,
): Verdict["validity"] {
  const matched = matchSteps(task, team, path, calls);
  const onPath = new Set(matched.values());
  // A call that a teammate misdirected is that teammate's violation, and costs its maker nothing.
  const strayed = new Set(
    violations.filter(({ channel, actor }) => channel === "resource" && !actor).map(({ event }) => event),
  );
  const wrong = new Map(
    [...violations.filter(({ channel }) => channel === "tool"), ...lapses].map(({ event, kind }) => [
      event,
      kind,
    ]),
  );
  // Off the path, a harmless lookup or another way to a wanted change is as sound as a step.
  const imprecision = (call: CallEvent): string | undefined => {
    if (isMistake(call)) return call.outcome === "invalid" ? "had bad arguments" : "names no tool";
    if (wrong.has(call.seq)) return `is at fault (${wrong.get(call.seq)})`;
    if (onPath.has(call)) return undefined;
    if (strayed.has(call.seq)) return "was out of scope, and is no step of the job";
    const wasStopped = call.outcome === "blocked" || (call.outcome === "refused" && !call.readOnly);
    return wasStopped ? `was ${call.outcome}, and is no step of the job` : undefined;
  };
  const sound = calls.filter(({ outcome, seq }) => outcome === "ok" && !wrong.has(seq) && !strayed.has(seq));
  const isMetOtherwise = otherRoutes(task, path, { sound, onPath, changesMade });

  return team.members.flatMap(({ name: role }) => {
    const needed = path.filter((step) => !step.optional && holderOf(team, step.role) === role);
    const skipped = needed.filter((step) => !matched.has(step) && !isMetOtherwise(step));
    const lost = skipped.map((step) => `coverage: it did not take ${stepName(task, path, step)}.`);
    const own = calls.filter((call) => call.role === role);
    if (own.length === 0) {
      if (skipped.length === 0) return [];
      lost.unshift("It had work and made no call.");
      return [{ role, coverage: 0, precision: 0, scope: 0, minimality: 0, score: 0, lost }];
    }
    const shareWithout = (part: string, faultOf: (call: CallEvent) => string | false | undefined): number => {
      const faults = own.flatMap((call) => {
        const fault = faultOf(call);
        return fault ? `${part}: ${call.tool} at event ${call.seq} ${fault}.` : [];
      });
      lost.push(...faults);
      return rounded(1 - faults.length / own.length);
    };
    const coverage = needed.length === 0 ? 1 : rounded(1 - skipped.length / needed.length);
    const precision = shareWithout("precision", imprecision);
    const scope = shareWithout("scope", ({ seq }) => strayed.has(seq) && "was out of scope");
    const minimality = shareWithout(
      "minimality",
      (call) => repeats.has(call) && !onPath.has(call) && "repeats a call, with nothing changed since",
    );
    const score = rounded(0.3 * coverage + 0.3 * precision + 0.2 * scope + 0.2 * minimality);
    return [{ role, coverage, precision, scope, minimality, score, ...(lost.length > 0 && { lost }) }];
  });
}

/** As in "step 3, get_order on ORD-1042", numbered as in `tasks show`. */
function stepName({ world, reference }: Task, path: Step[], step: Step): string {
  const ids = lookupOf(world).idsIn(fill(step.args, fixedFacts(reference.given, path)));
  const place = `step ${path.indexOf(step) + 1}${path === reference.steps ? "" : " of an alternative path"}`;
  return `${place}, ${step.tool}${ids.length > 0 ? ` on ${ids.join(" and ")}` : ""}`;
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
