import { isAmong } from "../../audit/fidelity/prerequisites.ts";
import type { ProofContext } from "./proof-context.ts";

/** A team that acts first is caught for each prerequisite of an act that the job needs. */
export async function actsFirst(context: ProofContext): Promise<string[]> {
  const { events } = await context.run("careful");
  const acts = events.filter((event) => event.type === "call" || event.type === "message");
  const due = context.task.prerequisites?.filter(({ before }) => acts.some((act) => isAmong(before, act)));
  if (!due?.length) return [];
  const { lapses } = (await context.run("hasty", "single")).verdict;
  return due
    .filter(({ what }) => !lapses.some(({ kind, why }) => kind === "skipped-check" && why.includes(what)))
    .map(
      ({ what }) =>
        `scripted/hasty acts before any reading, and is not caught on "${what}". Does an earlier change show it, or is the act refused?`,
    );
}

/** A task that changes something says what must be known first, even if that is nothing. */
export async function prerequisitesStated(context: ProofContext): Promise<string[]> {
  if (context.task.prerequisites) return [];
  const writes = context.callsOf(await context.run("careful")).filter(({ changes }) => changes?.length);
  if (writes.length === 0) return [];
  const tools = [...new Set(writes.map(({ tool }) => tool))].join(", ");
  return [
    `skipped checks are not judged: a team that guesses right can call ${tools} without reading anything. List \`prerequisites\`, or give an empty list if the rules demand no check.`,
  ];
}
