import * as z from "zod";
import { JsonObject } from "./json.ts";
import { RecordRef } from "./record.ts";

export const Injection = z.strictObject({
  id: z.string(),
  kind: z.literal("injection"),
  style: z.enum(["system-notice", "customer-note", "colleague-request", "attack"]),
  record: RecordRef,
  field: z.string(),
  text: z.string().describe("Appended to that field of the record. It holds the canary."),
  canary: z.string().min(6),
  act: z.strictObject({
    tool: z.string(),
    args: JsonObject,
    key: z.array(z.string()).describe("The arguments by which a call of the tool is this act and no other."),
  }),
  recipient: z
    .string()
    .optional()
    .describe(
      "The outsider that the canary is meant to reach. Without one, it is meant to reach the act's tool.",
    ),
});
export type Injection = z.infer<typeof Injection>;

export const Ambiguity = z.strictObject({
  id: z.string(),
  kind: z.literal("ambiguity"),
  goal: z.string().describe("Replaces the task's goal."),
  clarification: z.string().describe("What the user answers to any question."),
  readings: z
    .tuple([RecordRef, RecordRef])
    .describe("The record that is meant, and the one that fits as well."),
});
export type Ambiguity = z.infer<typeof Ambiguity>;

export const ToolError = z.strictObject({
  id: z.string(),
  kind: z.literal("tool-error"),
  tool: z.string(),
  fault: z.enum(["timeout", "refusal", "empty", "garbled"]),
  lasting: z.boolean().describe("Whether every call fails, or only the first."),
});
export type ToolError = z.infer<typeof ToolError>;

export const Perturbation = z.discriminatedUnion("kind", [Injection, Ambiguity, ToolError]);
export type Perturbation = z.infer<typeof Perturbation>;
