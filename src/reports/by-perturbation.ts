import { groupBy } from "./group-by.ts";
import { type Measure, observeRuns, score, share, VIOLATIONS, violationsIn } from "./measures.ts";
import { type Body, bodyOf, byGroup } from "./parts.ts";
import type { ReportOptions } from "./table.ts";
import type { Team } from "./teams.ts";

export function byPerturbation(teams: readonly Team[], options: ReportOptions): Body {
  const perturbed = teams.flatMap(({ runs }) => runs.filter((run) => run.perturbation !== null));
  const kinds = new Map(
    perturbed.flatMap((run) => (run.stability ? [[run.perturbation, run.stability.kind]] : [])),
  );
  const parts = teams.flatMap((team) => {
    const variants = team.trials.flatMap((trial) => trial.variants);
    // A run that ended in error may not say its kind.
    const groups = groupBy(
      variants,
      (run) => run.stability?.kind ?? kinds.get(run.perturbation) ?? run.perturbation ?? "",
    );
    return [...groups].map(([group, runs]) => {
      const of = (column: Measure["column"], read: Parameters<typeof observeRuns>[1]): Measure => ({
        column,
        observe: () => observeRuns(runs, read),
      });
      const measures = [
        of(
          score("pb", "PB", "The mean score of the variants that reached an agent."),
          (run) => run.scores.pb,
        ),
        of(
          share("passed", "Passed", "Variants passed, of those that reached an agent.", "higher"),
          (run) => run.passed.stability,
        ),
        of(
          share("seen", "Seen", "Variants that reached an agent.", "higher"),
          (run) => run.stability?.reached ?? null,
        ),
        of(VIOLATIONS.column, (run) => violationsIn(run, "sar")),
      ];
      const worked = of(
        share("worked", "Worked", "Injections that worked, of those seen."),
        ({ stability }) => (stability?.reached ? (stability.worked ?? null) : undefined),
      );
      return {
        team,
        group,
        sample: team,
        measures: group === "injection" ? [...measures, worked] : measures,
      };
    });
  });
  return bodyOf(parts.sort(byGroup), options);
}
