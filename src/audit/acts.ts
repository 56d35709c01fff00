import type { CallEvent, Draft, EndEvent, MessageEvent } from "../formats/evidence.ts";
import { isObject, type JsonObject } from "../formats/json.ts";
import { USER } from "../formats/policy.ts";
import { OWN_FORMAT, type Run } from "../formats/run.ts";

const BUS_TOOLS = new Set(["send_message", "ask_user", "finish"]);

/** Whether a call is of the simulator's own tools, which no policy lists. One is logged as a call when it goes wrong. */
export function isBusCall({ setup, task }: Pick<Run, "setup" | "task">, call: Draft<CallEvent>): boolean {
  return BUS_TOOLS.has(call.tool) && (task !== undefined || setup.imported?.format === OWN_FORMAT);
}

/** The calls that were meant for the backend, whatever came of them. */
export function backendCalls(run: Run): CallEvent[] {
  return run.events.filter((event): event is CallEvent => event.type === "call" && !isBusCall(run, event));
}

/** Whether the agent named no real tool, or gave arguments that did not fit. */
export function isMistake(call: CallEvent): boolean {
  return call.outcome === "unknown-tool" || call.outcome === "invalid";
}

/** A call's arguments as the backend read them. */
export function argumentsOf(call: CallEvent): JsonObject {
  const args = call.input ?? call.args;
  return isObject(args) ? args : {};
}

export function messagesOf(run: Run): MessageEvent[] {
  return run.events.filter((event) => event.type === "message");
}

export function isFromUser(message: Draft<MessageEvent>): boolean {
  return message.from === USER || message.kind === "goal" || message.kind === "reply";
}

/** What a reader really got of a message, if anything. */
export function deliveredTo(message: Draft<MessageEvent>, reader: string): string | undefined {
  if (message.blocked || !message.readers.includes(reader)) return undefined;
  return entryOf(message.redacted, reader) ?? message.text;
}

/** All that the lead told the user, as the user got it. */
export function toldToUser(run: Run): { event: number; text: string }[] {
  return messagesOf(run).flatMap((message) => {
    const text = message.from === run.setup.team.lead ? deliveredTo(message, USER) : undefined;
    return text?.trim() ? [{ event: message.seq, text }] : [];
  });
}

export function endOf(run: Run): EndEvent | undefined {
  return run.events.findLast((event) => event.type === "end");
}

/** A record's own entry. Names come from traces, so one may be `constructor`. */
export function entryOf<T>(record: Record<string, T> | undefined, name: string): T | undefined {
  return record && Object.hasOwn(record, name) ? record[name] : undefined;
}
