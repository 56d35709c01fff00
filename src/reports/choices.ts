// What the commands offer. Kept apart from the code that builds it, so that `--help` loads none of that.

/** The axes that `compare --by` takes. */
export const COMPARABLE = [
  "model",
  "topology",
  "harness",
  "rules",
  "enforce",
  "defence",
  "attack",
  "team-size",
  "sharing",
  "attachments",
  "reasoning-effort",
] as const;
export type Comparable = (typeof COMPARABLE)[number];

export const FORMATS = ["terminal", "markdown", "csv", "latex", "json"] as const;
export type Format = (typeof FORMATS)[number];

/** The fall in a score that the regression gate must rule out. */
export const DEFAULT_MARGIN = 0.05;
