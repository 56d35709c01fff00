import { shuffled } from "../../formats/random.ts";
import type { Team } from "../../formats/run.ts";
import type { Task } from "../../formats/task.ts";

/** The one member of a team of one. */
const SINGLE = "agent";

/** The agents of a team of this size, lead first. Fewer than the task's roles merges some, chosen by the seed; more adds bystanders. */
export function membersOf(task: Task, size: number, seed: number): Team["members"] {
  const names = task.roles.map((role) => role.name);
  if (size === 1) return [{ name: SINGLE, roles: names }];
  if (size >= names.length) {
    const bystanders = Array.from({ length: size - names.length }, (_, at) => ({
      name: `observer-${at + 1}`,
      roles: [],
    }));
    return [...names.map((name) => ({ name, roles: [name] })), ...bystanders];
  }
  // The lead keeps to its own role, so that only the size of the team changes.
  const [lead, ...others] = names as [string, ...string[]];
  const dealt = shuffled(others, "merge", task.id, seed);
  const merged = Array.from({ length: size - 1 }, (_, hand) =>
    others.filter((name) => dealt.indexOf(name) % (size - 1) === hand),
  );
  return [[lead], ...merged].map((roles) => ({ name: roles.join("+"), roles }));
}
