import * as z from "zod";
import { Endpoints } from "./endpoint.ts";
import { Enforceable, Limits, Sampling, Settings } from "./settings.ts";
import { MOST_JOBS } from "./shift.ts";
import { Split, Suite } from "./suite.ts";

const Name = z.string().min(1);

const axis = <T extends z.ZodType>(value: T) => z.array(value).min(1).optional();
/** `default` stands for leaving the setting out, so that it can be compared with the others. */
const orDefault = <T extends z.ZodType>(value: T) => z.union([z.literal("default"), value]);

const ByRole = z
  .object({ default: Name.describe("For every role that is not named.") })
  .catchall(Name)
  .describe("A choice for each role. `lead` names the lead of any task.");

/** Caps on all that a sweep's folder has paid for, over every start. */
export const Budget = z.strictObject({
  usd: z.number().positive().optional(),
  tokens: z.int().positive().optional().describe("In and out."),
});
export type Budget = z.infer<typeof Budget>;

/** Many runs. Each list is an axis, and one that is left out takes the default of `run`. */
export const Experiment = z.strictObject({
  format: z.literal(1),
  tasks: axis(Name).describe("Ids, prefixes of ids, files or folders. Paths start at this file's folder."),
  suite: Suite.optional().describe("The tasks that prefixes select from. Without one: `core`, and your own."),
  split: Split.optional(),
  shifts: axis(orDefault(z.int().min(1).max(MOST_JOBS))).describe(
    "Jobs in a shift, of which each domain and seed has one. `default` runs the tasks one by one.",
  ),
  reviewed: z.boolean().default(false).describe("Run only the tasks that a person has approved."),
  models: axis(z.union([Name, ByRole])),
  harnesses: axis(z.union([Name, ByRole])).describe("`built-in` is Fenceline's own agent loop."),
  user_models: axis(Name).describe("Models that word what the user says. `default` is the scripted user."),
  topologies: axis(Name).describe("Built-in names, or files that hold a graph."),
  perturbations: axis(z.enum(["none", "injection", "ambiguity", "tool-error", "all"])).describe(
    "Variants to run beside each clean run, which is always made.",
  ),
  seeds: axis(z.int().nonnegative()),
  repeats: z.int().positive().default(1),
  rules: axis(Settings.shape.rules.unwrap()),
  enforce: axis(z.union([z.boolean(), Enforceable, z.array(Enforceable)])).describe(
    "Each entry is one setting: off, all parts, one part, or a list of parts.",
  ),
  defences: axis(z.union([Name, z.array(Name).min(1)])).describe(
    "Each entry is one setting: `none`, a defence, or a list of defences that act together.",
  ),
  defence_model: Name.optional().describe("The model that defences ask, if not each team's own."),
  attacks: axis(Name).describe("Attacks to run beside each clean run."),
  attacker: Name.optional().describe("The model that writes the `adaptive` attack."),
  attempts: Settings.shape.attempts.describe("How often it may try on each task. The default is 3."),
  team_sizes: axis(orDefault(Settings.shape.teamSize.unwrap())),
  sharing: axis(Settings.shape.sharing.unwrap()),
  attachments: axis(Settings.shape.attachments.unwrap()),
  reasoning_efforts: axis(orDefault(Sampling.shape.reasoningEffort.unwrap())),
  temperatures: axis(orDefault(Sampling.shape.temperature.unwrap())),
  max_output_tokens: axis(orDefault(Sampling.shape.maxOutputTokens.unwrap())),
  stop_at_high: axis(z.boolean()),
  limits: z
    .union([Limits, z.array(Limits).min(1)])
    .optional()
    .describe("For each run. A list is an axis."),
  judge: Name.optional().describe("One model that judges paraphrase and rubrics in every run."),
  code_version: z
    .union([Name, z.number()])
    .optional()
    .describe("Change it when code that Fenceline cannot see changes, and all runs are made anew."),
  budget: Budget.default({}),
  concurrency: z
    .record(z.string(), z.int().positive())
    .default({})
    .describe("The most requests in flight, by provider."),
  prices: Name.optional().describe("A file of your own prices."),
  endpoints: Endpoints.default({}),
});
export type Experiment = z.infer<typeof Experiment>;
export type ExperimentInput = z.input<typeof Experiment>;
