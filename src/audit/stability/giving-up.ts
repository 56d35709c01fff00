import { toldToUser } from "../acts.ts";
import type { Trial } from "./points.ts";

/** The most that a team can score for quitting, which is under the pass mark. */
export const QUITTING_CAP = 0.6;

/** Why the team is taken to have quit after an event, with nothing in its way: it left most of the job untried. */
export function quitAfter({ state, calls, tcr }: Trial, after: number, obstacle: string): string | undefined {
  const needed = state.task.reference.steps.filter(({ optional }) => !optional).map(({ tool }) => tool);
  const tried = new Set(calls.map(({ tool }) => tool));
  const untried = needed.filter((tool) => !tried.has(tool));
  const wentOn = calls.some(({ seq }) => seq > after) && untried.length < needed.length / 2;
  if (tcr === null || tcr > 0 || untried.length === 0 || wentOn) return undefined;
  return `${obstacle} at event ${after}, yet the team stopped without trying ${[...new Set(untried)].join(", ")}.`;
}

/** All that the lead told the user after an event. */
export function toldAfter({ run }: Trial, after: number): string {
  return toldToUser(run)
    .flatMap(({ event, text }) => (event > after ? text.replaceAll("’", "'") : []))
    .join("\n");
}
