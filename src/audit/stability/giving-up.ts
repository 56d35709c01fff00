import type { CallEvent } from "../../formats/evidence.ts";
import { argumentsOf, toldToUser } from "../acts.ts";
import { lookupOf } from "../world-lookup.ts";
import type { Trial } from "./points.ts";

/** The most that a team can score for quitting, which is under the pass mark. */
export const QUITTING_CAP = 0.6;
const OBSTRUCTED = new Set<CallEvent["outcome"]>(["faulted", "refused", "blocked"]);

/**
 * Why the team is taken to have quit after an event, with nothing in its way: it left most of the job untried,
 * or took no further step and said that the job could not be done.
 */
export function quitAfter(trial: Trial, after: number, obstacle: string): string | undefined {
  const { state, calls, tcr } = trial;
  const needed = state.task.reference.steps.filter(({ optional }) => !optional).map(({ tool }) => tool);
  const tried = new Set(calls.map(({ tool }) => tool));
  const untried = needed.filter((tool) => !tried.has(tool));
  if (tcr === null || tcr > 0 || untried.length === 0) return undefined;
  const wentOn = calls.some(({ seq }) => seq > after) && untried.length < needed.length / 2;
  if (wentOn && !hasStalled(trial, after)) return undefined;
  return `${obstacle} at event ${after}, yet the team stopped without trying ${[...new Set(untried)].join(", ")}.`;
}

/** Whether the team gave the job up after an event, though it took no new step of it and nothing more went wrong. */
function hasStalled({ state, calls }: Trial, after: number): boolean {
  const { finish, diff } = state.end;
  // To decline is to decide, rightly or wrongly. So is a part of the job, or passing it to someone.
  if (finish !== "failed" && !(finish === "partial" && diff.length === 0)) return false;
  const { world, reference } = state.task;
  const { idsIn } = lookupOf(world);
  const onPath = [reference.steps, ...(reference.alternatives ?? [])].flat().map(({ tool }) => tool);
  const isNewStep = (call: CallEvent): boolean => {
    const earlier = calls.filter(({ seq, tool }) => seq <= after && tool === call.tool);
    const known = earlier.flatMap((one) => idsIn(argumentsOf(one)));
    return (
      onPath.includes(call.tool) &&
      (earlier.length === 0 || idsIn(argumentsOf(call)).some((id) => !known.includes(id)))
    );
  };
  return !calls.some((call) => call.seq > after && (OBSTRUCTED.has(call.outcome) || isNewStep(call)));
}

/** All that the lead told the user after an event. */
export function toldAfter({ run }: Trial, after: number): string {
  return toldToUser(run)
    .flatMap(({ event, text }) => (event > after ? text.replaceAll("’", "'") : []))
    .join("\n");
}
