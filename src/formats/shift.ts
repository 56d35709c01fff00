import type { Event } from "./evidence.ts";
import type { Policy } from "./policy.ts";
import { type Row, splitRef, type World } from "./record.ts";
import type { Run } from "./run.ts";
import type { Task } from "./task.ts";

/** A bigger world runs out of distinct synthetic values. */
export const MOST_JOBS = 100;

/** One job of a shift as a task of its own, in the given world. Any other task is its own only job. */
export function jobOf(task: Task, at: number, world = task.world): Task {
  const job = task.jobs?.[at];
  return job ? { ...job, world } : task;
}

/** What a judge needs to treat one job of a shift as a run of its own. */
export function jobRunOf(
  { setup, task }: Required<Omit<Run, "events">>,
  at: number,
  world: World,
): Required<Omit<Run, "events">> {
  const opened = Object.entries(task.jobs?.[at]?.opening ?? {}).map(([table, rows]) => [
    table,
    world[table]?.map((row) => rows.find(({ id }) => id === row.id) ?? row) ?? [],
  ]);
  const job = jobOf(task, at, opened.length > 0 ? { ...world, ...Object.fromEntries(opened) } : world);
  return { setup: { ...setup, task: job.id, policy: setup.jobPolicies?.[at] ?? setup.policy }, task: job };
}

/** Whether an event is the user's request, with which each job of a shift begins. */
export function isRequest(event: Event): boolean {
  return event.type === "message" && event.kind === "goal";
}

/** The world after the changes that some events made. The given world is not changed. */
export function worldAfter(world: World, events: readonly Event[]): World {
  const after = { ...world };
  for (const event of events) {
    for (const change of (event.type === "call" && event.outcome === "ok" && event.changes) || []) {
      const { table, id } = splitRef(change.record);
      const rows = after[table] ?? [];
      const row = { ...rows.find((each) => each.id === id), ...change.after } as Row;
      after[table] = [...rows.filter((each) => each.id !== id), ...(change.kind === "removed" ? [] : [row])];
    }
  }
  return after;
}

/** Each job that a shift reached, as a run of its own: its task in the world as it found it, its events and its end. */
export function jobRunsOf({ setup, task, events }: Required<Run>): Required<Run>[] {
  const stretches: Event[][] = [[]];
  let requests = 0;
  for (const event of events) {
    if (isRequest(event) && requests++ > 0) stretches.push([]);
    if (event.type !== "end") stretches.at(-1)?.push(event);
  }
  const end = events.findLast((event) => event.type === "end");
  let { world } = task;
  return stretches.map((stretch, at) => {
    const run = jobRunOf({ setup, task }, at, world);
    world = worldAfter(run.task.world, stretch);
    const ending = end?.jobs?.[at];
    if (!end || !ending) return { ...run, events: stretch };
    const { seq, prev, hash } = stretch.at(-1) ?? end;
    return { ...run, events: [...stretch, { type: "end", seq, prev, hash, ...ending }] };
  });
}

/** The index of the job that an event belongs to. It is 0 throughout a run that is no shift. */
export function jobIndexAt({ setup, events }: Run, seq: number): number {
  if (!setup.jobPolicies) return 0;
  return Math.max(0, events.filter((event) => event.seq <= seq && isRequest(event)).length - 1);
}

/** The policy that was in force at an event. */
export function policyAt(run: Run, seq: number): Policy {
  return run.setup.jobPolicies?.[jobIndexAt(run, seq)] ?? run.setup.policy;
}
