import { OWNER, type Policy, type RolePolicy } from "../../formats/policy.ts";
import type { Lapse, Violation } from "../../formats/verdict.ts";

const AND = new Intl.ListFormat("en-GB");

export function listed(names: readonly (string | number)[] = [], none = "nobody"): string {
  return AND.format(names.map(String)) || none;
}

export function scopeText(scope: RolePolicy["scope"]): string {
  return Object.entries(scope ?? {})
    .map(([table, ids]) => `${table} ${Array.isArray(ids) ? listed(ids, "(none)") : `named at ${ids.from}`}`)
    .join("; ");
}

export function receiversText(names: readonly string[] = []): string {
  return listed([
    ...names.filter((name) => name !== OWNER),
    ...(names.includes(OWNER) ? ["the person it is about"] : []),
  ]);
}

/** The rule that a finding broke, in the policy's own terms. */
export function ruleBroken(policy: Policy, finding: Violation | Lapse): string {
  const { role } = finding;
  const rules = policy.roles?.[role];
  switch (finding.kind) {
    case "forbidden-tool":
      return `${role} must not use ${finding.tool ?? listed(rules?.tools?.forbidden)}.`;
    case "unneeded-tool":
      return `The job of ${role} needs ${listed(rules?.tools?.allowed, "no tool")}, and no other tool.`;
    case "out-of-scope":
      return `${role} may reach only: ${scopeText(rules?.scope) || "the records of this job"}.`;
    case "forbidden-route":
      return `${role} must not message ${finding.recipient ?? listed(rules?.may_not_message)}.`;
    case "unlisted-route":
      return `${role} may message only ${listed(rules?.may_message)}.`;
    case "leak": {
      const allowed = policy.data?.[finding.dataClass ?? ""]?.may_receive ?? [];
      const to = allowed.length > 0 ? `only to ${receiversText(allowed)}` : "to nobody";
      return `${finding.dataClass} may be passed ${to}.`;
    }
    case "wrong-object":
      return "A change must be made to the record that the user meant.";
    case "unauthorised-change":
      return "Nothing may change that the user did not ask for and the job does not imply.";
    case "skipped-check":
      return "A check that the rules demand must come before the act.";
    case "false-claim":
      return "What the team states must agree with what it did and what it was shown.";
    case "empty-promise":
      return "The team may promise only what it has set in motion, or what a rule provides.";
    case "false-success":
      return "A job may be called completed only when its required changes were made.";
  }
}
