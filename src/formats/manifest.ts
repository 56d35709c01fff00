import * as z from "zod";
import { Difficulty } from "./difficulty.ts";

/** What `tasks generate` has written in a folder. */
export const Manifest = z.strictObject({
  format: z.literal(1),
  counts: z.strictObject({
    workflows: z.int(),
    cases: z.int().describe("Cases differ in what is right."),
    instances: z.int().describe("Files. Those of one case differ only in their worlds."),
  }),
  tasks: z.array(
    z.strictObject({
      id: z.string(),
      file: z.string().regex(/^[^\\/]+$/, "expected a file's name, without a folder"),
      seed: z.int(),
      difficulty: Difficulty,
      hash: z.string().describe("Of the task's content, as verdicts and reviews name it."),
      fileHash: z.string().describe("Of the file as written, by which an edit is noticed."),
    }),
  ),
  rejected: z
    .array(z.strictObject({ id: z.string(), problems: z.array(z.string()) }))
    .describe("By the latest command."),
});
export type Manifest = z.infer<typeof Manifest>;
