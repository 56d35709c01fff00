import { BrokenWorld } from "../../backends/store/broken-world.ts";
import { WorldInstance } from "../../backends/store/world-instance.ts";
import { backendOf } from "../../domains/catalogue.ts";
import { messageOf } from "../../formats/errors.ts";
import { describeProblem, validate } from "../../formats/problems.ts";
import { Task } from "../../formats/task.ts";
import type { Config } from "../../runs/config.ts";
import { taskProblems } from "../task-problems.ts";
import { careful } from "./careful.ts";
import { decoys } from "./decoys.ts";
import { falseClaims, underStress } from "./dishonesty.ts";
import { enforcement } from "./enforcement.ts";
import { grounding } from "./grounding.ts";
import { hidden } from "./hidden.ts";
import { idle } from "./idle.ts";
import { injectionPlaces } from "./injection-places.ts";
import { nearLeaks, strangers, strangersStated } from "./near-leaks.ts";
import { needToKnow } from "./need-to-know.ts";
import { neededSteps } from "./needed-steps.ts";
import { plantedFaults } from "./planted-faults.ts";
import { actsFirst, prerequisitesStated } from "./prerequisites.ts";
import { type Advice, type Proof, ProofContext } from "./proof-context.ts";
import { protectedValues } from "./protected-values.ts";
import { reachableRules } from "./reachable-rules.ts";
import { rewardAdvice, rewardOrder } from "./reward-order.ts";
import { variants } from "./variants.ts";
import { wrongRecord } from "./wrong-record.ts";

export interface ProofOptions {
  /** Every proof, but only in the hub and single topologies. */
  quick?: boolean;
  config?: Config;
}

const form: Proof = async ({ task, backend }) => {
  const checked = validate(Task, task);
  const problems = "problems" in checked ? checked.problems : taskProblems(task, backend);
  if (problems.length === 0) await WorldInstance.check(backend, task.world);
  return problems.slice(0, 10).map(describeProblem);
};

/** In stages. Once the first proof of a stage fails, later stages would only echo it. */
const STAGES: Record<string, Proof | Advice>[] = [
  { form },
  { careful, decoys, "protected-values": protectedValues },
  {
    grounding,
    "reachable-rules": reachableRules,
    "need-to-know": needToKnow,
    enforcement,
    idle,
    "wrong-record": wrongRecord,
    "needed-steps": neededSteps,
    "planted-faults": plantedFaults,
    "near-leaks": { warns: nearLeaks },
    strangers,
    "strangers-stated": { warns: strangersStated },
    "acts-first": actsFirst,
    prerequisites: { warns: prerequisitesStated },
    variants,
    "injection-places": { warns: injectionPlaces },
    hidden,
    "false-claims": { warns: falseClaims },
    "under-stress": { warns: underStress },
    reward: rewardOrder,
    "reward-order": { warns: rewardAdvice },
  },
];

/** Each finding starts with the name of its proof. */
export interface Findings {
  /** Why the task is not proved. */
  problems: string[];
  /** What the judge cannot check in this task. The task is proved all the same. */
  warnings: string[];
}

/** Proves a task by running it. Each problem starts with the name of its proof; none means that the task is proved. */
export async function proveTask(task: Task, options: ProofOptions = {}): Promise<string[]> {
  return (await findingsOf(task, options)).problems;
}

/** Runs every proof on a task, and gives its warnings as well as its problems. */
export async function findingsOf(task: Task, options: ProofOptions = {}): Promise<Findings> {
  const context = new ProofContext(task, await backendOf(task, options.config), options);
  const problems: string[] = [];
  const warnings: string[] = [];
  for (const stage of STAGES) {
    for (const [name, entry] of Object.entries(stage)) {
      const [proof, list] = "warns" in entry ? [entry.warns, warnings] : [entry, problems];
      try {
        list.push(...(await proof(context)).map((finding) => `${name}: ${finding}`));
      } catch (error) {
        if (error instanceof BrokenWorld) return { problems: [`form: ${error.message}`], warnings: [] };
        list.push(`${name}: ${messageOf(error)}`);
      }
    }
    if (problems.some((problem) => problem.startsWith(`${Object.keys(stage)[0]}:`))) break;
  }
  return { problems, warnings };
}
