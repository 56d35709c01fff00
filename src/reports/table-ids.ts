/** The tables that follow the leaderboard, in order. Apart from their builders, so that `--help` loads none. */
export const BREAKDOWNS = [
  "job",
  "rates",
  "team-wide",
  "domain",
  "role",
  "kind",
  "data-class",
  "lapse",
  "perturbation",
  "defence",
  "team-size",
  "length",
] as const;
export type BreakdownId = (typeof BREAKDOWNS)[number];
