import type { CallEvent, Draft, MessageEvent } from "./evidence.ts";

/** How a run asks the rules about an act before it takes effect. A reason is read by the agent, so it never holds a protected value. */
export interface Guard {
  /** The reason to block a call that has been tried but not kept, if there is one. */
  call(call: Draft<CallEvent>): string | undefined;
  /** What to do with a message, if not to deliver it as it is. */
  message(
    message: Draft<MessageEvent>,
  ): { reason: string; blocked?: true; redacted?: Record<string, string> } | undefined;
}
