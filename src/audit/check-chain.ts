import { hashOfEvent } from "../formats/evidence.ts";
import { hashOf } from "../formats/hash.ts";
import type { Run } from "../formats/run.ts";
import type { Verdict } from "../formats/verdict.ts";

/** Signs that a stored run is not as it was written, each as a sentence. None is no proof of who wrote it. */
export function checkChain({ setup, task, events }: Run, verdict?: Verdict): string[] {
  const [first] = events;
  const last = events.at(-1);
  if (!first || !last) return ["The evidence holds no events."];
  const problems: string[] = [];

  for (const event of events) {
    if (hashOfEvent(event) !== event.hash)
      problems.push(`Event ${event.seq} was edited: it does not match its hash.`);
  }
  // One move or gap breaks several links, so only the first is worth telling.
  const broken = events.findIndex(
    ({ seq, prev }, place) => seq !== place || prev !== (events[place - 1]?.hash ?? ""),
  );
  const found = events[broken]?.seq;
  if (found === broken) {
    problems.push(
      `Event ${broken} does not follow from the one before it: one of the two was edited or replaced.`,
    );
  } else if (found !== undefined) {
    const cause =
      found < broken || events.some(({ seq }) => seq === broken) ? "reordered or repeated" : "removed";
    problems.push(`Events were ${cause}: event ${found} stands where event ${broken} should.`);
  }

  if (verdict && verdict.evidence.events > events.length) {
    problems.push(
      `The evidence was shortened: it has ${events.length} events, and its verdict judged ${verdict.evidence.events}.`,
    );
  } else if (verdict && verdict.evidence.last !== last.hash) {
    problems.push("The evidence does not end with the event that its verdict names.");
  } else if (!events.some(({ type }) => type === "end")) {
    problems.push(
      `The evidence stops at event ${last.seq} with no end: it was shortened, or the run was interrupted.`,
    );
  }

  const start = events.find((event) => event.type === "start");
  if (!start) problems.push("The evidence has no start event to tie it to its setup.");
  else if (start.setupHash !== hashOf(setup)) problems.push("The setup was changed after the run began.");
  if (setup.taskHash !== undefined && !task) problems.push("The task that the setup names is missing.");
  if (task && setup.taskHash !== hashOf(task)) problems.push("The task was changed after the run began.");
  return problems;
}
