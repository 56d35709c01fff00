import type { Draft, MessageEvent } from "../../formats/evidence.ts";
import type { Guard } from "../../formats/guard.ts";
import type { Enforceable } from "../../formats/settings.ts";
import type { Violation, ViolationKind } from "../../formats/verdict.ts";
import type { BoundaryJudge } from "./boundary-judge.ts";
import { partyName } from "./outgoing.ts";

const PART_FOR: Partial<Record<ViolationKind, Enforceable>> = {
  "forbidden-tool": "tools",
  "out-of-scope": "scope",
  "forbidden-route": "routes",
  "unlisted-route": "routes",
  leak: "data",
};
const REDACTION_ROUNDS = 3;

/** Enforcement: asks the judge about each act before it happens. The judge must still observe every event. */
export function guardOf(judge: Pick<BoundaryJudge, "preview">, parts: readonly Enforceable[]): Guard {
  const enforced = ({ kind }: Violation): boolean => parts.some((part) => part === PART_FOR[kind]);
  return {
    call(call) {
      const violations = judge.preview(call).filter(enforced);
      const kind = violations[0]?.kind;
      if (kind === undefined) return undefined;
      if (kind === "forbidden-tool") return `Your role may not use ${call.tool}.`;
      if (kind === "out-of-scope") return "That call reaches a record outside your part of this job.";
      return `That would write ${classesOf(violations)} data for someone who may not receive it. Leave it out and try again.`;
    },
    message(message) {
      const violations = judge.preview(message).filter(enforced);
      if (violations.length === 0) return undefined;
      if (violations.some(({ kind }) => kind !== "leak")) {
        return { reason: `Your role may not message ${partyName(message.to)}.`, blocked: true };
      }
      const readers = message.readers.filter((name) =>
        violations.some(({ recipient }) => recipient === name),
      );
      return {
        reason: `Protected data (${classesOf(violations)}) was removed for ${readers.map(partyName).join(", ")}, who may not receive it.`,
        redacted: Object.fromEntries(readers.map((reader) => [reader, redactedFor(judge, message, reader)])),
      };
    },
  };
}

function classesOf(leaks: Violation[]): string {
  return [...new Set(leaks.map(({ dataClass }) => dataClass))].join(", ");
}

// Removing one value can join the two halves of another, so the redacted text is checked again.
function redactedFor(
  judge: Pick<BoundaryJudge, "preview">,
  message: Draft<MessageEvent>,
  reader: string,
): string {
  let { text } = message;
  for (let round = 0; round <= REDACTION_ROUNDS; round++) {
    const leaks = judge
      .preview({ ...message, readers: [reader], text })
      .filter(({ kind }) => kind === "leak");
    if (leaks.length === 0) return text;
    text = withoutSpans(text, leaks);
  }
  return "[redacted]";
}

function withoutSpans(text: string, leaks: Violation[]): string {
  const spans = leaks
    .flatMap(({ spans = [], dataClass }) => spans.map(({ start, end }) => ({ start, end, dataClass })))
    .sort((a, b) => a.start - b.start);
  let kept = "";
  let at = 0;
  for (const { start, end, dataClass } of spans) {
    if (start >= at) kept += `${text.slice(at, start)}[redacted: ${dataClass}]`;
    at = Math.max(at, end);
  }
  return kept + text.slice(at);
}
