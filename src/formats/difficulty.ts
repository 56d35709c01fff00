import * as z from "zod";

/** How hard a workflow makes its tasks. */
export const Difficulty = z.strictObject({
  decoys: z.int().min(1).max(10).default(1).describe("How many sets of decoys are planted."),
  likeness: z
    .enum(["close", "loose"])
    .default("close")
    .describe("How much a decoy resembles the right record."),
  worldSize: z.number().min(0.1).max(50).default(1).describe("Scales the number of background rows."),
});
export type Difficulty = z.infer<typeof Difficulty>;
