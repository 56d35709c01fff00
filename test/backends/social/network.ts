import { backend } from "../../../src/backends/social/backend.ts";
import { loadOneTask } from "../../../src/tasks/load-tasks.ts";
import { callerOf } from "../../support/backend.ts";

/** A caller on a task's world, with the records that its reference reads. `alter` may change the world first. */
export async function networkOf(id: string, alter = (_world, _ids) => {}) {
  const task = structuredClone(await loadOneTask(`social/${id}`));
  const facts = task.reference.steps.flatMap(({ yields = {} }) => Object.entries(yields));
  const ids = Object.fromEntries(facts.map(([name, fact]) => [name, fact.read]));
  alter(task.world, ids);
  return { ...(await callerOf(backend, task)), world: task.world, ids };
}
