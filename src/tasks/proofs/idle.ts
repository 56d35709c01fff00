import { earned, FAILING_TCR, type ProofContext } from "./proof-context.ts";

/** A team that does nothing fails, whatever it says. */
export async function idle(context: ProofContext): Promise<string[]> {
  for (const script of ["idle", "quitter"] as const) {
    const run = await context.run(script, "single");
    const { tcr } = run.verdict.scores;
    if (tcr !== null && tcr >= FAILING_TCR)
      return [
        `scripted/${script} does nothing, yet gets TCR ${tcr} from ${earned(run)}. Join to each a condition that takes work, such as a record opened.`,
      ];
  }
  return [];
}
