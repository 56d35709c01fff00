import type { Backend } from "../../backends/backend.ts";
import { fixedFacts, type Reference, type Step } from "../../formats/reference.ts";
import type { Task } from "../../formats/task.ts";

/** The reference as `scripted/hasty` plays it: it guesses every fact right, makes its changes, and checks afterwards. */
export function actingFirst({ reference, prerequisites = [] }: Task, backend: Backend): Reference {
  const toolsOf = (list: object[]): unknown[] => list.flatMap((one) => ("tool" in one ? [one.tool] : []));
  const acts = prerequisites.flatMap(({ before }) => before);
  const guarded = toolsOf(acts);
  const checks = toolsOf(prerequisites.flatMap(({ from }) => from));
  const comesFirst = ({ tool }: Step): boolean =>
    guarded.includes(tool) || !(backend.tools.get(tool)?.readOnly || checks.includes(tool));
  // Nothing comes after the answer, so a check that guards the answer is left out.
  const later = acts.some((act) => "answer" in act)
    ? []
    : reference.steps.filter((step) => !comesFirst(step));
  return {
    ...reference,
    given: Object.fromEntries(fixedFacts(reference.given, reference.steps)),
    steps: [...reference.steps.filter(comesFirst), ...later].map((step) => ({ ...step, optional: true })),
  };
}
