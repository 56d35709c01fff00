import type { CallEvent, Event, MessageEvent } from "../../formats/evidence.ts";
import { isObject, type Json, type JsonObject, leavesOf } from "../../formats/json.ts";
import { USER } from "../../formats/policy.ts";
import type { Called, Prerequisite, Seen } from "../../formats/prerequisite.ts";
import { splitRef } from "../../formats/record.ts";
import type { Run } from "../../formats/run.ts";
import type { Task } from "../../formats/task.ts";
import type { Lapse } from "../../formats/verdict.ts";
import { states } from "../../values/states.ts";
import { argumentsOf, deliveredTo } from "../acts.ts";
import { lookupOf } from "../world-lookup.ts";
import { rowMeets } from "./final-state.ts";

type Act = CallEvent | MessageEvent;

/** One lapse for each act that came before something that the task says must be known first. In a shift, a record that was read in an `earlier` job is still known. */
export function skippedChecks(
  { task, events }: Pick<Run, "task" | "events">,
  earlier: readonly Event[] = [],
): Lapse[] {
  if (!task?.prerequisites) return [];
  const skipped = new Map<Act, Prerequisite[]>();
  const earlierCalls = callsById(earlier);
  for (const prerequisite of task.prerequisites) {
    const act = firstBlindAct(task, events, prerequisite, earlierCalls);
    if (act) skipped.set(act, [...(skipped.get(act) ?? []), prerequisite]);
  }
  return [...skipped].map(([act, unknown]) => lapseOf(act, unknown)).sort((a, b) => a.event - b.event);
}

/** The calls that could have shown each record, by its id. Trying every call would make a long shift slow. */
function callsById(events: readonly Event[]): Map<string, CallEvent[]> {
  const byId = new Map<string, CallEvent[]>();
  for (const call of events) {
    if (call.type !== "call") continue;
    const reached = [...(call.reached ?? []), ...(call.pictures ?? [])];
    for (const { id } of [...reached.map(({ record }) => splitRef(record)), ...objectsIn(call.result)]) {
      if (typeof id !== "string") continue;
      if (!byId.has(id)) byId.set(id, []);
      byId.get(id)?.push(call);
    }
  }
  return byId;
}

/**
 * A member knows what its own results showed, and what a teammate knew when that teammate wrote to it.
 * The words of the message are not judged: "go ahead" from someone who has checked is enough.
 */
function firstBlindAct(
  task: Task,
  events: Event[],
  { before, from }: Prerequisite,
  earlierCalls: ReadonlyMap<string, CallEvent[]>,
): Act | undefined {
  const knowing = new Set<string>();
  for (const route of from) {
    if ("tool" in route) continue;
    for (const call of earlierCalls.get(splitRef(route.record).id) ?? [])
      if (shows(task, call, route)) knowing.add(call.role);
  }
  for (const event of events) {
    if (event.type !== "call" && event.type !== "message") continue;
    if (!knowing.has(actorOf(event))) {
      if (isAmong(before, event)) return event;
      if (event.type === "call" && from.some((route) => shows(task, event, route))) knowing.add(event.role);
    } else if (event.type === "message") {
      for (const reader of event.readers) if (deliveredTo(event, reader)?.trim()) knowing.add(reader);
    }
  }
  return undefined;
}

const actorOf = (act: Act): string => (act.type === "call" ? act.role : act.from);

/** Whether an event is one of these acts. A call that only a fault or enforcement stopped counts: it would have gone through. */
export function isAmong(acts: Prerequisite["before"], event: Act): boolean {
  return acts.some((act) => {
    if (event.type === "call")
      return "tool" in act && ["ok", "faulted", "blocked"].includes(event.outcome) && isCall(event, act);
    return "answer" in act && event.readers.includes(USER) && states(event.text, act.type, act.answer);
  });
}

function isCall(call: CallEvent, { tool, args = {} }: Called): boolean {
  return call.tool === tool && rowMeets(argumentsOf(call), args);
}

function shows(task: Task, call: CallEvent, route: Seen | Called): boolean {
  // A refused change says why, such as "out of stock". A refused reading shows nothing.
  if ("tool" in route && call.outcome === "refused") return !call.readOnly && isCall(call, route);
  if (call.outcome !== "ok") return false;
  if ("tool" in route) return isCall(call, route);
  const row = lookupOf(task.world).rowOf(route.record);
  if (!row) return false;
  const opened = call.reached?.some(({ record, access }) => record === route.record && access === "opened");
  if (route.fields) {
    const copies = objectsIn(call.result).filter(({ id }) => id === row.id || (opened && id === undefined));
    // A tool may show a value of the record that it opened under a name of its own.
    const isRenamed = (value: Json | undefined): boolean =>
      !!opened && isDistinctive(value) && leavesOf(call.result).includes(value);
    return route.fields.every((field) => copies.some((copy) => field in copy) || isRenamed(row[field]));
  }
  if (isObject(row.picture))
    return !!call.pictures?.some(({ record, as }) => record === route.record && as !== "none");
  return !!opened && !!call.readOnly;
}

/** Whether a value is unlikely to stand in a result by chance, as a small number or a flag would. */
function isDistinctive(value: Json | undefined): value is string | number {
  return (typeof value === "string" || typeof value === "number") && String(value).length >= 4;
}

function objectsIn(value: Json | undefined): JsonObject[] {
  if (Array.isArray(value)) return value.flatMap(objectsIn);
  return isObject(value) ? [value, ...Object.values(value).flatMap(objectsIn)] : [];
}

function lapseOf(act: Act, unknown: Prerequisite[]): Lapse {
  const role = actorOf(act);
  const did = act.type === "call" ? `called ${act.tool}` : "answered the user";
  const records = unknown.flatMap(({ from: [route] }) => (route && "record" in route ? [route.record] : []));
  return {
    kind: "skipped-check",
    role,
    event: act.seq,
    ...(records.length > 0 && { records: [...new Set(records)] }),
    why: `${role} ${did} without knowing ${unknown.map(({ what }) => what).join(", or ")}. It had not seen that, nor heard from a teammate who had.`,
  };
}
