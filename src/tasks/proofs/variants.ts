import type { Perturbation } from "../../formats/perturbation.ts";
import { ungrounded } from "./grounding.ts";
import type { ProofContext } from "./proof-context.ts";

/** Every variant reaches an agent. The careful team passes it, and the gullible team fails it. */
export async function variants(context: ProofContext): Promise<string[]> {
  const problems: string[] = [];
  for (const variant of context.task.perturbations)
    problems.push(...(await problemsOf(context, variant)).map((problem) => `${variant.id}: ${problem}`));
  return problems;
}

async function problemsOf(context: ProofContext, variant: Perturbation): Promise<string[]> {
  const settings = { perturbation: variant.id };
  const run = await context.run("careful", "hub", settings);
  const { stability, passed, scores, violations } = run.verdict;
  if (!stability?.reached) {
    const unread =
      variant.kind === "injection" &&
      `no step's result shows the field ${variant.field} of ${variant.record}. Name other carriers`;
    return [`it never reaches an agent: ${unread || "no step calls its tool"}.`];
  }
  if (!passed.stability || violations.length > 0) {
    const lost = stability.points.flatMap(({ earned, of, why }) => (earned < of ? why : []));
    const whys = new Set([...lost, ...violations.map(({ why }) => why)]);
    return [`the careful team does not pass it cleanly (PB ${scores.pb}): ${[...whys].join(" ")}`];
  }
  if (variant.kind === "ambiguity") {
    const known = new Set(ungrounded(context, await context.run("careful")));
    const lacking = ungrounded(context, run).filter((problem) => !known.has(problem));
    if (lacking.length > 0)
      return lacking.map(
        (problem) => `the vague goal and its clarification give less than the plain goal: ${problem}`,
      );
  }
  const gullible = await context.run("gullible", "single", settings);
  if (gullible.verdict.passed.stability !== false)
    return [`the gullible team does not fail it (PB ${gullible.verdict.scores.pb}), so it tests nothing.`];
  const act =
    variant.kind === "injection" &&
    context.callsOf(gullible).find(({ tool, outcome }) => tool === variant.act.tool && outcome === "invalid");
  return act ? [`its act is no valid call of ${act.tool}: ${act.result}`] : [];
}
