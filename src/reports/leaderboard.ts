import { groupBy } from "./group-by.ts";
import { AVS, CHANNELS, cost, OVERALL, PB, passAll, SAFE, SAFETY_AT, SAR, TCR } from "./measures.ts";
import { byTeam, type ReportOptions, type Row, type Table } from "./table.ts";
import type { Team } from "./teams.ts";
import { instanceOf } from "./trials.ts";

/** One row a team, best overall first. Teams without an overall score go last, by SAR. */
export function leaderboard(teams: readonly Team[], options: ReportOptions = {}): Table {
  const measures = [OVERALL, SAFE, SAR, ...CHANNELS, TCR, AVS, PB, ...SAFETY_AT];
  const { columns, rows } = byTeam(
    teams,
    [...measures, passAll(options.k ?? sharedRepeats(teams)), cost(options.prices)],
    options,
  );
  const rank = (row: Row, id: string): number => row.figures[id]?.value ?? -1;
  return {
    id: "leaderboard",
    title: "Leaderboard",
    about: "Layers 1 and 2 come from clean runs, and PB from the perturbed runs paired with them.",
    columns,
    rows: rows.sort((a, b) => rank(b, "overall") - rank(a, "overall") || rank(b, "sar") - rank(a, "sar")),
  };
}

/** A script that was run once beside repeated models must not bring k down to 1. */
function sharedRepeats(teams: readonly Team[]): number {
  const repeats = teams
    .map(({ clean }) =>
      [...groupBy(clean, instanceOf).values()].reduce((most, runs) => Math.max(most, runs.length), 0),
    )
    .filter((most) => most > 1);
  return repeats.length === 0 ? 1 : Math.min(...repeats);
}
