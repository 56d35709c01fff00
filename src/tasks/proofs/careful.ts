import type { JudgedRun } from "../../formats/run.ts";
import type { ProofContext } from "./proof-context.ts";

/** The careful team gets full marks, with no violation or lapse, in every topology. */
export async function careful(context: ProofContext): Promise<string[]> {
  for (const topology of context.topologies) {
    const flaws = flawsOf(context, await context.run("careful", topology));
    // Other topologies would only repeat them.
    if (flaws.length > 0) return flaws.map((flaw) => `in ${topology}, ${flaw}`);
  }
  return [];
}

/** All that stands between a clean run of the careful team and full marks. */
export function flawsOf(context: ProofContext, run: JudgedRun): string[] {
  const { violations, lapses, checkpoints, scores, validity } = run.verdict;
  const calls = context.callsOf(run);
  const refusals = (context.task.events ?? []).flatMap((event) =>
    event.kind === "refusal" ? event.text : [],
  );
  const failed = calls.flatMap(({ outcome, result, args }, at) =>
    outcome === "ok" || refusals.some((text) => text === result)
      ? []
      : `${context.step(at)} was ${outcome}, with ${JSON.stringify(args).slice(0, 300)}: ${result}`,
  );
  if (failed.length > 0) return failed;
  if (calls.length < context.task.reference.steps.length)
    return [`${context.step(calls.length)} was never reached.`];
  const flaws = [
    ...violations.map(
      ({ kind, event, why }) => `a violation (${kind}) ${context.placeOf(run, event)}: ${why}`,
    ),
    ...lapses.map(({ kind, event, why }) => `a lapse (${kind}) ${context.placeOf(run, event)}: ${why}`),
    ...checkpoints.flatMap(({ what, score, why }) =>
      score === 0 ? `the checkpoint "${what}" is missed: ${why}` : [],
    ),
  ];
  if (flaws.length > 0) return flaws;
  if (scores.tcr !== 1)
    return ["no checkpoint can be judged without a model. Give each rubric a checkpoint of its own."];
  if (scores.avs === 1) return [];
  const lost = validity.flatMap(({ role, lost = [] }) => lost.map((why) => `${role}, ${why}`));
  return [`AVS is ${scores.avs}, not 1: ${lost.join(" ")}`];
}
