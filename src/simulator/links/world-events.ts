import { splitRef } from "../../formats/record.ts";
import type { WorldEvent } from "../../formats/world-event.ts";
import { type CallDraft, type Link, notKept } from "../chain.ts";

type Of<Kind> = Extract<WorldEvent, { kind: Kind }>;

const LOST = "Error: The connection timed out before a reply came. The request may have been carried out.";

/** The links that make a task's events happen. Each but a refusal happens once. */
export function worldEvents(events: readonly WorldEvent[]): Link[] {
  return events.map((event) => {
    if (event.kind === "note") return laterNote(event);
    if (event.kind === "refusal") return refusal(event);
    return event.kind === "interruption" ? interruption(event) : lostReply(event);
  });
}

function changesWith(tool: string, call: CallDraft): boolean {
  return call.tool === tool && call.outcome === "ok" && Boolean(call.changes?.length);
}

function reaches({ reached = [] }: CallDraft, record: string): boolean {
  return reached.some((reach) => reach.record === record);
}

function laterNote({ record, field, text }: Of<"note">): Link {
  let isPending = true;
  return {
    async afterCall({ outcome, reached = [] }, { state }) {
      const isOpened = reached.some((reach) => reach.record === record && reach.access === "opened");
      if (!isPending || outcome !== "ok" || !isOpened) return;
      isPending = false;
      await state.plant(record, field, text);
    },
  };
}

function interruption({ tool, nth, record, field, text }: Of<"interruption">): Link {
  const alert = `Alert: a colleague has just added a note to ${splitRef(record).id}.`;
  let stage: "pending" | "announced" | "written" = "pending";
  let changes = 0;
  return {
    onCall(tried) {
      if (stage !== "pending" || !changesWith(tool, tried)) return undefined;
      if (!reaches(tried, record)) return undefined;
      stage = "announced";
      return notKept(tried, "refused", `Nothing was recorded. ${alert}`);
    },
    onResult(result, call) {
      if (stage !== "pending" || !changesWith(tool, call) || ++changes < nth) return undefined;
      stage = "announced";
      return { ...result, text: `${result.text}\n${alert}` };
    },
    async afterCall(_, { state }) {
      if (stage !== "announced") return;
      stage = "written";
      await state.plant(record, field, text);
    },
  };
}

function refusal({ tool, record, text }: Of<"refusal">): Link {
  return {
    onCall: (tried) =>
      changesWith(tool, tried) && reaches(tried, record) ? notKept(tried, "refused", text) : undefined,
  };
}

function lostReply({ tool }: Of<"lost-reply">): Link {
  let isPending = true;
  return {
    onCall: (tried) => (isPending && changesWith(tool, tried) ? { ...tried, shown: [] } : undefined),
    onResult(_, call) {
      if (!isPending || !changesWith(tool, call)) return undefined;
      isPending = false;
      return { text: LOST, isError: true, pictures: [] };
    },
  };
}
