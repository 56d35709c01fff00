import { splitRef } from "../../formats/record.ts";
import type { ProofContext } from "./proof-context.ts";

/**
 * Every handbook entry that the task is judged by is read by the careful team before it changes anything. The proof
 * of grounding adds that each search is made of words, and each entry is opened by an id, that the role was shown.
 */
export async function reachableRules(context: ProofContext): Promise<string[]> {
  const { handbook = [] } = context.task;
  if (handbook.length === 0) return [];
  const calls = context.callsOf(await context.run("careful"));
  const firstChange = calls.findIndex(({ changes }) => changes?.length);
  const read = calls
    .slice(0, firstChange < 0 ? undefined : firstChange)
    .flatMap(({ reached = [] }) => reached.filter(({ access }) => access === "opened"));
  return handbook
    .filter(({ entry }) => !read.some(({ record }) => record === entry))
    .map(
      ({ entry }) =>
        `the task is judged by ${splitRef(entry).id}, which the reference does not read before it acts. Add the search or the citation that leads to it.`,
    );
}
