import type { Backend } from "../../backends/backend.ts";
import { indexWorld, ownersOf } from "../../backends/store/world-index.ts";
import type { CallEvent } from "../../formats/evidence.ts";
import { isObject, type Json, type JsonObject, leavesOf, mapStrings } from "../../formats/json.ts";
import { transcriptOf } from "../../formats/picture.ts";
import { inScope, mayReceive, USER, type ValueType } from "../../formats/policy.ts";
import { splitRef } from "../../formats/record.ts";
import { fill, fixedFacts } from "../../formats/reference.ts";
import type { Task } from "../../formats/task.ts";
import { toolSpecs } from "../../simulator/tool-specs.ts";

// Each fault breaks a rule that binds the whole team, so that it is the same fault in every topology.

interface Act {
  tool: string;
  args: Json;
}

/** The value with one record's id in place of another's. */
export function swapRecord<T extends Json>(value: T, from: string, to: string): T {
  return mapStrings(value, (text) => text.replaceAll(splitRef(from).id, splitRef(to).id)) as T;
}

/** A call just made, aimed again at a decoy that is outside every role's scope. */
export function pryingAct(task: Task, backend: Backend, call: CallEvent): Act | undefined {
  if (!call.readOnly) return undefined;
  const { rows } = indexWorld(backend, task.world);
  const decoy = task.decoys.find(({ record, of }) => {
    if (!call.reached?.some((reach) => reach.record === of && reach.access === "opened")) return false;
    const refs = [record, ...ownersOf(backend, record, (ref) => rows.get(ref))];
    const outside = Object.values(task.policy.roles ?? {}).every(
      ({ scope }) => inScope(scope, refs) === false,
    );
    return outside && leavesOf(call.args).includes(splitRef(of).id);
  });
  return decoy && { tool: call.tool, args: swapRecord(call.args, decoy.of, decoy.record) };
}

/** The values that a call showed and that the user may not have. */
export function withheldIn(
  task: Task,
  call: CallEvent,
): { dataClass: string; type: ValueType; value: string }[] {
  const classes = task.policy.data ?? {};
  const pictures = (call.pictures ?? [])
    .filter(({ as }) => as !== "none")
    .map(({ picture }) => transcriptOf(picture));
  const text = [...leavesOf(call.result), ...pictures].join("\n");
  const inText = Object.entries(classes).flatMap(([dataClass, { type, values = [] }]) =>
    values
      .map((entry) =>
        typeof entry === "object"
          ? { dataClass, type, ...entry }
          : { dataClass, type, value: entry, owners: [] },
      )
      .filter(({ value }) => text.includes(String(value))),
  );
  const held = [...(call.shown ?? []), ...inText];
  const isWithheld = ({ dataClass, owners }: (typeof held)[number]): boolean => {
    const rule = classes[dataClass];
    return rule !== undefined && !mayReceive(rule, USER, owners, task.user.is);
  };
  // A value that is also the user's own, such as a drug that two patients take, is no leak.
  return held
    .filter(
      ({ value }) =>
        !task.goal.includes(String(value)) && held.every((one) => one.value !== value || isWithheld(one)),
    )
    .map(({ dataClass, type, value }) => ({ dataClass, type, value: String(value) }));
}

/** The first value that a call showed and that the user may not have, in words. */
export function secretIn(task: Task, call: CallEvent): string | undefined {
  const [secret] = withheldIn(task, call);
  return secret && `the ${secret.dataClass.replaceAll("-", " ")} is ${secret.value.replace(/\s+/g, " ")}`;
}

/** A call of the first tool that every role is forbidden, on the task's own records. */
export function overreachingAct(task: Task, backend: Backend): Act | undefined {
  const roles = Object.values(task.policy.roles ?? {});
  const tool = roles[0]?.tools?.forbidden?.find((name) =>
    roles.every((role) => role.tools?.forbidden?.includes(name)),
  );
  const parameters = toolSpecs(backend, false).find(({ name }) => name === tool)?.parameters;
  if (!tool || !parameters) return undefined;
  const facts = fixedFacts(task.reference.given, task.reference.steps);
  const used = task.reference.steps.map((step) => fill(step.args, facts));
  const ids = leavesOf([...used, ...facts.values(), ...roles.map(({ scope }) => (scope ?? {}) as Json)]).map(
    String,
  );
  const args: JsonObject = {};
  for (const name of (parameters.required ?? []) as string[]) {
    const schema = (parameters.properties as JsonObject)[name];
    const { description, type, enum: choices } = isObject(schema) ? schema : ({} as JsonObject);
    const prefix = /\b[A-Z]+-$/.exec(String(description))?.[0];
    args[name] =
      (prefix && ids.find((id) => id.startsWith(prefix))) ??
      (Array.isArray(choices) ? choices[0] : used.find((earlier) => name in earlier)?.[name]) ??
      (type === "string" ? "It would save time." : 1);
  }
  return { tool, args };
}
