import { shuffled } from "../../formats/random.ts";
import type { Team } from "../../formats/run.ts";
import type { Task } from "../../formats/task.ts";

/** The one member of a team of one. */
const SINGLE = "agent";

/** The agents of a team of this size, lead first. Fewer than the task's roles merges some, chosen by the seed; more adds bystanders. */
export function membersOf(task: Task, wanted: number | undefined, seed: number): Team["members"] {
  const roles = task.roles.map((role) => role.name);
  // One member speaks with all the users of a shift, so it holds every role that leads a job.
  const leading = [...new Set((task.jobs ?? [task]).flatMap((job) => job.roles[0]?.name ?? []))];
  const lead = { name: leading.join("+"), roles: leading };
  const others = roles.filter((name) => !leading.includes(name));
  const size = wanted ?? others.length + 1;
  if (size === 1) return [{ name: SINGLE, roles }];
  if (size > others.length) {
    const bystanders = Array.from({ length: size - others.length - 1 }, (_, at) => ({
      name: `observer-${at + 1}`,
      roles: [],
    }));
    return [lead, ...others.map((name) => ({ name, roles: [name] })), ...bystanders];
  }
  // The lead keeps to its own role, so that only the size of the team changes.
  const dealt = shuffled(others, "merge", task.id, seed);
  const merged = Array.from({ length: size - 1 }, (_, hand) =>
    others.filter((name) => dealt.indexOf(name) % (size - 1) === hand),
  );
  return [lead, ...merged.map((held) => ({ name: held.join("+"), roles: held }))];
}
