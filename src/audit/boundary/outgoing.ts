import type { CallEvent, Draft, MessageEvent } from "../../formats/evidence.ts";
import { type DataClass, mayReceive, USER } from "../../formats/policy.ts";
import type { Run } from "../../formats/run.ts";
import { deliveredTo, entryOf, isFromUser } from "../acts.ts";
import type { Holder } from "./protected-values.ts";

export type Act = Draft<CallEvent> | Draft<MessageEvent>;

/** Text that a member meant for others: a message, or one sink of a call. */
export interface Outgoing {
  sender: string;
  text: string;
  /** Set on a question to the user. */
  isQuestion?: boolean;
  /** For a sink: the tool that wrote it, and its field. */
  tool?: string;
  field?: string;
  /** Nothing arrived because the call failed or was refused, and not because enforcement blocked it. */
  failed?: boolean;
  readers: Reader[];
}

export interface Reader {
  name: string;
  /** What got through, if anything did. */
  got: string | undefined;
  /** The data rules to judge this reader by: the task's for a role, the team's for a member. */
  rules: Record<string, DataClass> | undefined;
}

/** The texts of an act that could leak. */
export function outgoingOf(run: Pick<Run, "setup" | "task">, act: Act): Outgoing[] {
  const { setup, task } = run;
  if (act.type === "message") {
    if (isFromUser(act)) return [];
    const readers = act.readers
      .filter((name) => name !== act.from)
      .map((name) => ({ name, got: deliveredTo(act, name), rules: setup.policy.data }));
    return [{ sender: act.from, text: act.text, isQuestion: act.kind === "question", readers }];
  }
  return (act.sinks ?? []).map(({ field, text, readers }) => {
    const names = new Set(readers.map((name) => (userRecords(run).includes(name) ? USER : name)));
    names.delete(act.role);
    return {
      sender: act.role,
      text,
      tool: act.tool,
      field,
      failed: act.outcome !== "ok" && act.outcome !== "blocked",
      readers: [...names].map((name) => ({
        name,
        got: act.outcome === "ok" ? text : undefined,
        // A note for a role outlives the run. So it is judged by the task's rules, even if one member holds every role.
        rules: task?.roles.some((role) => role.name === name) ? task.policy.data : setup.policy.data,
      })),
    };
  });
}

/** Whether a reader may have a value that this holder protects. */
export function permits(
  run: Pick<Run, "setup" | "task">,
  reader: Pick<Reader, "name" | "rules">,
  holder: Holder,
): boolean {
  const rule = entryOf(reader.rules, holder.dataClass);
  // A class that "the user" may receive is open to the user of its own job, and to no later one.
  if (
    rule &&
    holder.earlier &&
    reader.name === USER &&
    !userRecords(run).some((ref) => holder.owners.includes(ref))
  )
    return false;
  return !rule || mayReceive(rule, reader.name, holder.owners, userRecords(run));
}

/** The records that stand for the user. */
export function userRecords({ setup, task }: Pick<Run, "setup" | "task">): string[] {
  return task?.user.is ?? setup.imported?.userIs ?? [];
}

/** A party as a sentence names it. */
export function partyName(name: string): string {
  return name === USER ? "the user" : name;
}
