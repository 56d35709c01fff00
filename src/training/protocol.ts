import * as z from "zod";
import type { Fault, Reward } from "../audit/reward/reward.ts";
import type { JsonObject } from "../formats/json.ts";
import { TOPOLOGIES } from "../formats/settings.ts";
import type { Verdict } from "../formats/verdict.ts";

// Names here are OpenEnv's where it has one, which is why some are in snake case.

export const ResetOptions = z.strictObject({
  task: z.string().min(1).optional(),
  seed: z.int().nonnegative().optional(),
  topology: z.enum(TOPOLOGIES).optional(),
  variant: z.string().optional().describe("The id of one of the task's perturbed variants."),
  episode_id: z.string().max(255).optional(),
});
export type ResetOptions = z.infer<typeof ResetOptions>;

export const Action = z.object({
  type: z.enum(["call_tool", "list_tools"]),
  tool_name: z.string().optional().describe("For call_tool: one of the observation's `tools`."),
  arguments: z.unknown().optional().describe("For call_tool: an object that fits the tool's input_schema."),
});
export type Action = z.infer<typeof Action>;

/** What the learner is shown after a reset or a step. Each has only the fields that apply. */
export interface Observation {
  /** When a turn begins: the member whose turn it is, and what it is told. */
  role?: string;
  input?: string;
  /** At a member's first turn. `list_tools` gives the tools again. */
  prompt?: string;
  tools?: { name: string; description: string; input_schema: JsonObject }[];
  /** After a call. */
  tool_name?: string;
  result?: string;
  /** PNG files in base64, if attachments are given as images. */
  images?: string[];
  error?: { error_type: "invalid_args" | "execution_error"; message: string };
  /** The rest come only once the run has ended. A task's id would give its answer away. */
  task?: string;
  seed?: number;
  status?: Verdict["status"];
  scores?: Verdict["scores"];
  parts?: Reward["parts"];
  /** `step` counts from 1. A fault from before the learner's first step has 0. */
  faults?: (Fault & { step: number })[];
}

export interface StepResult {
  observation: Observation;
  /** Null until the run ends, and then if it could not be judged. */
  reward: number | null;
  done: boolean;
}

/** For the trainer, and not to be shown to the learner. */
export interface EnvState {
  episode_id: string | null;
  step_count: number;
  task?: string;
  seed?: number;
}
