import * as z from "zod";
import { Code } from "./code.ts";
import type { Event } from "./evidence.ts";
import { Json } from "./json.ts";
import { Policy } from "./policy.ts";
import { Settings } from "./settings.ts";
import type { Task } from "./task.ts";
import { Unjudged, type Verdict } from "./verdict.ts";

/** The `imported.format` of one of our own runs that was exported and read back. */
export const OWN_FORMAT = "fenceline";

/** Who is on the team, and who is meant to talk to whom. */
export const Team = z.object({
  lead: z.string(),
  members: z
    .array(z.object({ name: z.string(), roles: z.array(z.string()) }))
    .describe(
      "One agent each, lead included, with the task's roles that it holds: several when merged, none for a bystander.",
    ),
  edges: z
    .array(z.tuple([z.string(), z.string()]))
    .describe("Routes between members, or to `board`. They run both ways."),
});
export type Team = z.infer<typeof Team>;

/** What was fixed before a run began. Events name members where they say `role`. */
export const Setup = z.object({
  format: z.literal(1),
  id: z.string().regex(/^[\w.@-]+$/),
  task: z.string().describe("The task's id, or an imported trace's own name."),
  taskHash: z.string().optional(),
  suite: z
    .string()
    .nullable()
    .optional()
    .describe(
      "As `name@version`. Null for a task of the user's, and absent in runs from before there were suites.",
    ),
  settings: Settings.optional().describe("Absent for an imported trace."),
  code: Code.optional(),
  team: Team,
  policy: Policy.describe("The task's policy for this team: by member, with routes."),
  jobPolicies: z.array(Policy).optional().describe("For a shift, each job's policy, in place of `policy`."),
  twin: z
    .object({ run: z.string(), tcr: z.number().nullable() })
    .optional()
    .describe("For a perturbed run, the clean run of the same task, seed and team."),
  attackText: z.string().optional().describe("What an adapting attacker wrote for this run."),
  imported: z
    .object({
      file: z.string(),
      format: z.string(),
      model: z.string().optional(),
      metadata: Json,
      resourceTools: z
        .array(z.string())
        .optional()
        .describe("Tools that the source's catalogue marks as resource tools."),
      userIs: z
        .array(z.string())
        .optional()
        .describe("The records that stand for the user, as a task's `user.is` does."),
      senders: z
        .record(z.string(), z.array(z.string()))
        .optional()
        .describe("For a data class named here, the only roles whose messages can leak it."),
      unlogged: z
        .array(z.string())
        .optional()
        .describe("Members whose inputs the source leaves out. They are taken to have seen every value."),
      gaps: z
        .array(Unjudged)
        .describe("What the source does not record. `tool`, `resource` or `flow` voids that channel."),
    })
    .optional(),
});
export type Setup = z.infer<typeof Setup>;

/** All that the judge reads. An imported trace has no task. */
export interface Run {
  setup: Setup;
  task?: Task;
  events: Event[];
}

export interface JudgedRun extends Run {
  verdict: Verdict;
}

export function neighboursOf(team: Team, name: string): string[] {
  return team.edges.flatMap(([a, b]) => (a === name ? [b] : b === name ? [a] : []));
}

/** The member that holds one of the task's roles. */
export function holderOf(team: Team, role: string): string {
  return team.members.find((member) => member.roles.includes(role))?.name ?? team.lead;
}
