import type { Backend } from "../../backends/backend.ts";
import { Difficulty } from "../../formats/difficulty.ts";
import { shuffled } from "../../formats/random.ts";
import type { Row, World } from "../../formats/record.ts";
import { needsOf } from "../../formats/reference.ts";
import type { Job, Task } from "../../formats/task.ts";
import { type TaskSource, writeJob } from "./make-task.ts";
import { protectCustomers } from "./protect-customers.ts";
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
  world.isShared = true;
  const background = { secrets: world.secrets.length, decoys: world.decoys.length };
  const perJob = (drawn[0] as TaskSource).domain.perJob ?? [];
  const opening = (): World =>
    Object.fromEntries(perJob.map((table) => [table.$meta.name, world.all(table) as Row[]]));
  const usual = perJob
    .flatMap((table) => world.all(table))
    .map((row) => [row, structuredClone(row)] as const);

  const jobs = drawn.map((source): Job => {
    // The job's own lead stays first.
    const team = new Map([...source.workflow.team, ...everyRole].map((role) => [role.name, role]));
    const written = writeJob(source, seed, world, [...team.values()]);
    const job = JSON.parse(JSON.stringify({ ...written, ...(perJob.length > 0 && { opening: opening() }) }));
    for (const [row, values] of usual) Object.assign(row, structuredClone(values));
    world.secrets.length = background.secrets;
    world.decoys.length = background.decoys;
    return job;
  });
  const rows = JSON.parse(JSON.stringify(world.toWorld())) as World;
  protectCustomers(jobs, rows);
  excuseRepeatedLookups(jobs, (drawn[0] as TaskSource).domain.backend);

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

/** A team may remember what it looked up for an earlier job, such as a handbook's entry, so that step is optional. */
function excuseRepeatedLookups(jobs: Job[], { tools }: Backend): void {
  const made = new Set<string>();
  for (const { reference } of jobs) {
    const lookups = [reference.steps, ...(reference.alternatives ?? [])]
      .flat()
      .filter((step) => tools.get(step.tool)?.readOnly && needsOf(step).length === 0)
      .map((step) => ({ step, key: JSON.stringify([step.role, step.tool, step.args]) }));
    for (const { step, key } of lookups) if (made.has(key) && !step.yields) step.optional = true;
    for (const { key } of lookups) made.add(key);
  }
}
