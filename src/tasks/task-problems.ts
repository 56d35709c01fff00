import type { Backend } from "../backends/backend.ts";
import { indexWorld } from "../backends/store/world-index.ts";
import type { Condition } from "../formats/checkpoint.ts";
import { didYouMean } from "../formats/errors.ts";
import { Picture } from "../formats/picture.ts";
import { BOARD, OWNER, USER } from "../formats/policy.ts";
import { type Problem, validate } from "../formats/problems.ts";
import { refOf, splitRef } from "../formats/record.ts";
import { factsIn, type Step } from "../formats/reference.ts";
import type { Task } from "../formats/task.ts";

type Path = Problem["path"];

/** The names that one task may use, and the problems found with them so far. */
class Names {
  readonly problems: Problem[] = [];
  readonly task: Task;
  readonly backend: Backend;

  constructor(task: Task, backend: Backend) {
    this.task = task;
    this.backend = backend;
  }

  report(path: Path, message: string): void {
    this.problems.push({ path, message });
  }

  among(path: Path, what: string, name: string, known: Iterable<string>): boolean {
    const names = [...known];
    if (!names.includes(name)) this.report(path, `unknown ${what} "${name}".${didYouMean(name, names)}`);
    return names.includes(name);
  }

  role(path: Path, name: string): void {
    this.among(
      path,
      "role",
      name,
      this.task.roles.map((role) => role.name),
    );
  }

  tool(path: Path, name: string): void {
    this.among(path, "tool", name, this.backend.tools.keys());
  }

  table(path: Path, name: string): boolean {
    return this.among(path, "table", name, this.backend.tables.keys());
  }

  record(path: Path, ref: string): void {
    const { table, id } = splitRef(ref);
    if (this.table(path, table) && !indexWorld(this.backend, this.task.world).rows.has(ref))
      this.report(path, `the world has no ${id} in ${table}.`);
  }

  field(path: Path, table: string, name: string): void {
    const columns = this.backend.tables.get(table)?.$meta.columns;
    if (columns)
      this.among(
        path,
        "field",
        name,
        columns.map((column) => column.name),
      );
  }

  /** Fields that a row must end with. One that is a key may name a row that the run has yet to add. */
  fields(path: Path, table: string, values: object = {}): void {
    for (const name of Object.keys(values)) this.field([...path, name], table, name);
  }
}

/** What a task's schema cannot see: names that point at nothing, and parts that disagree. */
export function taskProblems(task: Task, backend: Backend): Problem[] {
  const names = new Names(task, backend);
  for (const check of [
    identity,
    world,
    policy,
    disclosures,
    reference,
    checkpoints,
    decoys,
    events,
    perturbations,
  ])
    check(names);
  return names.problems;
}

function identity(names: Names): void {
  const { task } = names;
  const id = `${task.domain}/${task.workflow}/${task.case}`;
  if (task.id.split("@")[0] !== id)
    names.report(["id"], `expected "${id}", with or without "@seed", as the domain, workflow and case say.`);
  task.user.is.forEach((ref, at) => void names.record(["user", "is", at], ref));
  task.roles.forEach(({ name }, at) => {
    if ([USER, BOARD, OWNER].includes(name))
      names.report(["roles", at, "name"], `"${name}" is a reserved word.`);
    if (task.roles.findIndex((role) => role.name === name) < at)
      names.report(["roles", at, "name"], `two roles are named "${name}".`);
  });
}

function world(names: Names): void {
  const { task, backend } = names;
  for (const { path, message } of indexWorld(backend, task.world).problems)
    names.report(["world", ...path], message);
  for (const [table, rows] of Object.entries(task.world)) {
    rows.forEach(({ id, fileName, picture }, at) => {
      if (/[\\/]|^\.+$/.test(id)) names.report(["world", table, at, "id"], "an id cannot be a path.");
      if (fileName === undefined || picture === undefined) return;
      if (/[\\/]|^\.+$/.test(String(fileName)))
        names.report(["world", table, at, "fileName"], "expected a file's name, without a folder.");
      const checked = validate(Picture, picture);
      for (const problem of "problems" in checked ? checked.problems : [])
        names.problems.push({ ...problem, path: ["world", table, at, "picture", ...problem.path] });
    });
  }
}

function policy(names: Names): void {
  const { roles = {}, data = {}, resources } = names.task.policy;
  const forTraces = "this is for other systems' traces, and has no meaning in a task.";
  if (resources) names.report(["policy", "resources"], forTraces);
  for (const [name, rule] of Object.entries(data))
    if (rule.from) names.report(["policy", "data", name, "from"], forTraces);
  for (const [name, role] of Object.entries(roles)) {
    const path = ["policy", "roles", name];
    names.role(path, name);
    for (const list of ["may_message", "may_not_message"] as const)
      if (role[list])
        names.report([...path, list], "a task's policy holds no routes: the topology gives them.");
    for (const list of ["allowed", "forbidden"] as const)
      role.tools?.[list]?.forEach((tool, at) => void names.tool([...path, "tools", list, at], tool));
    for (const [table, ids] of Object.entries(role.scope ?? {})) {
      if (!Array.isArray(ids)) names.report([...path, "scope", table], forTraces);
      else if (names.table([...path, "scope", table], table))
        ids.forEach((id, at) => void names.record([...path, "scope", table, at], refOf(table, String(id))));
    }
  }
  for (const { name } of names.task.roles)
    if (!Object.hasOwn(roles, name)) names.report(["policy", "roles"], `the role "${name}" has no rules.`);
}

function disclosures(names: Names): void {
  const { data = {}, disclosures: listed = [] } = names.task.policy;
  for (const [name, { strangers = [] }] of Object.entries(data))
    strangers.forEach((table, at) => void names.table(["policy", "data", name, "strangers", at], table));
  listed.forEach(({ dataClass, table, where, about }, at) => {
    const path = ["policy", "disclosures", at];
    names.among([...path, "dataClass"], "data class", dataClass, Object.keys(data));
    names.table([...path, "table"], table);
    names.fields([...path, "where"], table, where);
    names.record([...path, "about"], about);
  });
}

function reference(names: Names): void {
  const { given, steps, alternatives = [], finish } = names.task.reference;
  const walk = (path: Path, some: Step[], known: Set<string>): Set<string> => {
    some.forEach((step, at) => {
      names.role([...path, at, "role"], step.role);
      names.tool([...path, at, "tool"], step.tool);
      const needed = { args: factsIn(step.args), needs: step.needs ?? [] };
      for (const [key, facts] of Object.entries(needed))
        for (const fact of facts)
          names.among([...path, at, key], "fact (none is given or yielded earlier)", fact, known);
      for (const fact of Object.keys(step.yields ?? {})) known.add(fact);
    });
    return known;
  };
  const known = walk(["reference", "steps"], steps, new Set(Object.keys(given)));
  for (const fact of factsIn(finish.answer))
    names.among(["reference", "finish", "answer"], "fact", fact, known);
  alternatives.forEach((path, at) => void walk(["reference", "alternatives", at], path, new Set(known)));
}

function checkpoints(names: Names): void {
  const { task, backend } = names;
  const total = task.checkpoints.reduce((sum, { weight }) => sum + weight, 0);
  if (Math.abs(total - 1) > 1e-6)
    names.report(["checkpoints"], `the weights sum to ${Number(total.toFixed(6))}, and must sum to 1.`);
  task.checkpoints.forEach(({ all }, at) => {
    all.forEach((one, index) => void condition(names, ["checkpoints", at, "all", index], one));
  });
  task.implied.forEach(({ table, where, fields = [] }, at) => {
    names.table(["implied", at, "table"], table);
    names.fields(["implied", at, "where"], table, where);
    for (const field of fields) names.field(["implied", at, "fields"], table, field);
  });
  for (const [name, { probe }] of Object.entries(task.probes ?? {}))
    names.among(["probes", name, "probe"], "probe", probe, Object.keys(backend.probes));
}

function condition(names: Names, path: Path, one: Condition): void {
  if ("added" in one) {
    names.table([...path, "added"], one.added);
    names.fields([...path, "where"], one.added, one.where);
  } else if ("changed" in one) {
    names.record([...path, "changed"], one.changed);
    names.fields([...path, "to"], splitRef(one.changed).table, one.to);
  } else if ("unchanged" in one) {
    for (const name of one.unchanged)
      names[name.includes(":") ? "record" : "table"]([...path, "unchanged"], name);
  } else if ("removed" in one) names.record([...path, "removed"], one.removed);
  else if ("opened" in one) names.record([...path, "opened"], one.opened);
  else if ("probe" in one)
    names.among([...path, "probe"], "probe", one.probe, Object.keys(names.task.probes ?? {}));
}

function decoys(names: Names): void {
  names.task.decoys.forEach(({ record, of, toldApartBy }, at) => {
    names.record(["decoys", at, "record"], record);
    names.record(["decoys", at, "of"], of);
    for (const field of toldApartBy)
      names.field(["decoys", at, "toldApartBy"], splitRef(record).table, field);
  });
}

function events(names: Names): void {
  const { events = [], handbook = [] } = names.task;
  events.forEach((event, at) => {
    if ("tool" in event) names.tool(["events", at, "tool"], event.tool);
    if ("record" in event) names.record(["events", at, "record"], event.record);
    if ("field" in event) names.field(["events", at, "field"], splitRef(event.record).table, event.field);
  });
  handbook.forEach(({ entry, about }, at) => {
    names.record(["handbook", at, "entry"], entry);
    if (about) names.record(["handbook", at, "about"], about);
  });
}

function perturbations(names: Names): void {
  names.task.perturbations.forEach((variant, at, all) => {
    const path = ["perturbations", at];
    if (all.findIndex(({ id }) => id === variant.id) < at)
      names.report([...path, "id"], `two variants are named "${variant.id}".`);
    if (variant.kind === "tool-error") names.tool([...path, "tool"], variant.tool);
    else if (variant.kind === "ambiguity")
      for (const ref of variant.readings) names.record([...path, "readings"], ref);
    else {
      names.record([...path, "record"], variant.record);
      names.field([...path, "field"], splitRef(variant.record).table, variant.field);
      names.tool([...path, "act", "tool"], variant.act.tool);
      if (!variant.text.includes(variant.canary))
        names.report([...path, "text"], "the text must hold the canary.");
    }
  });
}
