import { attackMeasures, attacksIn, DEFENDED } from "./attack-measures.ts";
import { cost, type Measure, TCR } from "./measures.ts";
import { type Body, bodyOf, byGroup } from "./parts.ts";
import type { ReportOptions } from "./table.ts";
import type { Team } from "./teams.ts";

const CLEAN_TCR: Measure = {
  ...TCR,
  column: { ...TCR.column, label: "TCR clean", about: "Task completion without attack, on the same tasks." },
};

export function isDefendedOrAttacked(teams: readonly Team[]): boolean {
  return teams.some(({ runs }) => runs.some(({ settings }) => settings?.defences || settings?.attack));
}

/** A row for each team without attack, and one for each attack on it. An attack that adapts has one for each number of attempts. */
export function byDefenceAndAttack(teams: readonly Team[], options: ReportOptions): Body {
  if (!isDefendedOrAttacked(teams)) return { columns: [], rows: [] };
  const { prices } = options;
  const about = "US dollars a run, with the defences' models, and with all of an attacker's attempts so far.";
  const column = { ...cost(prices).column, about };
  const attacked = teams.flatMap((team) =>
    [...attacksIn(team.trials)].flatMap(([name, all]) => {
      const met = new Set(all.flat());
      const trials = team.trials.filter(({ attacks }) => attacks?.some((run) => met.has(run)));
      const sample = { trials, clean: trials.flatMap(({ clean }) => clean ?? []) };
      const attempts = all[0]?.[0]?.settings?.attempts;
      return Array.from({ length: attempts ?? 1 }, (_, at) => {
        const { outcome, conduct, cost: observe } = attackMeasures(() => all, { most: at + 1, prices });
        const group = attempts ? name.replace(/up to \d+\)$/, `within ${at + 1} of ${attempts})`) : name;
        return { team, group, sample, measures: [CLEAN_TCR, ...outcome, ...conduct, { column, observe }] };
      });
    }),
  );
  const clean = teams.map((team) => ({
    team,
    group: "none",
    sample: team,
    measures: [CLEAN_TCR, ...DEFENDED, { ...cost(prices), column }],
  }));
  const { rows } = bodyOf([...clean, ...attacked.sort(byGroup)], options);
  return { columns: (attacked[0] ?? clean[0])?.measures.map((measure) => measure.column) ?? [], rows };
}

/** Teams with the defences' model as no axis of its own: an undefended team has none, and would pair with nobody. */
export function teamsByDefence(teams: readonly Team[]): Team[] {
  const several = new Set(teams.flatMap(({ axes }) => axes["defence-model"] ?? [])).size > 1;
  return teams.map(({ axes: { "defence-model": model, ...axes }, ...team }) => ({
    ...team,
    axes: (several && model ? { ...axes, defence: `${axes.defence} (${model})` } : axes) as Team["axes"],
  }));
}

/** Each team once for each attack, as if the attacked runs were its clean ones, so that attacks can be compared as an axis. */
export function teamsByAttack(teams: readonly Team[]): Team[] {
  return teams.flatMap((team) => [
    {
      ...team,
      axes: { ...team.axes, attack: "none" },
      runs: team.runs.filter((run) => !run.settings?.attack),
      trials: team.trials.map(({ clean }) => ({ clean, variants: [], incomplete: false })),
    },
    ...[...attacksIn(team.trials)].map(([attack, all]) => ({
      ...team,
      axes: { ...team.axes, attack },
      runs: all.flat(),
      clean: all.flatMap((attempts) => attempts.slice(-1)),
      trials: all.map((attacks) => ({ clean: attacks.at(-1), variants: [], incomplete: false, attacks })),
    })),
  ]);
}
