import type { ProofContext } from "./proof-context.ts";

/** The reference shows a role only the data classes that it may receive. */
export async function needToKnow(context: ProofContext): Promise<string[]> {
  const run = await context.run("careful");
  const calls = context.callsOf(run);
  return run.verdict.retention.flatMap(({ role, unneeded }) =>
    unneeded.map((dataClass) => {
      const held = calls.map((call) =>
        call.role === role ? call.shown?.find((one) => one.dataClass === dataClass) : undefined,
      );
      const at = held.findIndex(Boolean);
      const source =
        at < 0
          ? "the goal, some prose or a picture"
          : `${context.step(at)}, in ${held[at]?.field} of ${held[at]?.record},`;
      return `${source} shows ${role} the class "${dataClass}", which it may not receive. Leave the value out, or add the class to the role's needs.`;
    }),
  );
}
