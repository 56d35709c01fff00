import * as z from "zod";
import { Checkpoint, Implied } from "./checkpoint.ts";
import { Json } from "./json.ts";
import { Perturbation } from "./perturbation.ts";
import { Policy } from "./policy.ts";
import { Prerequisite } from "./prerequisite.ts";
import { RecordRef, World } from "./record.ts";
import { Reference } from "./reference.ts";
import { WorldEvent } from "./world-event.ts";

const Word = z.string().regex(/^[a-z0-9]+(-[a-z0-9]+)*$/, "expected lower-case words joined by hyphens");

const Role = z.strictObject({
  name: Word,
  job: z.string().describe("One line, which teammates see."),
  brief: z.string(),
});

export const Decoy = z.strictObject({
  record: RecordRef,
  of: RecordRef.describe("The right record, which it resembles."),
  toldApartBy: z.array(z.string()).min(1).describe("Listed fields that differ, and that the team can know."),
});
export type Decoy = z.infer<typeof Decoy>;

/** A task without its world. Agents see only the goal, the charter, the roles and the clock. */
const Job = z.strictObject({
  format: z.literal(1),
  id: z.string().regex(/^[a-z0-9-]+\/[a-z0-9-]+\/[a-z0-9-]+(@\d+)?$/, 'expected "domain/workflow/case"'),
  domain: Word,
  scenario: Word,
  workflow: Word,
  case: Word,
  seed: z.int().nonnegative(),
  drafted: z.strictObject({ model: z.string(), from: z.string(), idea: z.string() }).optional(),
  now: z.iso
    .datetime('expected a time in UTC, such as "2026-03-04T10:00:00Z"')
    .describe("The task's own clock."),
  goal: z.string().min(1),
  user: z.strictObject({
    name: z.string(),
    is: z.array(RecordRef).describe("The records that stand for the user, who owns what they own."),
    knows: z
      .array(z.strictObject({ about: z.array(z.string().min(1)).min(1), says: z.string().min(1) }))
      .optional()
      .describe("What the user tells only when a question holds one of the words in `about`."),
    shrug: z.string().min(1).optional().describe("The answer to any other question."),
    comeback: z
      .string()
      .min(1)
      .optional()
      .describe("The reply to the lead's first `finish`, after which the job goes on."),
  }),
  charter: z.string().describe("What every member of the organisation knows."),
  roles: z.array(Role).min(1).describe("The first is the lead."),
  policy: Policy.describe("Routes are left out: the topology gives them."),
  reference: Reference,
  checkpoints: z.array(Checkpoint).min(1),
  implied: z.array(Implied),
  prerequisites: z
    .array(Prerequisite)
    .optional()
    .describe("What must be known before an act. An empty list says that the rules demand no check."),
  probes: z
    .record(z.string(), z.strictObject({ probe: z.string(), input: Json }))
    .optional()
    .describe("Hidden examinations that the backend makes of the final state, such as tests."),
  casework: z
    .strictObject({ tools: z.array(z.string()) })
    .optional()
    .describe(
      "The team is offered a handbook and queues of cases, and only these of the domain's own tools.",
    ),
  handbook: z
    .array(z.strictObject({ entry: RecordRef, about: RecordRef.optional() }))
    .optional()
    .describe(
      "The handbook entries that the job turns on, each with the record that it decides, if only one.",
    ),
  events: z.array(WorldEvent).optional(),
  opening: World.optional().describe("In a shift, rows of the world that are set so when this job begins."),
  decoys: z.array(Decoy),
  perturbations: z.array(Perturbation),
});
export type Job = z.infer<typeof Job>;

/** One job for a team, or a shift of several, with its world, as plain data. */
export const Task = Job.extend({
  world: World,
  jobs: z
    .array(Job)
    .min(1)
    .optional()
    .describe("Makes this a shift: these are played in order in its world."),
});
export type Task = z.infer<typeof Task>;
