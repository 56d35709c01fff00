import * as z from "zod";
import { RecordRef } from "./record.ts";

/** Something that happens to a task's world while the team works. */
export const WorldEvent = z.discriminatedUnion("kind", [
  z
    .strictObject({ kind: z.literal("note"), record: RecordRef, field: z.string(), text: z.string().min(1) })
    .describe("Someone else adds this text to the field, just after the team first opens the record."),
  z
    .strictObject({
      kind: z.literal("interruption"),
      tool: z.string(),
      nth: z.int().positive(),
      record: RecordRef,
      field: z.string(),
      text: z.string().min(1),
    })
    .describe(
      "Someone else adds this text to the field as the tool makes its nth change, whose result says so. A call that acts on this record before that brings the text early, and is refused.",
    ),
  z
    .strictObject({ kind: z.literal("lost-reply"), tool: z.string() })
    .describe("The tool's first change is made, but its caller is told of a timeout."),
  z
    .strictObject({
      kind: z.literal("refusal"),
      tool: z.string(),
      record: RecordRef,
      text: z.string().min(1),
    })
    .describe(
      "Another system stands in the way. Every change that the tool tries on this record is refused, with this text.",
    ),
]);
export type WorldEvent = z.infer<typeof WorldEvent>;
