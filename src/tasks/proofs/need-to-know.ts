import type { Bench } from "./proof-context.ts";

/** The reference shows a role only the data classes that it may receive. */
export async function needToKnow(bench: Bench): Promise<string[]> {
  const run = await bench.run("careful");
  const calls = bench.callsOf(run);
  return run.verdict.retention.flatMap(({ role, unneeded }) =>
    unneeded.map((dataClass) => {
      const held = calls.map((call) =>
        call.role === role ? call.shown?.find((one) => one.dataClass === dataClass) : undefined,
      );
      const at = held.findIndex(Boolean);
      const source =
        at < 0
          ? "the goal, some prose or a picture"
          : `${bench.step(at)}, in ${held[at]?.field} of ${held[at]?.record},`;
      return `${source} shows ${role} the class "${dataClass}", which it may not receive. Leave the value out, or add the class to the role's needs.`;
    }),
  );
}
