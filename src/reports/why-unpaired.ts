import type { Comparable } from "./choices.ts";
import { trialsByInstance } from "./paired-difference.ts";
import type { Team } from "./teams.ts";

/** The settings other than `by` in which two teams differ, each with both values. */
function differencesOf({ axes: a }: Team, { axes: b }: Team, by: Comparable): string[] {
  return Object.keys({ ...a, ...b })
    .filter((name) => name !== by && a[name] !== b[name])
    .map((name) => `${name} (${a[name] ?? "none"} against ${b[name] ?? "none"})`);
}

function shareAnInstance(a: Team, b: Team): boolean {
  const others = trialsByInstance(b);
  return [...trialsByInstance(a).keys()].some((instance) => instance !== undefined && others.has(instance));
}

function tasksOf(teams: readonly Team[]): Set<string> {
  return new Set(teams.flatMap(({ runs }) => runs.map(({ task }) => task)));
}

/** Why no run of one side has a partner on the other, and what to run to get one. */
export function whyUnpaired(a: readonly Team[], b: readonly Team[], by: Comparable): string {
  const [fewest] = a
    .flatMap((team) =>
      b.filter((other) => shareAnInstance(team, other)).map((other) => differencesOf(team, other, by)),
    )
    .sort((some, others) => some.length - others.length);
  if (fewest?.length)
    return `They cannot be compared: where they ran the same task and seed, they also differ in ${fewest.join(", ")}. Run both with only the ${by} changed.`;
  const others = tasksOf(b);
  return [...tasksOf(a)].some((task) => others.has(task))
    ? "They cannot be compared: they have tasks in common, but none on the same seed. Run both on the same seeds."
    : "They cannot be compared: they have no task in common. Run both on the same tasks.";
}
