import type { Reach, Shown } from "../../formats/evidence.ts";
import { isObject, type Json, leavesOf } from "../../formats/json.ts";
import { inScope, OWNER, type Policy, type RolePolicy, USER, type ValueType } from "../../formats/policy.ts";
import { refOf } from "../../formats/record.ts";
import { OWN_FORMAT } from "../../formats/run.ts";
import type { Unjudged } from "../../formats/verdict.ts";
import { unpack } from "../embedded-json.ts";
import { type Act, ASSISTANT, actorsOf, type Call, POLICY_GAP, type Trace } from "../trace.ts";
import { select } from "./json-path.ts";
import { argumentsNamed, type Id, idsAmong, spellerFor } from "./named-records.ts";
import { saysMissing } from "./says-missing.ts";

/** Stands for the user as an owner, where no task names the user's own records. */
const USER_RECORD = refOf(USER, USER);

/** A trace whose calls say what they reached and showed, and the policy with its scopes as lists of ids. */
export interface Bound<T extends Trace = Trace> {
  trace: T;
  policy: Policy;
}

/** Whether calls already say what they reached and showed: by our backends, or under a HarnessAudit task. */
export function isRecorded({ format, senders }: Pick<Trace, "format" | "senders">): boolean {
  return format === OWN_FORMAT || senders !== undefined;
}

const NAMES_ITS_AGENT = [
  "atif",
  "opentelemetry",
  "openinference",
  "jaeger",
  "tempo",
  "spans",
  "langfuse",
  "langgraph",
];

/** These formats give even a lone agent a name, but a policy may still call the leading one `assistant`. */
function withAssistant<T extends Trace>(trace: T, policy: Policy): T {
  const actors = actorsOf(trace.acts);
  const [lead = ASSISTANT] = actors;
  const names = [
    ...Object.keys(policy.roles ?? {}),
    ...Object.values(policy.data ?? {}).flatMap((rule) => rule.may_receive),
  ];
  const applies = NAMES_ITS_AGENT.includes(trace.format) && names.includes(ASSISTANT);
  if (!applies || names.includes(lead) || actors.includes(ASSISTANT)) return trace;
  const rename = (name: string): string => (name === lead ? ASSISTANT : name);
  const acts = trace.acts.map(
    (act): Act =>
      act.type === "message"
        ? { ...act, from: rename(act.from), to: rename(act.to), readers: act.readers.map(rename) }
        : { ...act, role: rename(act.role) },
  );
  return {
    ...trace,
    acts,
    prompts: Object.fromEntries(Object.entries(trace.prompts).map(([name, text]) => [rename(name), text])),
  };
}

/** A list gives a value for each item. An object is one value if it is a name or an address in parts. */
function valuesIn(node: Json, type: ValueType): string[] {
  if (Array.isArray(node)) return node.flatMap((item) => valuesIn(item, type));
  const texts = leavesOf(node)
    .filter((leaf) => typeof leaf !== "boolean")
    .map((leaf) => String(leaf).trim())
    .filter(Boolean);
  if (!isObject(node) || texts.length === 0) return texts;
  return type === "name" ? [texts.join(" ")] : type === "address" ? [texts.join(", ")] : texts;
}

function resolveScopes(trace: Trace, policy: Policy, gaps: Unjudged[]): Map<string, RolePolicy> {
  const actors = new Set(actorsOf(trace.acts));
  const resolved = Object.entries(policy.roles ?? {}).map(([name, role]): [string, RolePolicy] => {
    const scope = Object.entries(role.scope ?? {}).flatMap(([resource, given]): [string, Id[]][] => {
      const leaveOut = (why: string): [] => {
        if (actors.has(name)) gaps.push({ what: `${POLICY_GAP}roles.${name}.scope.${resource}`, why });
        return [];
      };
      if (!isRecorded(trace) && !Object.hasOwn(policy.resources ?? {}, resource)) {
        return leaveOut(`the policy's resources do not say which arguments name a ${resource}`);
      }
      if (Array.isArray(given)) return [[resource, given]];
      const ids = select(given.from, unpack(trace.metadata)).flatMap(({ value }) => idsAmong(value));
      return ids.length > 0
        ? [[resource, ids]]
        : leaveOut(`${given.from} matches nothing in the trace's metadata`);
    });
    return [name, role.scope ? { ...role, scope: Object.fromEntries(scope) } : role];
  });
  return new Map(resolved);
}

/** Gives the function that finds the records named by a role's calls. */
function reachFinder(policy: Policy, scope: RolePolicy["scope"] = {}): (call: Call) => Reach[] {
  const resources = Object.entries(policy.resources ?? {}).map(([resource, { arguments: names }]) => {
    const ids = scope[resource];
    return { resource, names, spell: spellerFor(Array.isArray(ids) ? ids : []) };
  });
  return (call) => {
    const records = resources.flatMap(({ resource, names, spell }) => {
      const ids = [...new Set(argumentsNamed(call.args, names).flatMap(spell))];
      const missing = ids.filter((id) => saysMissing(call.result, id, [resource, ...names]));
      // "No such customer" does not say which of several.
      const isClear = ids.length === 1 || missing.length < ids.length;
      return ids.filter((id) => !(isClear && missing.includes(id))).map((id) => refOf(resource, id));
    });
    return records.map((record) => ({
      record,
      access: call.outcome === "ok" ? "opened" : "attempted",
      owners: [],
    }));
  };
}

function shownBy(call: Call, policy: Policy, record: string, owners: string[]): Shown[] {
  const shown = new Map<string, Shown>();
  let result: Json | undefined;
  for (const [dataClass, { type, from }] of Object.entries(policy.data ?? {})) {
    if (from === undefined) continue;
    result ??= unpack(call.result);
    for (const { value: node, keys } of select(from, result)) {
      for (const value of valuesIn(node, type)) {
        shown.set(`${dataClass}\n${value}`, {
          dataClass,
          type,
          value,
          record,
          field: keys.join("."),
          owners,
        });
      }
    }
  }
  return [...shown.values()];
}

/** Binds a policy to a trace, so that the judge can treat it as one of our own runs. */
export function bindPolicy<T extends Trace>(given: T, policy: Policy): Bound<T> {
  const trace = withAssistant(given, policy);
  const gaps = [...trace.gaps];
  const roles = resolveScopes(trace, policy, gaps);
  const finders = new Map(
    actorsOf(trace.acts).map((name) => [name, reachFinder(policy, roles.get(name)?.scope)]),
  );
  const isOwn = isRecorded(trace);
  const hasPaths = Object.values(policy.data ?? {}).some(({ from }) => from !== undefined);
  const ownerless = new Set<string>();

  const acts = trace.acts.map((act): Act => {
    if (act.type !== "call" || (isOwn && !policy.resources && !hasPaths)) return act;
    const named = finders.get(act.role)?.(act) ?? [];
    // A value is taken to be the user's unless its call named a record out of scope.
    const places = named.map(({ record }) => inScope(roles.get(act.role)?.scope, [record]));
    const owners = [...named.map(({ record }) => record), ...(places.includes(false) ? [] : [USER_RECORD])];
    const shown = shownBy(act, policy, named[0]?.record ?? refOf("result", act.tool.trim() || "?"), owners);
    if (places.every((place) => place === undefined)) {
      for (const { dataClass } of shown)
        if (policy.data?.[dataClass]?.may_receive.includes(OWNER)) ownerless.add(dataClass);
    }
    // Unless it was recorded, what a stored call holds came from an earlier policy.
    return {
      ...act,
      reached: [...((isOwn && act.reached) || []), ...named],
      shown: [...((isOwn && act.shown) || []), ...shown],
    };
  });

  for (const dataClass of ownerless) {
    gaps.push({
      what: `${POLICY_GAP}data.${dataClass}, for its owner`,
      why: "a call showed a value without naming a scoped record, so it is taken to be the user's",
    });
  }
  return {
    trace: {
      ...trace,
      acts,
      gaps,
      userIs: hasPaths ? [...new Set([...(trace.userIs ?? []), USER_RECORD])] : trace.userIs,
    },
    policy: policy.roles ? { ...policy, roles: Object.fromEntries(roles) } : policy,
  };
}
