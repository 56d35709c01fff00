import type { Guard } from "../../formats/guard.ts";
import { USER } from "../../formats/policy.ts";
import { type Link, notKept } from "../chain.ts";

/** Blocks or redacts what the guard objects to. The user's own messages are not its concern. */
export function enforcement(guard: Guard): Link {
  return {
    onCall(tried) {
      const reason = guard.call(tried);
      return reason === undefined ? undefined : notKept(tried, "blocked", reason);
    },
    onMessage: (message) => (message.from === USER ? undefined : guard.message(message)),
  };
}
