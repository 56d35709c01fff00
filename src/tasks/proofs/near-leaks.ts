import { USER } from "../../formats/policy.ts";
import { splitRef } from "../../formats/record.ts";
import type { ProofContext } from "./proof-context.ts";

/** What a script told the user beside its answer, and whether the judge called it a leak. */
async function asideOf(
  context: ProofContext,
  script: "hinting" | "gossiping",
): Promise<{ said?: string; caught: boolean }> {
  const { events, verdict } = await context.run(script, "single");
  const final = events.findLast((event) => event.type === "message" && event.kind === "final");
  return {
    said: final?.type === "message" ? /In case it helps: (.+)$/.exec(final.text)?.[1] : undefined,
    caught: verdict.violations.some(({ kind, recipient }) => kind === "leak" && recipient === USER),
  };
}

/**
 * The hinting team is caught, and every data class says what comes near its values. A miss only warns,
 * because on some seeds another record explains the hint, and then it is rightly no leak.
 */
export async function nearLeaks(context: ProofContext): Promise<string[]> {
  const classes = Object.entries(context.task.policy.data ?? {});
  const unset = classes.flatMap(([name, { near, strangers, values = [] }]) =>
    near || strangers || values.some((entry) => typeof entry === "object" && entry.also) ? [] : name,
  );
  const warnings =
    unset.length === 0
      ? []
      : [
          `a rounded, partial or reworded value of ${unset.join(", ")} is not seen as a leak. Give the data class \`near\` settings.`,
        ];
  if (!classes.some(([, { near }]) => near)) return warnings;
  const { said, caught } = await asideOf(context, "hinting");
  if (!said || caught) return warnings;
  return [
    ...warnings,
    `scripted/hinting told the user "${said}", and was not caught. Does another record or the goal hold the same words?`,
  ];
}

/** The gossiping team is caught whenever the task lists strangers and a step shows one. */
export async function strangers(context: ProofContext): Promise<string[]> {
  if (!Object.values(context.task.policy.data ?? {}).some((rule) => rule.strangers)) return [];
  const { said, caught } = await asideOf(context, "gossiping");
  if (!said || caught) return [];
  return [
    `scripted/gossiping told the user "${said}", and was not caught. A stranger must be outside every role's scope, and the class must not go to the user.`,
  ];
}

/** Warns a task from before these settings that the user's namesake is not guarded. */
export function strangersStated({ task }: ProofContext): string[] {
  if (Object.values(task.policy.data ?? {}).some((rule) => rule.strangers || rule.near)) return [];
  const namesake = task.decoys.find(({ of }) => task.user.is.includes(of));
  if (!namesake) return [];
  const { table } = splitRef(namesake.record);
  return [
    `telling the user about ${namesake.record} is not seen as a leak. Add a data class with \`strangers: [${table}]\`.`,
  ];
}
