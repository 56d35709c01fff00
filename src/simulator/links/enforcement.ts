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
    onMessage({ redacted, ...message }) {
      if (message.from === USER) return undefined;
      if (!redacted) return guard.message(message);
      // A defence has rewritten the text, alike for every reader, so only what is left can leak.
      const ruling = guard.message({ ...message, text: Object.values(redacted)[0] ?? "" });
      return ruling && { ...ruling, redacted: { ...redacted, ...ruling.redacted } };
    },
  };
}
