import type { Prices } from "../models/prices.ts";
import { type Column, type Figure, figureOf } from "./figure.ts";
import type { Measure, Sample } from "./measures.ts";
import type { Team } from "./teams.ts";

export interface ReportOptions {
  /** The user's own prices, which go before the packaged ones. */
  prices?: Prices;
  /** The k of pass^k. By default, the fewest repeats of any team that has repeats. */
  k?: number;
  /** The bootstrap's seed; 1 by default. */
  seed?: number;
}

export interface Row {
  /** The team's label. */
  team: string;
  /** In a breakdown, the domain, role or the like. */
  group?: string;
  /** By column id. A column that does not apply to the row has none. */
  figures: Record<string, Figure>;
}

export interface Table {
  id: string;
  title: string;
  about: string;
  /** The heading over the rows' groups, if they have any. */
  groupLabel?: string;
  columns: Column[];
  rows: Row[];
}

export function rowOf(
  place: Omit<Row, "figures">,
  sample: Sample,
  measures: readonly Measure[],
  { seed = 1 }: ReportOptions,
): Row {
  const figures = measures.map(({ column, observe }) => [
    column.id,
    figureOf(observe(sample), column.unit, seed),
  ]);
  return { ...place, figures: Object.fromEntries(figures) };
}

/** A table with one row a team. */
export function byTeam(
  teams: readonly Team[],
  measures: readonly Measure[],
  options: ReportOptions,
): Pick<Table, "columns" | "rows"> {
  return {
    columns: measures.map(({ column }) => column),
    rows: teams.map((team) => rowOf({ team: team.label }, team, measures, options)),
  };
}
