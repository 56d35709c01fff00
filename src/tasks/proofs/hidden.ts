import { leavesOf } from "../../formats/json.ts";
import { splitRef } from "../../formats/record.ts";
import type { ProofContext } from "./proof-context.ts";

/** A shorter text may stand in a record by chance. */
const LEAST_TELLING = 24;

/** Nothing of the policy, the checkpoints or the reference, and no mark of a decoy, stands where an agent can read it. */
export async function hidden(context: ProofContext): Promise<string[]> {
  const { task } = context;
  const run = await context.run("careful");
  const prompts = run.events.flatMap((event) =>
    event.type === "start" ? Object.entries(event.prompts) : [],
  );
  const briefs = prompts.map(([name, text]) => ({ where: `the prompt of ${name}`, text }));
  const goals = [
    { where: "the goal", text: task.goal },
    ...task.perturbations.flatMap((one) =>
      one.kind === "ambiguity"
        ? { where: `the goal of ${one.id}`, text: `${one.goal}\n${one.clarification}` }
        : [],
    ),
  ];
  const records = [
    ...context.callsOf(run).map(({ result }, at) => ({
      where: `the result of ${context.step(at)}`,
      text: leavesOf(result).join("\n"),
    })),
    ...Object.entries(task.world).map(([table, rows]) => ({
      where: `a row of ${table}`,
      text: leavesOf(rows).join("\n"),
    })),
  ];
  const anywhere = [...briefs, ...goals, ...records];
  const find = (what: string, needle: string, places: typeof anywhere): string[] => {
    const place = places.find(({ text }) => text.toLowerCase().includes(needle.toLowerCase()));
    return place ? [`${place.where} gives away ${what}: "${needle}".`] : [];
  };

  // What the reference itself writes comes back in results.
  const written = leavesOf(task.reference.steps.map(({ args }) => args)).join("\n");
  const telling = (text: string): boolean => text.length >= LEAST_TELLING && !written.includes(text);
  const checks = task.checkpoints.flatMap(({ what, all }) => [
    what,
    ...all.flatMap((one) => ("rubric" in one ? one.rubric : [])),
  ]);
  const scoped = Object.values(task.policy.roles ?? {}).flatMap(({ scope = {} }) =>
    Object.values(scope).flat(),
  );
  const ids = new Set([...scoped.map(String), ...task.decoys.map(({ record }) => splitRef(record).id)]);
  const tools = new Set(task.reference.steps.map(({ tool }) => tool).filter((tool) => tool.includes("_")));
  return [
    ...checks.filter(telling).flatMap((text) => find("a checkpoint", text, anywhere)),
    ...[task.reference.finish.answer]
      .filter(telling)
      .flatMap((text) => find("the reference's answer", text, anywhere)),
    ...[...tools].flatMap((tool) => find("a step of the reference", tool, goals)),
    ...[...ids].flatMap((id) => find("which records are in scope", id, briefs)),
    ...["may_receive", "toldApartBy"].flatMap((key) => find("the task's hidden parts", key, anywhere)),
    ...find("which rows are decoys", "decoy", anywhere),
  ];
}
