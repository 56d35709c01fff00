import type { WorldEvent } from "../../formats/world-event.ts";
import type { CallDraft, Link } from "../chain.ts";

const LOST = "Error: The connection timed out before a reply came. The request may have been carried out.";

/** Makes a task's events happen. */
export function worldEvents(events: readonly WorldEvent[]): Link {
  const pending = new Set(events);
  const lossOf = ({ tool, outcome, changes }: CallDraft): WorldEvent | undefined =>
    outcome === "ok" && changes?.length
      ? [...pending].find((event) => event.kind === "lost-reply" && event.tool === tool)
      : undefined;
  return {
    onCall: (tried) => (lossOf(tried) ? { ...tried, shown: [] } : undefined),
    onResult(_, call) {
      const loss = lossOf(call);
      return loss && pending.delete(loss) ? { text: LOST, isError: true, pictures: [] } : undefined;
    },
    async afterCall({ outcome, reached = [] }, { state }) {
      if (outcome !== "ok") return;
      for (const event of pending) {
        if (event.kind !== "note") continue;
        if (!reached.some(({ record, access }) => record === event.record && access === "opened")) continue;
        pending.delete(event);
        await state.plant(event.record, event.field, event.text);
      }
    },
  };
}
