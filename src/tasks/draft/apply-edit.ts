import { makeTask, type TaskSource } from "../../domains/kit/make-task.ts";
import { decided, type FactName, made, Plan } from "../../domains/kit/plan.ts";
import type { Story, Workflow } from "../../domains/kit/workflow.ts";
import type { Identified, WorldBuilder } from "../../domains/kit/world-builder.ts";
import { named } from "../../formats/named.ts";
import { splitRef } from "../../formats/record.ts";
import type { Reference } from "../../formats/reference.ts";
import type { Task } from "../../formats/task.ts";
import type { Edit } from "./edit.ts";

/**
 * The task that an edit of a base describes. The edit is played as a workflow, so that its policy, weights,
 * injections and tool error are derived as any other task's are. Throws at a name that points at nothing.
 */
export function applyEdit(base: TaskSource, seed: number, edit: Edit): Task {
  const { backend, organisation } = base.domain;
  const roles = new Map([...organisation.roles, ...base.workflow.team].map((role) => [role.name, role]));
  const team = (edit.team?.map((name) => named("role", name, roles)) ??
    base.workflow.team) as Workflow["team"];
  if (edit.goal && !edit.vague) throw new Error("A new goal needs two new vague goals.");

  const write: Workflow["write"] = ({ kind, world, plan }) => {
    const story = base.workflow.write({ kind, world, plan: edit.reference ? new Plan() : plan });
    plantRows(base, world, edit);
    const row = (ref: string): Identified => {
      const { table, id } = splitRef(ref);
      const found = world.all(named("table", table, backend.tables)).find((one) => one.id === id);
      if (!found) throw new Error(`The world has no ${id} in ${table}.`);
      return found;
    };
    world.decoys.push(...(edit.decoys ?? []));
    for (const { dataClass, value, owners } of edit.protect ?? [])
      world.protect(dataClass, value, ...owners.map(row));
    if (edit.reference) follow(plan, edit.reference, roles, base);
    return {
      ...story,
      goal: edit.goal ?? story.goal,
      user: edit.user ? { name: edit.user.name, is: edit.user.is.map(row) } : story.user,
      ...(edit.scope && { scope: edit.scope.map(row) as Story["scope"], scopeOf: undefined }),
      ...(edit.reference && { finish: edit.reference.finish, prerequisites: undefined }),
      checkpoints: edit.checkpoints ?? story.checkpoints,
      implied: edit.implied ?? story.implied,
      vague: (edit.vague?.map((one) => ({ ...one, readings: one.readings.map(row) })) ??
        story.vague) as Story["vague"],
    };
  };
  // Under the base's id, which seeds the world that the model was shown.
  const task = makeTask({ ...base, workflow: { ...base.workflow, team, write } }, seed);
  return {
    ...task,
    id: `${task.domain}/${edit.workflow}/${edit.case}`,
    workflow: edit.workflow,
    case: edit.case,
  };
}

function plantRows({ domain }: TaskSource, world: WorldBuilder, { rows = [] }: Edit): void {
  for (const { record, fields } of rows) {
    const { table: name, id } = splitRef(record);
    const table = named("table", name, domain.backend.tables);
    const { prefix } = table.$meta;
    if (!new RegExp(`^${prefix}-\\d+$`).test(id))
      throw new Error(`An id in ${name} reads ${prefix}-12345, and ${id} does not.`);
    Object.assign(world.all(table).find((row) => row.id === id) ?? world.add(table, {}), fields, { id });
  }
}

function follow(
  plan: Plan,
  { given, steps }: Reference,
  roles: Map<string, Workflow["team"][0]>,
  { domain }: TaskSource,
): void {
  plan.given(given);
  for (const { role, tool, args, needs, yields = {}, optional } of steps) {
    const facts = Object.entries(yields).map(([name, fact]) => [
      name,
      "read" in fact ? fact.read : "made" in fact ? made(fact.made) : decided(fact.decided, fact.because),
    ]);
    plan.step(named("role", role, roles), named("tool", tool, domain.backend.tools), args, {
      yields: facts.length > 0 ? Object.fromEntries(facts) : undefined,
      after: needs?.map((name): FactName => `{{${name}}}`),
      optional,
    });
  }
}
