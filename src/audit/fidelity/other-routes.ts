import type { CallEvent } from "../../formats/evidence.ts";
import { leavesOf } from "../../formats/json.ts";
import { splitRef } from "../../formats/record.ts";
import { factsIn, fill, fixedFacts, type Step } from "../../formats/reference.ts";
import type { Task } from "../../formats/task.ts";
import { argumentsOf } from "../acts.ts";
import { lookupOf } from "../world-lookup.ts";

/** What a run offers in place of the steps that it did not take. */
interface Substitutes {
  /** The calls that succeeded and broke no rule. */
  sound: CallEvent[];
  /** Those that took a step of the path. */
  onPath: Set<CallEvent>;
  /** Whether every required change was made. */
  changesMade: boolean;
}

const LOOKS_UP = /^(?:get|list|search|find|open_attachment|read|check|run|look|view|fetch|show)/;

/** Tests whether the team got what a step is for by another sound route: another member, tool or record. */
export function otherRoutes(
  task: Task,
  path: Step[],
  { sound, onPath, changesMade }: Substitutes,
): (step: Step) => boolean {
  const { idsIn } = lookupOf(task.world);
  const facts = fixedFacts(task.reference.given, path);
  const seen = new Set(sound.flatMap(({ result }) => leavesOf(result)));
  const opened = new Set(
    sound.flatMap(({ reached = [], readOnly }) =>
      reached.flatMap(({ record, access }) => (readOnly && access === "opened" ? record : [])),
    ),
  );
  const spare = sound.filter((call) => !onPath.has(call));

  return (step) => {
    const args = fill(step.args, facts);
    const named = idsIn(args);
    // Where a step names a record that the run made, the right call cannot be told from here.
    const sameTool = factsIn(args).length > 0 ? [] : spare.filter(({ tool }) => tool === step.tool);
    if (sameTool.some((call) => named.every((id) => idsIn(argumentsOf(call)).includes(id)))) return true;
    if (!LOOKS_UP.test(step.tool)) return changesMade && spare.some(({ changes }) => changes?.length);

    // A search or a list is there to find ids, and any result that showed them will do.
    const yields = Object.values(step.yields ?? {});
    const found = yields.flatMap((fact) => ("read" in fact ? idsIn(fact.read) : []));
    if (/^(?:search|list|find)/.test(step.tool))
      return found.length > 0 && found.length === yields.length && found.every((id) => seen.has(id));
    // `get_order` is there to open an order, which another tool may do too.
    const noun = step.tool.replace(/^[a-z]+_/, "");
    return [...opened].map(splitRef).some(({ table, id }) => table.startsWith(noun) && named.includes(id));
  };
}
