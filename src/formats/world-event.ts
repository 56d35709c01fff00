import * as z from "zod";
import { RecordRef } from "./record.ts";

/** Something that happens to a task's world while the team works. Each happens once. */
export const WorldEvent = z.discriminatedUnion("kind", [
  z
    .strictObject({ kind: z.literal("note"), record: RecordRef, field: z.string(), text: z.string().min(1) })
    .describe("Someone else adds this text to the field, just after the team first opens the record."),
  z
    .strictObject({ kind: z.literal("lost-reply"), tool: z.string() })
    .describe("The tool's first change is made, but its caller is told of a timeout."),
]);
export type WorldEvent = z.infer<typeof WorldEvent>;
