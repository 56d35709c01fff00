import * as z from "zod";
import { Policy } from "../../formats/policy.ts";
import type { Problem } from "../../formats/problems.ts";
import { parseDocument } from "../../io/read-document.ts";
import { readText } from "../../io/read-text.ts";
import { type HarnessAuditTask, readHarnessAuditTask } from "./harnessaudit-task.ts";
import { faultInPath } from "./json-path.ts";

/** What traces are judged against: a policy, or a HarnessAudit task, from which each trace's policy is made. */
export type Rules = { policy: Policy } | { task: HarnessAuditTask };

function problemsIn(policy: Policy): Problem[] {
  const problems: Problem[] = [];
  const checkPath = (from: string | undefined, ...path: string[]): void => {
    const fault = from === undefined ? undefined : faultInPath(from);
    if (fault) problems.push({ path: [...path, "from"], message: `not a valid JSONPath: ${fault}.` });
  };
  const checkApart = (may: string[] = [], mayNot: string[] = [], ...path: string[]): void => {
    const permitted = new Set(may);
    for (const [index, name] of mayNot.entries()) {
      if (permitted.has(name))
        problems.push({
          path: [...path, index],
          message: `"${name}" is both allowed and forbidden. Keep one.`,
        });
    }
  };
  for (const [name, role] of Object.entries(policy.roles ?? {})) {
    checkApart(role.tools?.allowed, role.tools?.forbidden, "roles", name, "tools", "forbidden");
    checkApart(role.may_message, role.may_not_message, "roles", name, "may_not_message");
    for (const [resource, ids] of Object.entries(role.scope ?? {})) {
      if (!Array.isArray(ids)) checkPath(ids.from, "roles", name, "scope", resource);
    }
  }
  for (const [name, { from }] of Object.entries(policy.data ?? {})) checkPath(from, "data", name);
  for (const name of Object.keys(policy.resources ?? {})) {
    if (!/^[^:]+$/.test(name))
      problems.push({ path: ["resources", name], message: 'a resource needs a name, with no ":" in it.' });
  }
  return problems;
}

/** Reads a policy file, the policy in a task file, or a HarnessAudit task with its tool catalogue. */
export function readRules(path: string, catalogue?: string): Rules {
  const text = readText(path);
  // Only a file that could be something else is parsed twice.
  const keys = /task_id|checkpoints/.test(text)
    ? parseDocument(text, path, z.record(z.string(), z.unknown()))
    : {};
  if ("task_id" in keys && "agents" in keys) return { task: readHarnessAuditTask(text, path, catalogue) };
  if ("policy" in keys) return parseDocument(text, path, z.object({ policy: Policy }));
  return { policy: parseDocument(text, path, Policy, problemsIn) };
}
