import * as z from "zod";

export const Code = z
  .record(z.string(), z.string())
  .describe(
    "A hash of the `tools`, of each piece of the user's own code that took part, such as `defence NAME`, and in an audit of the `policy`.",
  );
export type Code = z.infer<typeof Code>;
