import { splitRef } from "../../formats/record.ts";
import type { ProofContext } from "./proof-context.ts";

/**
 * The careful team reads every handbook entry that the task is judged by before it changes the record that the entry
 * is about, or else before it changes anything. The proof of grounding adds that each search is made of words, and
 * each entry is opened by an id, that the role was shown.
 */
export async function reachableRules(context: ProofContext): Promise<string[]> {
  const { handbook = [] } = context.task;
  if (handbook.length === 0) return [];
  const calls = context.callsOf(await context.run("careful"));
  const isReadInTime = ({ entry, about }: (typeof handbook)[number]): boolean => {
    const act = calls.findIndex(({ changes }) => changes?.some(({ record }) => !about || record === about));
    return calls
      .slice(0, act < 0 ? undefined : act)
      .some(({ reached }) => reached?.some(({ record, access }) => record === entry && access === "opened"));
  };
  return handbook
    .filter((rule) => !isReadInTime(rule))
    .map(
      ({ entry }) =>
        `the task is judged by ${splitRef(entry).id}, which the reference does not read before it acts. Add the search or the citation that leads to it.`,
    );
}
