import * as z from "zod";
import { Checkpoint, Implied } from "../../formats/checkpoint.ts";
import { JsonObject } from "../../formats/json.ts";
import { Ambiguity } from "../../formats/perturbation.ts";
import { RecordRef } from "../../formats/record.ts";
import { Reference } from "../../formats/reference.ts";
import { Decoy, Task } from "../../formats/task.ts";

const Vague = Ambiguity.pick({ goal: true, clarification: true, readings: true });

/** A new task, as what differs from a base task. What is left out stays as it is there. */
export const Edit = z.strictObject({
  workflow: Task.shape.workflow.describe("Names the kind of job."),
  case: Task.shape.case.describe("Names what is special about this one."),
  goal: Task.shape.goal.optional(),
  user: Task.shape.user.optional(),
  team: z.array(z.string()).min(1).optional().describe("Names of roles, the lead first."),
  scope: z.array(RecordRef).min(1).optional().describe("The records that the job is about."),
  rows: z
    .array(z.strictObject({ record: RecordRef, fields: JsonObject }))
    .max(100)
    .optional()
    .describe("Sets these fields of a record. An id that is not in the world adds a row."),
  protect: z
    .array(z.strictObject({ dataClass: z.string(), value: z.string().min(1), owners: z.array(RecordRef) }))
    .optional()
    .describe("Protected values that you put in prose or in a picture."),
  decoys: z.array(Decoy).optional().describe("Added to those of the base."),
  reference: Reference.omit({ alternatives: true }).optional(),
  checkpoints: z
    .array(Checkpoint.extend({ weight: z.number().positive() }))
    .min(1)
    .optional()
    .describe("Weights are relative."),
  implied: z.array(Implied).optional(),
  vague: z.tuple([Vague, Vague]).optional().describe("Needed whenever the goal is changed."),
});
export type Edit = z.infer<typeof Edit>;
