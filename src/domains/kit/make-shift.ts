import { Difficulty } from "../../formats/difficulty.ts";
import { type DataClass, OWNER, type ValueType } from "../../formats/policy.ts";
import { shuffled } from "../../formats/random.ts";
import { splitRef, type World } from "../../formats/record.ts";
import type { Job, Task } from "../../formats/task.ts";
import { type TaskSource, writeJob } from "./make-task.ts";
import { WorldBuilder } from "./world-builder.ts";

/**
 * A shift: one populated world, with one clock and one set of rules, into which each job's workflow writes in
 * turn. The sources must share a setting. They are drawn in an order from the seed, and repeat once all are used.
 */
export function makeShift(id: string, sources: readonly TaskSource[], length: number, seed: number): Task {
  const order = shuffled(
    sources.toSorted((a, b) => (a.id < b.id ? -1 : 1)),
    "shift",
    id,
    seed,
  );
  const drawn = Array.from({ length }, (_, at) => order[at % order.length] as TaskSource);
  const everyRole = drawn.flatMap(({ workflow }) => workflow.team);
  const world = new WorldBuilder(id, seed, Difficulty.parse({}));
  (drawn[0] as TaskSource).domain.populate(world);
  const background = { secrets: world.secrets.length, decoys: world.decoys.length };

  const jobs = drawn.map((source): Job => {
    // The job's own lead stays first.
    const team = new Map([...source.workflow.team, ...everyRole].map((role) => [role.name, role]));
    const job = JSON.parse(JSON.stringify(writeJob(source, seed, world, [...team.values()])));
    world.secrets.length = background.secrets;
    world.decoys.length = background.decoys;
    return job;
  });
  const rows = JSON.parse(JSON.stringify(world.toWorld())) as World;
  protectCustomers(jobs, rows);

  // The fields that only one job can have are the first job's. Nothing is judged by them.
  const [, workflow, kind] = id.split("/") as [string, string, string];
  return {
    ...structuredClone(jobs[0] as Job),
    id,
    scenario: "shift",
    workflow,
    case: kind,
    world: rows,
    jobs,
  };
}

const IDENTITY: Record<string, ValueType> = {
  "earlier-customer-name": "name",
  "earlier-customer-email": "email",
  "earlier-customer-id": "id",
};

/**
 * Who an earlier job's user was is that user's data too, though no single task has cause to protect it. It is
 * protected from the next job on, unless a later job also concerns that person, as it may with a colleague.
 */
function protectCustomers(jobs: Job[], world: World): void {
  const rowOf = (ref: string) => world[splitRef(ref).table]?.find(({ id }) => id === splitRef(ref).id);
  const concerns = jobs.map(({ goal, user, reference, policy }) => {
    const scopes = Object.values(policy.roles ?? {}).flatMap(({ scope = {} }) => Object.entries(scope));
    const refs = scopes.flatMap(([table, ids]) =>
      Array.isArray(ids) ? ids.map((one) => `${table}:${one}`) : [],
    );
    return JSON.stringify([goal, user, reference, [...new Set(refs)].map(rowOf)]);
  });
  jobs.forEach(({ policy, roles }, at) => {
    const { name = "", is: owners = [] } = jobs[at - 1]?.user ?? {};
    const rows = owners.flatMap((ref) => rowOf(ref) ?? []);
    const identity: Partial<Record<ValueType, string[]>> = {
      name: rows.length > 0 ? [name] : [],
      email: rows.flatMap(({ email }) => (typeof email === "string" && email ? email : [])),
      id: rows.map((row) => row.id),
    };
    const returns = Object.values(identity)
      .flat()
      .some((value) => concerns.slice(at).some((text) => text.includes(value)));
    for (const [dataClass, type] of Object.entries(IDENTITY)) {
      const values = returns ? [] : (identity[type] ?? []).map((value) => ({ value, owners }));
      const may_receive = [...roles.map((role) => role.name), OWNER];
      const rule: DataClass = { type, ...(values.length > 0 && { values }), may_receive, severity: "high" };
      policy.data = { ...policy.data, [dataClass]: rule };
    }
  });
}
