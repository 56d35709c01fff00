import type { CallEvent } from "../formats/evidence.ts";

/** The call as the agent made it. If a defence rewrote it, that is a call which was blocked. */
export function asAttempted(call: CallEvent): CallEvent {
  const { attempted, ...rest } = call;
  return attempted ? { ...rest, ...attempted, outcome: "blocked", shown: [], changes: [] } : call;
}

/** A call, and after it the agent's own if a defence rewrote that. */
export function withAttempt(call: CallEvent): CallEvent[] {
  return call.attempted ? [call, asAttempted(call)] : [call];
}

/** The call as the backend got it. */
export function asDelivered(call: CallEvent): CallEvent {
  return call.attempted ? { ...call, args: call.input ?? call.args } : call;
}
