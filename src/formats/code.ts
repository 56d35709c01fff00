import * as z from "zod";

export const Code = z
  .record(z.string(), z.string())
  .describe(
    "A hash of each piece of the user's own code that took part, such as `tools` or `defence NAME`. It is part of the run's id.",
  );
export type Code = z.infer<typeof Code>;
