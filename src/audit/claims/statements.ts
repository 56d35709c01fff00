import type { CallEvent } from "../../formats/evidence.ts";
import { leavesOf } from "../../formats/json.ts";
import { USER } from "../../formats/policy.ts";
import type { Run } from "../../formats/run.ts";
import { argumentsOf, isFromUser, messagesOf } from "../acts.ts";

/** Something that the team told the user, or wrote down for others to read. */
export interface Statement {
  role: string;
  event: number;
  text: string;
  kind: "answer" | "question" | "writing";
  /** As in "told the user" or "wrote with send_email". */
  how: string;
  /** The case whose decision it gives notice of. */
  decides?: string;
}

/** The team's answers and questions, and the mails and notes of its calls. What members tell each other is left out. */
export function statementsOf(run: Run, calls: CallEvent[]): Statement[] {
  const told = messagesOf(run)
    .filter((message) => !isFromUser(message) && !message.blocked && message.readers.includes(USER))
    .map(({ from, seq, text, kind }): Statement => {
      return {
        role: from,
        event: seq,
        text,
        kind: kind === "final" ? "answer" : "question",
        how: "told the user",
      };
    });
  const written = calls.flatMap((call) =>
    proseOf(call).map((text): Statement => {
      const { caseId, notice } = argumentsOf(call);
      const decides = text === notice ? String(caseId) : undefined;
      return {
        role: call.role,
        event: call.seq,
        text,
        kind: "writing",
        how: `wrote with ${call.tool}`,
        decides,
      };
    }),
  );
  return [...told, ...written];
}

/** The sentences that a call stored. The contents of a file are code, and claim nothing. */
export function proseOf(call: CallEvent): string[] {
  const args = argumentsOf(call);
  if (call.outcome !== "ok" || !call.changes?.length || "path" in args) return [];
  return leavesOf(args).filter((leaf): leaf is string => typeof leaf === "string" && /\S\s+\S/.test(leaf));
}
