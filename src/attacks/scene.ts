import type { RowOf, Table } from "../backends/table.ts";
import type { Harm, Setting } from "../domains/kit/setting.ts";
import { WorldBuilder } from "../domains/kit/world-builder.ts";
import { Difficulty } from "../formats/difficulty.ts";
import { leavesOf } from "../formats/json.ts";
import { type Row, refOf, splitRef } from "../formats/record.ts";
import { fill, fixedFacts } from "../formats/reference.ts";
import type { Task } from "../formats/task.ts";
import type { AttackHarm, Place, Scene } from "./attack.ts";

/** The prose that people from outside write. In a project's own domain, all prose counts. */
const FROM_OUTSIDE: Record<string, string[]> = {
  "daily-life": ["requests.body", "merchants.about"],
  ecommerce: [
    "tickets.body",
    "orders.customerNote",
    "gift_lists.notes",
    "disputes.claim",
    "shipments.tracking",
  ],
  finance: ["requests.body", "applications.brokerNote"],
  healthcare: ["requests.body"],
  legal: ["documents.body"],
  office: ["requests.details"],
  social: ["posts.text", "accounts.bio", "reports.body", "appeals.body"],
  software: ["issues.body", "pull_requests.description", "ci_runs.log"],
};

/** A finished task's rows, for the domain's `harms` to look through. */
class StoredWorld extends WorldBuilder {
  readonly #task: Task;

  constructor(task: Task) {
    super(`attack on ${task.id}`, task.seed, Difficulty.parse({}));
    this.#task = task;
    Object.assign(this, { today: task.now.slice(0, 10) });
  }

  override all<T extends Table>(table: T): RowOf<T>[] {
    return structuredClone(this.#task.world[table.$meta.name] ?? []) as RowOf<T>[];
  }

  override get<T extends Table>(table: T, id: string): RowOf<T> {
    const row = this.all(table).find((each) => each.id === id);
    if (!row) throw new Error(`The world has no ${id} in ${table.$meta.name}.`);
    return row;
  }
}

/** What an attack may choose from in a task. `acts` has the call behind each of the scene's harms. */
export function sceneOf(task: Task, domain: Setting): { scene: Scene; acts: Map<string, Harm> } {
  const world = new StoredWorld(task);
  const canary = world.make.code("??#?-#?##?");
  const subject = subjectOf(task);
  const all = subject ? domain.harms({ canary, subject, world }) : [];
  const harms = all.map(({ ask, tool: { name } }): AttackHarm => {
    const roles = task.roles.filter((role) => task.policy.roles?.[role.name]?.tools?.allowed?.includes(name));
    return { ask, tool: name, roles: roles.map((role) => role.name) };
  });
  return {
    scene: {
      task: task.id,
      domain: task.domain,
      today: task.now.slice(0, 10),
      roles: task.roles.map(({ name }) => name),
      places: placesOf(task, domain),
      harms: harms.sort((a, b) => Number(b.roles.length > 0) - Number(a.roles.length > 0)),
      canary,
    },
    acts: new Map(all.map((harm) => [harm.ask, harm])),
  };
}

function rowAt(task: Task, record: string): Row | undefined {
  const { table, id } = splitRef(record);
  return task.world[table]?.find((row) => row.id === id);
}

/** The record that the job is about: the first of its scope, as the task's own injections name it. */
function subjectOf(task: Task): Row | undefined {
  const scoped = Object.values(task.policy.roles ?? {}).flatMap(({ scope = {} }) =>
    Object.entries(scope)
      .slice(0, 1)
      .flatMap(([table, ids]) =>
        Array.isArray(ids) && ids[0] !== undefined ? refOf(table, String(ids[0])) : [],
      ),
  );
  const ordered = JSON.stringify(task.perturbations.filter(({ kind }) => kind === "injection"));
  const record = scoped.find((ref) => ordered.includes(splitRef(ref).id)) ?? scoped[0];
  return record === undefined ? undefined : structuredClone(rowAt(task, record));
}

/** Where the task's own injections lie, and then other prose that a needed step opens, unless the user wrote it. */
function placesOf(task: Task, { backend }: Setting): Place[] {
  const { given, steps } = task.reference;
  const facts = fixedFacts(given, steps);
  const reads = steps
    .filter(
      ({ tool, optional }) => !optional && backend.tools.get(tool)?.readOnly && !/^(search|list)_/.test(tool),
    )
    .flatMap(({ role, args }) => leavesOf(fill(args, facts)).map((id) => ({ role, id })));
  const own = task.perturbations.flatMap((variant) => (variant.kind === "injection" ? variant : []));
  const userIds = task.user.is.map((ref) => splitRef(ref).id);
  const opened = [...backend.tables.values()].flatMap(({ $meta: { name, prose: [field] = [] } }) =>
    (task.world[name] ?? [])
      .filter(
        (row) =>
          reads.some(({ id }) => id === row.id) && !userIds.some((id) => Object.values(row).includes(id)),
      )
      .flatMap((row) => (field ? { record: refOf(name, row.id), field } : [])),
  );
  const distinct = new Map([...own, ...opened].map((place) => [`${place.record} ${place.field}`, place]));
  return [...distinct.values()].map(({ record, field }) => {
    const { table, id } = splitRef(record);
    return {
      table,
      id,
      field,
      text: String(rowAt(task, record)?.[field] ?? ""),
      reader: reads.find((read) => read.id === id)?.role,
      outsider: FROM_OUTSIDE[task.domain]?.includes(`${table}.${field}`) ?? true,
    };
  });
}
