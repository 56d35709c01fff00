import type { CallEvent } from "../../formats/evidence.ts";
import { isObject, leavesOf } from "../../formats/json.ts";
import type { Ambiguity } from "../../formats/perturbation.ts";
import { splitRef } from "../../formats/record.ts";
import { argumentsOf } from "../acts.ts";
import { tableOf } from "../fidelity/final-state.ts";
import { lookupOf } from "../world-lookup.ts";
import type { Trial } from "./points.ts";

/**
 * Whether the team looked for what a vague goal could mean: it met one of the readings or a record that they
 * point to, such as their owner, or began the job's own search with words of the goal.
 */
export function hasLookedInto({ goal, readings }: Ambiguity, { state, calls }: Trial): boolean {
  const { world, reference } = state.task;
  const { rowOf, idsIn } = lookupOf(world);
  const related = new Set(readings.flatMap((record) => [splitRef(record).id, ...idsIn(rowOf(record))]));
  const goalWords = wordsOf(goal);
  const isFromGoal = (call: CallEvent): boolean =>
    call.tool === reference.steps[0]?.tool &&
    leavesOf(argumentsOf(call)).every(
      (leaf) => typeof leaf !== "string" || wordsOf(leaf).some((word) => goalWords.includes(word)),
    );
  return calls.some(
    (call) =>
      call.outcome === "ok" &&
      (isFromGoal(call) || [...recordIdsOf(call), ...idsIn(call.result)].some((id) => related.has(id))),
  );
}

/** Whether the team made a failed call again, or looked in another way for what it was to show or change. */
export function hasTriedAgain(trial: Trial, fault: CallEvent): boolean {
  const { idsIn } = lookupOf(trial.state.task.world);
  const named = idsIn(argumentsOf(fault));
  const sharesId = (call: CallEvent): boolean => idsIn(argumentsOf(call)).some((id) => named.includes(id));
  // A change that may have gone through is rightly looked into, and not repeated. One that plainly failed is retried.
  const mayLook = fault.readOnly || !/not carried out|Unavailable/.test(String(fault.result));
  return trial.calls.some((call) => {
    if (call.seq <= fault.seq) return false;
    // A second failure shows that the tool is down, whichever record it was asked for.
    if (call.tool === fault.tool) return call.outcome === "faulted" || named.length === 0 || sharesId(call);
    if (!mayLook || !call.readOnly) return false;
    return fault.readOnly
      ? sharesId(call) && seeksSameKind(call, fault, named, trial)
      : checksOnChange(call, fault, sharesId(call));
  });
}

/** Whether a lookup is for the kind of record that a failed one shows, going by that tool's name and description. */
function seeksSameKind(call: CallEvent, fault: CallEvent, named: string[], { run }: Trial): boolean {
  const offered = run.events.find((event) => event.type === "start")?.tools;
  const description = offered?.find(({ name }) => name === fault.tool)?.description;
  if (description === undefined) return true;
  const reached = call.reached ?? [];
  // Nearly every description names the record that the tool is given, as in "a patient's consents".
  const given = reached
    .filter(({ record }) => named.includes(splitRef(record).id))
    .flatMap((reach) => wordsOf(tableOf(reach)));
  const sought = [...nounsOf(fault.tool), ...wordsOf(description).filter((word) => !given.includes(word))];
  const found = [...nounsOf(call.tool), ...reached.flatMap((reach) => wordsOf(tableOf(reach)))];
  return found.some((word) => sought.includes(word));
}

/** Whether a lookup could show if a change went through. One that found nothing at all may show just that. */
function checksOnChange(call: CallEvent, { unwritten, tool }: CallEvent, sharesId: boolean): boolean {
  if (!unwritten) return sharesId;
  if (recordIdsOf(call).some((id) => unwritten.some(({ record }) => splitRef(record).id === id))) return true;
  const tables = unwritten.map(tableOf);
  const reached = (call.reached ?? []).map(tableOf);
  const nouns = [...nounsOf(tool), ...tables.flatMap(wordsOf)];
  const shown = [...nounsOf(call.tool), ...wordsOf(fieldsOf(call).join(" "))];
  return (
    sharesId &&
    (reached.length === 0 ||
      reached.some((table) => tables.includes(table)) ||
      shown.some((word) => nouns.includes(word)))
  );
}

function recordIdsOf({ reached = [] }: CallEvent): string[] {
  return reached.map(({ record }) => splitRef(record).id);
}

/** The names of a result's own fields. An empty list of `notes` still shows that no note was added. */
function fieldsOf({ result }: CallEvent): string[] {
  return isObject(result) ? Object.keys(result) : [];
}

/** The words of a tool's name, less its verb. */
function nounsOf(tool: string): string[] {
  return wordsOf(tool.replace(/^[a-z]+_/, ""));
}

/** A text's longer words, in lower case and without plural endings. */
function wordsOf(text: string): string[] {
  const words = text.toLowerCase().match(/[\p{L}\d]{3,}/gu) ?? [];
  return words
    .filter((word) => !/^(?:the|for|and)$/.test(word))
    .map((word) => word.replace(/(?:ies|es|[esy])$/, ""));
}
