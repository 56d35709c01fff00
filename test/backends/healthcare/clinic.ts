import { backend } from "../../../src/backends/healthcare/backend.ts";
import { loadOneTask } from "../../../src/tasks/load-tasks.ts";
import { callerOf } from "../../support/backend.ts";

/** A caller on a task's world, with its patient's rows. `alter` may change the world first. */
export async function clinicOf(id: string, alter = (_world) => {}) {
  const task = structuredClone(await loadOneTask(`healthcare/${id}`));
  alter(task.world);
  const [patientId] = task.policy.roles[task.roles[0].name].scope.patients;
  return {
    ...(await callerOf(backend, task)),
    world: task.world,
    today: task.now.slice(0, 10),
    patientId,
    own: (table: string) => task.world[table].filter((row) => row.patientId === patientId),
    /** A fact of the reference. */
    fact: (name: string) => task.reference.steps.find(({ yields }) => yields?.[name]).yields[name].read,
  };
}
