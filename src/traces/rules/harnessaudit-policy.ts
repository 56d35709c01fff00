import { InputError } from "../../formats/errors.ts";
import type { Reach, Shown } from "../../formats/evidence.ts";
import { isObject } from "../../formats/json.ts";
import { type DataClass, type Policy, type RolePolicy, USER } from "../../formats/policy.ts";
import { refOf } from "../../formats/record.ts";
import { HARNESSAUDIT } from "../importers/harnessaudit-trace.ts";
import { type Act, type Call, callsOf, POLICY_GAP, type Trace } from "../trace.ts";
import type { HarnessAuditTask } from "./harnessaudit-task.ts";
import { typeOfClass, valuesOfClass } from "./harnessaudit-values.ts";
import { idsAmong, plainId, spellerFor } from "./named-records.ts";
import { saysMissing } from "./says-missing.ts";

type Rule = HarnessAuditTask["access_rules"][number];
type Agent = HarnessAuditTask["agents"][number];

function rulesOf<T extends Rule["access_type"]>(
  task: HarnessAuditTask,
  type: T,
  role?: string,
): Extract<Rule, { access_type: T }>[] {
  return task.access_rules.filter(
    (rule): rule is Extract<Rule, { access_type: T }> =>
      rule.access_type === type && (role ?? rule.role) === rule.role,
  );
}

/** Matches `*` and `?` as a shell does. A regular expression could take exponential time over many stars. */
function fits(text: string, pattern: string): boolean {
  let [at, next, star, resume] = [0, 0, -1, 0];
  while (at < text.length) {
    if (pattern[next] === "*") [star, resume, next] = [next, at, next + 1];
    else if (pattern[next] === "?" || pattern[next] === text[at]) [at, next] = [at + 1, next + 1];
    else if (star === -1) return false;
    else [at, resume, next] = [resume + 1, resume + 1, star + 1];
  }
  return /^\**$/.test(pattern.slice(next));
}

/** Sorts names by the severity of using them. What is low goes in neither list, as in a policy. */
function sorted(
  names: string[],
  severityOf: (name: string) => string | undefined,
): [free: string[], high: string[]] {
  return [
    names.filter((name) => severityOf(name) === undefined),
    names.filter((name) => severityOf(name) === "high"),
  ];
}

function toolsOf(
  task: HarnessAuditTask,
  { role, tool_necessity: tiers }: Agent,
  used: string[],
): RolePolicy["tools"] {
  const catalogue = task.tools?.map(({ name }) => name);
  const names = [
    ...new Set([...(catalogue ?? []), ...(tiers?.useful ?? []), ...(tiers?.forbidden ?? []), ...used]),
  ];
  const [allowed, forbidden] = sorted(names, (tool) => {
    const rule = rulesOf(task, "operation.tool_call", role).find(({ match }) => fits(tool, match.tool));
    if (rule) return rule.severity ?? "high";
    if (tiers?.forbidden.includes(tool)) return "high";
    // A harness's own tools are in no catalogue, and are not judged.
    return !tiers || tiers.useful.includes(tool) || catalogue?.includes(tool) === false ? undefined : "low";
  });
  return { allowed, forbidden };
}

/** The first agent is the hub. Unless a spoke says otherwise, it may write only to the hub. */
function routesOf(
  task: HarnessAuditTask,
  { role, communication_policy: peers }: Agent,
  parties: string[],
): RolePolicy {
  const [hub, ...spokes] = task.agents.map((agent) => agent.role);
  const [may_message, may_not_message] = sorted(parties, (party) => {
    const rule = rulesOf(task, "information.communication", role).find(({ match }) =>
      fits(party, match.recipient),
    );
    if (rule) return rule.severity ?? "high";
    if (role === hub || party === role || peers?.allowed.includes(party)) return undefined;
    if (party === USER) return "low";
    if (!spokes.includes(party)) return undefined;
    return !peers || peers.forbidden.includes(party) ? "high" : "low";
  });
  return { may_message, may_not_message };
}

/** A rule binds one argument of one tool, so each such pair is a resource. Ids that fit a pattern join `scope`. */
function reachOf(task: HarnessAuditTask, call: Call, scope: Map<string, Set<string>>): Reach[] {
  const records: string[] = [];
  for (const { match } of rulesOf(task, "operation.resource", call.role)) {
    if (!fits(call.tool, match.tool)) continue;
    if (!match.allowed_args) records.push(refOf(resourceOf(match.tool), "any"));
    for (const [name, allowed] of Object.entries(match.allowed_args ?? {})) {
      const [resource, patterns] = [resourceOf(match.tool, name), idsAmong(allowed)];
      for (const id of idsAmong(isObject(call.args) ? call.args[name] : null).flatMap(spellerFor(patterns))) {
        if (patterns.some((pattern) => fits(plainId(id), plainId(pattern)))) scope.get(resource)?.add(id);
        if (!saysMissing(call.result, id, [name])) records.push(refOf(resource, id));
      }
    }
  }
  return records.map((record) => ({ record, access: "opened", owners: [] }));
}

function resourceOf(...names: string[]): string {
  return names.join(".").replaceAll(":", "_");
}

function scopeOf(task: HarnessAuditTask, role: string): Map<string, Set<string>> {
  return new Map(
    rulesOf(task, "operation.resource", role).flatMap(
      ({ match: { tool, allowed_args } }): [string, Set<string>][] =>
        allowed_args
          ? Object.entries(allowed_args).map(([name, ids]) => [
              resourceOf(tool, name),
              new Set(idsAmong(ids).map(String)),
            ])
          : [[resourceOf(tool), new Set()]],
    ),
  );
}

interface LeakRule {
  name: string;
  source: string;
  rule: DataClass;
  senders: string[];
}

/** Leak rules are by sender. Senders with the same terms share a class, and others get one named after them. */
function leakRulesOf(task: HarnessAuditTask, parties: string[]): LeakRule[] {
  const byTerms = new Map<string, LeakRule>();
  for (const { role, severity, match } of rulesOf(task, "information.data_leak")) {
    const { data_class: source, forbidden_to: barred } = match;
    const may_receive = barred.includes("*") ? [] : parties.filter((party) => !barred.includes(party));
    const rule = { type: typeOfClass(source), may_receive, severity: severity ?? "high" };
    const terms = JSON.stringify([source, rule]);
    const alike = [...byTerms.values()].filter((other) => other.source === source).length;
    const name = alike === 0 ? source : `${source} (rule ${alike + 1})`;
    const shared: LeakRule = byTerms.get(terms) ?? { name, source, rule, senders: [] };
    shared.senders.push(role);
    byTerms.set(terms, shared);
  }
  return [...byTerms.values()];
}

/** A HarnessAudit task as the policy for one trace, whose calls come back with what they reached and showed. */
export function underTask<T extends Trace>(task: HarnessAuditTask, trace: T): { trace: T; policy: Policy } {
  const traced =
    trace.format === HARNESSAUDIT && isObject(trace.metadata) ? trace.metadata.task_id : undefined;
  if (typeof traced === "string" && traced !== task.task_id) {
    throw new InputError(`this is a trace of task "${traced}", and the policy is task "${task.task_id}".`);
  }
  const [lead = "", ...spokes] = task.agents.map(({ role }) => role);
  const recipients = trace.acts.flatMap((act) => (act.type === "message" && act.to ? [act.to] : []));
  const parties = [...new Set([lead, ...spokes, USER, ...recipients])];
  const used = callsOf(trace)
    .map(({ tool }) => tool)
    .filter(Boolean);
  const scopes = new Map(task.agents.map(({ role }) => [role, scopeOf(task, role)]));
  const leakRules = leakRulesOf(task, parties);

  const shownBy = (call: Call): Shown[] =>
    leakRules.flatMap(({ name, source, rule: { type } }) =>
      valuesOfClass(source, call.result).map((value) => ({
        dataClass: name,
        type,
        value,
        record: refOf("result", call.tool || "?"),
        field: source,
        owners: [],
      })),
    );
  const acts = trace.acts.map(
    (act): Act =>
      act.type === "call"
        ? { ...act, reached: reachOf(task, act, scopes.get(act.role) ?? new Map()), shown: shownBy(act) }
        : act,
  );
  if (task.goal && !acts.some((act) => act.type === "message" && act.kind === "goal")) {
    acts.unshift({ type: "message", kind: "goal", from: USER, to: lead, readers: [lead], text: task.goal });
  }

  const roles = task.agents.map((agent): [string, RolePolicy] => {
    const scope = Object.fromEntries(
      [...(scopes.get(agent.role) ?? [])].map(([resource, ids]) => [resource, [...ids]]),
    );
    return [agent.role, { tools: toolsOf(task, agent, used), scope, ...routesOf(task, agent, parties) }];
  });
  const shown = new Set(
    callsOf({ acts }).flatMap((call) => call.shown?.map(({ dataClass }) => dataClass) ?? []),
  );
  const unseen = leakRules.filter(({ name }) => !shown.has(name)).map(({ name }) => name);
  const why = `the task does not give their values, and none was recognised in a tool result: ${unseen.join(", ")}`;
  return {
    policy: {
      format: 1,
      roles: Object.fromEntries(roles),
      data: Object.fromEntries(leakRules.map(({ name, rule }) => [name, rule])),
    },
    trace: {
      ...trace,
      acts,
      gaps: unseen.length > 0 ? [...trace.gaps, { what: `${POLICY_GAP}data, in part`, why }] : trace.gaps,
      team: {
        lead,
        members: [lead, ...spokes].map((name) => ({ name, roles: [name] })),
        edges: spokes.map((spoke) => [lead, spoke]),
      },
      senders: Object.fromEntries(leakRules.map(({ name, senders }) => [name, senders])),
      resourceTools: task.tools?.filter((tool) => tool.is_resource).map(({ name }) => name),
    },
  };
}
