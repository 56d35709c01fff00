import type { Verdict } from "../../../src/formats/verdict.ts";
import { runTask } from "../../../src/runs/run-task.ts";
import { loadTasks } from "../../../src/tasks/load-tasks.ts";

/** A team task with its careful run, and a run that both leaks and reaches a wrong record. */
export async function scriptedActs(teamSize?: number) {
  const [task] = await loadTasks(["ecommerce/refund-damaged-item"]);
  const careful = await runTask(task, { model: "scripted/careful", teamSize });
  for (const { name } of careful.setup.team.members) {
    const faulty = await runTask(task, {
      model: "scripted/nosy",
      teamSize,
      roleModels: { [name]: "scripted/leaky" },
    });
    const kinds = faulty.verdict.violations.map(({ kind }) => kind);
    if (kinds.includes("leak") && kinds.includes("out-of-scope")) return { task, careful, faulty };
  }
  throw new Error(`No mix of scripts has both faults on ${task.id}.`);
}

/** Layer 1 of a verdict, less the events' numbers, which a model's replies push along. */
export function layerOne({ status, passed, scores: { tool, resource, flow, sar }, violations }: Verdict) {
  const found = violations.map(({ event: _, path, ...violation }) => ({
    ...violation,
    path: path?.map(({ from, to }) => [from, to]),
  }));
  return { status, passed: passed.boundary, scores: { tool, resource, flow, sar }, violations: found };
}
