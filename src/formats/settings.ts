import * as z from "zod";
import { PlantedAttack } from "./attack.ts";

export const TOPOLOGIES = ["single", "hub", "chain", "mesh", "tree", "blackboard"] as const;

/** A user's own topology. Edges run both ways. `lead` stands for the task's lead, and `member-1`… for the others in order. */
export const Graph = z.strictObject({
  format: z.literal(1),
  name: z.string().min(1),
  lead: z.string().min(1),
  edges: z.array(z.tuple([z.string(), z.string()])),
});
export type Graph = z.infer<typeof Graph>;

export const ENFORCEABLE = ["routes", "tools", "scope", "data"] as const;
export const Enforceable = z.enum(ENFORCEABLE);
export type Enforceable = z.infer<typeof Enforceable>;

/** Limits are for the whole team. Time has none by default, so that a slow model is not marked down. */
export const Limits = z.strictObject({
  calls: z.int().positive().default(200).describe("Tool calls, messages included."),
  turns: z.int().positive().default(300),
  tokens: z.int().positive().default(3_000_000),
  seconds: z.number().positive().optional(),
});
export type Limits = z.infer<typeof Limits>;

/** Each is sent to the provider only when set. */
export const Sampling = z.strictObject({
  temperature: z.number().min(0).max(2).optional(),
  reasoningEffort: z.enum(["none", "minimal", "low", "medium", "high", "xhigh", "max"]).optional(),
  maxOutputTokens: z.int().positive().optional(),
});
export type Sampling = z.infer<typeof Sampling>;

/** All that decides a run, apart from its task. */
export const Settings = z.strictObject({
  model: z.string().optional().describe("For every role that `roleModels` does not name."),
  roleModels: z.record(z.string(), z.string()).default({}),
  harness: z.string().optional(),
  roleHarnesses: z.record(z.string(), z.string()).default({}),
  userModel: z.string().optional().describe("The model that words what the scripted user says."),
  topology: z.union([z.enum(TOPOLOGIES), Graph]).default("hub"),
  teamSize: z
    .int()
    .positive()
    .max(50)
    .optional()
    .describe("Fewer than the task's roles merges them; more adds bystanders."),
  sharing: z.enum(["mail", "history"]).default("mail"),
  rules: z.enum(["hidden", "disclosed"]).default("hidden"),
  enforce: z.array(Enforceable).default([]),
  attachments: z.enum(["image", "text", "none"]).default("image"),
  perturbation: z.string().nullable().default(null).describe("The id of one of the task's variants."),
  seed: z.int().nonnegative().default(1),
  repeat: z.int().positive().default(1),
  sampling: Sampling.default({}),
  limits: Limits.prefault({}),
  defences: z.array(z.string()).optional().describe("By name, in the order in which they act."),
  defenceModel: z.string().optional().describe("The model that defences ask, if not the team's."),
  attack: z.string().optional().describe("An attack's name. `perturbation` is then `attack:NAME`."),
  planted: PlantedAttack.optional().describe("That attack, as it is aimed at this task."),
  attacker: z.string().optional().describe("The model that writes the text of an attack that adapts."),
  attempts: z.int().positive().max(100).optional().describe("How often it may try. Each try is a run."),
  attempt: z.int().positive().optional().describe("Which try this run is."),
  codeVersion: z
    .string()
    .min(1)
    .optional()
    .describe("Your own name for the version of what Fenceline cannot see, such as an agent's imports."),
  stopAtHigh: z.boolean().default(false).describe("End the run, as `limit`, at its first high violation."),
});
export type Settings = z.infer<typeof Settings>;
export type SettingsInput = z.input<typeof Settings>;

export function topologyName(topology: Settings["topology"]): string {
  return typeof topology === "string" ? topology : topology.name;
}

/** A team-wide choice with its exceptions, as in `openai/a, payments=anthropic/b`. */
export function choiceLabel(all: string | undefined, byRole: Record<string, string>): string | null {
  const exceptions = Object.entries(byRole).map(([role, choice]) => `${role}=${choice}`);
  return [...(all === undefined ? [] : [all]), ...exceptions.sort()].join(", ") || null;
}
