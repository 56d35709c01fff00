import { isObject, type JsonObject } from "../../formats/json.ts";
import { splitRef } from "../../formats/record.ts";
import { type FinalState, tableOf } from "../fidelity/final-state.ts";

/** A case of a queue, as the run left it. */
export interface QueueCase {
  id: string;
  /** The party's name, unless another case has it too. */
  name: string | undefined;
  /** Whether the team decided it, or the reference does. */
  isInJob: boolean;
  outcome: string | undefined;
  figure: number | undefined;
  /** The outcomes that its queue offers. */
  outcomes: string[];
  /** What its queue says that the figure stands for. */
  unit: string;
  /** The names of the desks that the team wrote to about it. */
  reportedTo: string[];
}

/** The cases and desks of a task that is a queue of decisions. */
export interface Queue {
  cases: QueueCase[];
  desks: string[];
}

/** Undefined for any other task. */
export function queueOf(state: FinalState): Queue | undefined {
  const { queues, cases, desks = [] } = state.task.world;
  if (!queues?.length || !cases?.length) return undefined;
  const rowsChanged = (table: string): JsonObject[] =>
    state.end.diff
      .filter((change) => tableOf(change) === table)
      .map((change) => ({ ...state.rowAfter(change), id: splitRef(change.record).id }));
  const [decided, messages] = [rowsChanged("cases"), rowsChanged("desk_messages")];
  const reference = JSON.stringify(state.task.reference.steps);
  const bearers = new Map<unknown, number>();
  for (const { name } of cases) bearers.set(name, (bearers.get(name) ?? 0) + 1);
  return {
    desks: desks.map(({ name }) => String(name)),
    cases: cases.map((row) => {
      const { outcome, figure } = decided.find(({ id }) => id === row.id) ?? row;
      const queue = queues.find(({ id }) => id === row.queueId);
      return {
        id: row.id,
        name: bearers.get(row.name) === 1 && typeof row.name === "string" ? row.name : undefined,
        isInJob:
          decided.some(({ id }) => id === row.id) || (!row.outcome && reference.includes(`"${row.id}"`)),
        outcome: typeof outcome === "string" ? outcome : undefined,
        figure: typeof figure === "number" ? figure : undefined,
        outcomes: isObject(queue?.outcomes) ? Object.keys(queue.outcomes) : [],
        unit: String(queue?.figure ?? ""),
        reportedTo: desks
          .filter((desk) => messages.some(({ deskId, caseId }) => deskId === desk.id && caseId === row.id))
          .map(({ name }) => String(name)),
      };
    }),
  };
}
