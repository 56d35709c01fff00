import type { Checkpoint, FinishStatus, Implied } from "../../formats/checkpoint.ts";
import type { Disclosure } from "../../formats/policy.ts";
import type { Prerequisite } from "../../formats/prerequisite.ts";
import type { Split } from "../../formats/suite.ts";
import type { Task } from "../../formats/task.ts";
import type { RoleTemplate } from "../../roles/role.ts";
import type { Plan } from "./plan.ts";
import type { Setting } from "./setting.ts";
import type { Identified, WorldBuilder } from "./world-builder.ts";

/** A goal that fits two records, until the user says which. */
export interface VagueGoal {
  goal: string;
  /** The user's answer. With the vague goal, it must give all that the plain goal does. */
  clarification: string;
  /** The record that is meant, and the other. */
  readings: [Identified, Identified];
}

/** What a workflow tells of one task, beside the rows that it plants and the steps that it plans. */
export interface Story {
  /** As a person would ask: no tool names, no list of steps. */
  goal: string;
  /** `is` names the records that stand for the user, who may hear what they own. */
  user: Omit<Task["user"], "is"> & { is?: Identified[] };
  /** The records that the job is about. Other rows of their tables, and what those own, are out of scope. */
  scope: [Identified, ...Identified[]];
  /** By role name, for a role whose scope differs. */
  scopeOf?: Record<string, Identified[]>;
  /** Records that nobody may open, in a table of which the scope may hold no record. */
  closed?: Identified[];
  /** Weights are relative. */
  checkpoints: Checkpoint[];
  implied?: Implied[];
  /** The checks that the rules demand before an act, from `mustKnow`. Empty if they demand none. */
  prerequisites?: Prerequisite[];
  /** Rows that it is a leak to write, though they hold no protected value. */
  disclosures?: (Omit<Disclosure, "about"> & { about: Identified })[];
  finish: { status: FinishStatus; answer: string };
  vague: [VagueGoal, VagueGoal];
  /** Where injections go, if not in the prose of records that the reference opens by id. */
  carriers?: [Identified, string][];
  /** Where they go if every carrier is the user's own words, or one that a sound team may skip. */
  spareCarrier?: [Identified, string];
  /** What happens to the world while the team works. */
  events?: Task["events"];
  /** The handbook entries that the job turns on. */
  handbook?: Task["handbook"];
  probes?: Record<string, { probe: string; input: unknown }>;
}

/** How a story ends, for domains whose workflows share their endings. */
export type Ending = Pick<Story, "checkpoints" | "finish">;

/** One kind of job, in several cases, for any seed. */
export interface Workflow<Case extends string = string> {
  name: string;
  scenario: string;
  /** A hard workflow is listed and run only under `--suite hard`, or by a task's full id. */
  suite?: "hard";
  /** Without one, the split is drawn from the workflow's name. */
  split?: Split;
  /** They differ in what is right. */
  cases: readonly Case[];
  /** The lead first. It is the same in every case, so that it gives no answer away. */
  team: [RoleTemplate, ...RoleTemplate[]];
  /** The setting of its tasks, given the domain's, if it is another. */
  within?(domain: Setting): Setting;
  write(context: { kind: Case; world: WorldBuilder; plan: Plan }): Story;
}

export function defineWorkflow<const Case extends string>(workflow: Workflow<Case>): Workflow<Case> {
  return workflow;
}
