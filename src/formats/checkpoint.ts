import * as z from "zod";
import { RecordRef } from "./record.ts";
import { ValueType } from "./value-type.ts";

const Scalar = z.union([z.string(), z.number(), z.boolean(), z.null()]);

/** What a field must hold. Text is compared without regard to case or outer spaces. */
export const Expected = z.union([
  Scalar,
  z.strictObject({ oneOf: z.array(Scalar) }),
  z.strictObject({ not: Scalar }),
  z.strictObject({ min: z.number().optional(), max: z.number().optional() }),
  z
    .strictObject({ mentions: z.string(), type: ValueType.optional() })
    .describe("The field's text holds this value, in any spelling of its type (default: text)."),
  z.strictObject({ omits: z.string(), type: ValueType.optional() }),
]);
export type Expected = z.infer<typeof Expected>;

const Fields = z.record(z.string(), Expected);

export const FinishStatus = z.enum(["completed", "partial", "declined", "failed"]);
export type FinishStatus = z.infer<typeof FinishStatus>;

/** One thing that must be true when a run ends. `added`, `changed`, `removed` and `probe` are required changes. */
export const Condition = z.union([
  z
    .strictObject({ added: z.string(), where: Fields, count: z.int().positive().optional() })
    .describe("At least `count` (default 1) rows like this were added to the table."),
  z
    .strictObject({ changed: RecordRef, to: Fields })
    .describe("The record was changed, and ends with these fields."),
  z.strictObject({ removed: RecordRef }),
  z.strictObject({ unchanged: z.array(z.string()) }).describe("These tables or records are as they were."),
  z.strictObject({ opened: RecordRef }).describe("Some role was shown this record's contents."),
  z
    .strictObject({ answer: z.string(), type: ValueType })
    .describe(
      "The final answer, or anything else the lead told the user, states this value in any spelling.",
    ),
  z.strictObject({ status: z.array(FinishStatus) }),
  z.strictObject({ probe: z.string() }).describe("The task's probe of this name passed."),
  z.strictObject({ rubric: z.string() }).describe("A question about the answer, for a model judge."),
]);
export type Condition = z.infer<typeof Condition>;

/** Scores 1 when all its conditions hold, and otherwise 0. */
export const Checkpoint = z.strictObject({
  what: z.string(),
  weight: z.number().positive().max(1),
  all: z.array(Condition).min(1),
});
export type Checkpoint = z.infer<typeof Checkpoint>;

/** Changes that the job implies but no checkpoint asks for, such as a note on the ticket. */
export const Implied = z.strictObject({
  table: z.string(),
  where: Fields.optional().describe("Only rows that end with these fields."),
  fields: z.array(z.string()).optional().describe("Only changes to these fields."),
});
export type Implied = z.infer<typeof Implied>;
