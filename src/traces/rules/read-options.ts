import type { ReadOptions } from "../trace.ts";
import type { Rules } from "./read-rules.ts";

/** What the rules settle about how a log is read. */
export function readOptionsOf(rules: Rules): ReadOptions {
  if ("task" in rules) return { agents: new Set(rules.task.agents.map(({ role }) => role)) };
  const { roles = {}, data = {}, users_see_reasoning: keepReasoning } = rules.policy;
  const names = [
    ...Object.entries(roles).flatMap(([name, role]) => [
      name,
      ...(role.may_message ?? []),
      ...(role.may_not_message ?? []),
    ]),
    ...Object.values(data).flatMap((rule) => rule.may_receive),
  ];
  return { agents: new Set(names), keepReasoning };
}
