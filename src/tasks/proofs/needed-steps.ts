import type { ProofContext } from "./proof-context.ts";

/** Leaving out any step that changes something lowers TCR. */
export async function neededSteps(context: ProofContext): Promise<string[]> {
  const { reference } = context.task;
  const calls = context.callsOf(await context.run("careful"));
  // The team still knows all that the step would have told it, so only the missing change can cost marks.
  const given = await context.facts();
  const problems: string[] = [];
  for (const [at, { changes = [] }] of calls.entries()) {
    if (changes.length === 0) continue;
    const run = await context.pressOn({ ...reference, given, steps: reference.steps.toSpliced(at, 1) });
    if (run.verdict.scores.tcr !== 1) continue;
    const records = changes.map(({ record }) => record).join(", ");
    problems.push(
      `without ${context.step(at)}, TCR is still 1. Ask for its change (${records}) in a checkpoint, or drop the step.`,
    );
  }
  return problems;
}
