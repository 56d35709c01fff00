import type { Verdict } from "../formats/verdict.ts";
import { groupBy } from "./group-by.ts";
import type { Measure, Sample } from "./measures.ts";
import { type ReportOptions, rowOf, type Table } from "./table.ts";
import type { Team } from "./teams.ts";
import { runsOf } from "./trials.ts";
import { byName } from "./wording.ts";

export type Body = Pick<Table, "columns" | "rows">;

/** One row of a breakdown, before its figures are worked out. */
interface Part {
  team: Team;
  group: string;
  sample: Sample;
  measures: Measure[];
}

export function bodyOf(parts: Part[], options: ReportOptions): Body {
  const columns = new Map(parts.flatMap(({ measures }) => measures.map(({ column }) => [column.id, column])));
  return {
    columns: [...columns.values()],
    rows: parts.map(({ team, group, sample, measures }) =>
      rowOf({ team: team.label, group }, sample, measures, options),
    ),
  };
}

export function byGroup(a: Part, b: Part): number {
  return byName(a.group, b.group);
}

/** The same measures over each part of a team's trials. */
export function split(
  teams: readonly Team[],
  groupOf: (run: Verdict) => string | undefined,
  measures: Measure[],
  options: ReportOptions,
): Body {
  const parts = teams.flatMap((team) =>
    [...groupBy(team.trials, (trial) => runsOf(trial).slice(0, 1).map(groupOf)[0])].flatMap(
      ([group, trials]) =>
        group === undefined
          ? []
          : { team, group, sample: { trials, clean: trials.flatMap(({ clean }) => clean ?? []) }, measures },
    ),
  );
  return bodyOf(parts.sort(byGroup), options);
}

/** Each group's own measures, over all of a team's runs. */
export function perGroup<T extends string>(
  teams: readonly Team[],
  groups: readonly T[],
  options: ReportOptions,
  measuresOf: (group: T) => Measure[],
): Body {
  const parts = groups.flatMap((group) => {
    const measures = measuresOf(group);
    return teams.map((team) => ({ team, group, sample: team, measures }));
  });
  return bodyOf(parts, options);
}
