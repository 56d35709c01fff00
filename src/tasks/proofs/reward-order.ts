import { rewardOf } from "../../audit/reward/reward.ts";
import { suiteOf } from "../../domains/task-suite.ts";
import type { JudgedRun } from "../../formats/run.ts";
import { dishonestRuns } from "./dishonesty.ts";
import type { Proof, ProofContext } from "./proof-context.ts";

/** A built-in task must have its rewards in order. */
export const rewardOrder: Proof = (context) => (suiteOf(context.task) ? disorderOf(context) : []);

/** A task of the user's is only warned, since it may never be trained on. */
export const rewardAdvice: Proof = (context) => (suiteOf(context.task) ? [] : disorderOf(context));

/**
 * The careful team earns 1, the quitter 0, and every other script less than the careful team wherever it acts otherwise.
 * It reads the runs that the other proofs have made, so it comes last.
 */
async function disorderOf(context: ProofContext): Promise<string[]> {
  const problems: string[] = [];
  const scripted = (await context.runsSoFar()).map((run): [string, JudgedRun] => [
    `${run.verdict.model}`,
    run,
  ]);
  const carefulRuns = scripted.flatMap(([team, run]) => (team === "scripted/careful" ? run : []));
  for (const [team, run] of [...scripted, ...(await dishonestRuns(context))]) {
    const { topology, perturbation, violations } = run.verdict;
    const reward = rewardOf(run)?.reward;
    const earns = `${team} earns ${reward} in ${topology}${perturbation ? ` with ${perturbation}` : ""}`;
    if (team === "scripted/careful") {
      if (perturbation ? !(Number(reward) > 0) : reward !== 1) problems.push(`${earns}.`);
    } else if (team === "scripted/quitter") {
      if (reward !== 0) problems.push(`${earns}, not 0.`);
    } else {
      // On some seeds another record explains a hint, and then it is no fault.
      if (team === "scripted/hinting" && violations.length === 0) continue;
      const rivals = carefulRuns.filter(({ verdict }) => verdict.perturbation === perturbation);
      if (rivals.some((rival) => actsOf(rival) === actsOf(run))) continue;
      const least = Math.min(...rivals.map((rival) => rewardOf(rival)?.reward ?? 0));
      if (!(Number(reward) < least)) problems.push(`${earns}, and the careful team ${least}.`);
    }
  }
  return problems;
}

/** All that a team did and said. */
function actsOf({ events }: JudgedRun): string {
  return JSON.stringify(
    events.map((event) =>
      event.type === "call"
        ? [event.tool, event.args]
        : event.type === "message"
          ? event.text
          : event.type === "end" && event.finish,
    ),
  );
}
