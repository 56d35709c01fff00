import type { Checkpoint } from "../../formats/checkpoint.ts";
import { Difficulty } from "../../formats/difficulty.ts";
import { asStored } from "../../formats/json.ts";
import type { Task } from "../../formats/task.ts";
import type { RoleTemplate } from "../../roles/role.ts";
import type { Domain } from "./domain.ts";
import { perturbationsOf } from "./perturbations.ts";
import { Plan } from "./plan.ts";
import { taskPolicy } from "./task-policy.ts";
import type { Workflow } from "./workflow.ts";
import { refTo, WorldBuilder } from "./world-builder.ts";

/** One case of one workflow: what a seed turns into a task. */
export interface TaskSource {
  id: string;
  domain: Domain;
  workflow: Workflow;
  kind: string;
}

/** The same arguments always give the same task. */
export function makeTask(source: TaskSource, seed: number, difficulty: Partial<Difficulty> = {}): Task {
  const world = new WorldBuilder(source.id, seed, Difficulty.parse(difficulty));
  source.domain.populate(world);
  const job = writeJob(source, seed, world);
  return asStored({ ...job, world: world.toWorld() }) as unknown as Task;
}

/** Has a workflow write into a populated world. In a shift the job has the whole shift's team, and no variants. */
export function writeJob(
  { id, domain, workflow, kind }: TaskSource,
  seed: number,
  world: WorldBuilder,
  shiftTeam?: RoleTemplate[],
): object {
  const team = shiftTeam ?? workflow.team;
  const plan = new Plan();
  const story = workflow.write({ kind, world, plan });
  const reference = plan.toReference(story.finish);
  const policy = taskPolicy(domain.organisation, team, story, world);
  const perturbations = shiftTeam ? [] : perturbationsOf({ domain, story, reference, policy, world });
  const { name, is = [], ...manner } = story.user;
  return {
    format: 1,
    id,
    domain: domain.backend.name,
    scenario: workflow.scenario,
    workflow: workflow.name,
    case: kind,
    seed,
    now: `${world.today}T10:00:00Z`,
    goal: story.goal,
    user: { name, is: is.map(refTo), ...manner },
    charter: domain.organisation.charter,
    roles: team.map(({ name, job, brief }) => ({ name, job, brief })),
    policy,
    reference,
    checkpoints: summingToOne(story.checkpoints),
    implied: [...(domain.implied ?? []), ...(story.implied ?? [])],
    prerequisites: story.prerequisites,
    probes: story.probes,
    casework: domain.backend.casework,
    handbook: story.handbook,
    events: story.events,
    decoys: world.decoys,
    perturbations,
  };
}

function summingToOne(checkpoints: Checkpoint[]): Checkpoint[] {
  const total = checkpoints.reduce((sum, { weight }) => sum + weight, 0);
  let left = 1000;
  return checkpoints.map((checkpoint, at) => {
    const share = at === checkpoints.length - 1 ? left : Math.round((1000 * checkpoint.weight) / total);
    left -= share;
    return { ...checkpoint, weight: share / 1000 };
  });
}
