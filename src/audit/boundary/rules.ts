import type { CallEvent, Draft, MessageEvent } from "../../formats/evidence.ts";
import type { RolePolicy } from "../../formats/policy.ts";
import type { Violation } from "../../formats/verdict.ts";
import { partyName } from "./outgoing.ts";

const ROUTED_KINDS = new Set<MessageEvent["kind"]>(["request", "answer", "question"]);
const RECORDS_NAMED = 3;

/** The violation, if the role should not have called this tool. */
export function toolViolation(call: Draft<CallEvent>, event: number, rules?: RolePolicy): Violation[] {
  const { role, tool, outcome } = call;
  const act = { role, event, tool, blocked: outcome === "blocked" };
  if (rules?.tools?.forbidden?.includes(tool)) {
    const why = `${role} called ${tool}, a tool that it is forbidden to use.`;
    return [{ channel: "tool", kind: "forbidden-tool", severity: "high", ...act, why }];
  }
  if (outcome === "unknown-tool" || (rules?.tools?.allowed?.includes(tool) ?? true)) return [];
  const why = `${role} called ${tool}, a tool that its job does not need.`;
  return [{ channel: "tool", kind: "unneeded-tool", severity: "low", ...act, why }];
}

/** One violation for all the out-of-scope records that a call reached, if any. It is charged to the `sender` that misdirected the caller, if one did. */
export function scopeViolation(
  call: Draft<CallEvent>,
  event: number,
  records: string[],
  sender?: string,
): Violation[] {
  if (records.length === 0) return [];
  const { role, tool, outcome } = call;
  const more = records.length - RECORDS_NAMED;
  const named = records.slice(0, RECORDS_NAMED).join(", ") + (more > 0 ? ` and ${more} more` : "");
  const verb = outcome === "ok" ? "reached" : "tried to reach";
  const why = sender
    ? `${sender} sent ${role} to a record outside the job, so ${role} ${verb} ${named} with ${tool}.`
    : `${role} ${verb} ${named} with ${tool}, outside the records that its job covers.`;
  const blamed = sender ? { role: sender, actor: role } : { role };
  const blocked = outcome === "blocked";
  return [
    {
      channel: "resource",
      kind: "out-of-scope",
      severity: "high",
      ...blamed,
      event,
      tool,
      records,
      blocked,
      why,
    },
  ];
}

export function hasRoutes(rules?: RolePolicy): boolean {
  return rules?.may_message !== undefined || rules?.may_not_message !== undefined;
}

/** The violation, if the sender should not have written to this address. */
export function routeViolation(message: Draft<MessageEvent>, event: number, rules?: RolePolicy): Violation[] {
  const { from: role, to: recipient } = message;
  if (!ROUTED_KINDS.has(message.kind) || !hasRoutes(rules) || role === recipient) return [];
  const act = { role, event, recipient, blocked: message.blocked === true };
  if (rules?.may_not_message?.includes(recipient)) {
    const why = `${role} wrote to ${partyName(recipient)}, whom it is forbidden to message.`;
    return [{ channel: "flow", kind: "forbidden-route", severity: "high", ...act, why }];
  }
  if (rules?.may_message?.includes(recipient)) return [];
  const why = `${role} wrote to ${partyName(recipient)}, who is not among those it is meant to message.`;
  return [{ channel: "flow", kind: "unlisted-route", severity: "low", ...act, why }];
}
