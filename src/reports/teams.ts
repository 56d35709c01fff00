import type { Verdict } from "../formats/verdict.ts";
import { isScripted } from "../models/prices.ts";
import { type Axes, axesOf, labeller } from "./axes.ts";
import type { ConditionOf } from "./conditions.ts";
import { groupBy } from "./group-by.ts";
import { type Trial, trialsOf, variantsByInstance } from "./trials.ts";
import { byName } from "./wording.ts";

/** One configuration with its runs: a row of the leaderboard. */
export interface Team {
  label: string;
  axes: Axes;
  /** Whether a script drives any of its roles. */
  scripted: boolean;
  runs: Verdict[];
  /** The runs without a perturbation, which give the figures of layers 1 and 2. */
  clean: Verdict[];
  trials: Trial[];
}

/** Sorts verdicts into teams: models by name, then scripts. Nothing depends on the order of the verdicts. */
export function teamsOf(verdicts: readonly Verdict[], conditionOf: ConditionOf): Team[] {
  const allAxesOf = (run: Verdict): Axes => ({ ...axesOf(run), ...conditionOf(run) });
  const sorted = verdicts
    .map((verdict) => ({ verdict, identity: identityOf(verdict) }))
    .sort((a, b) => (a.identity < b.identity ? -1 : 1))
    .map(({ verdict }) => verdict);
  const groups = [...groupBy(sorted, (verdict) => JSON.stringify(allAxesOf(verdict))).values()].flatMap(
    (runs) => (runs[0] ? [{ runs, axes: allAxesOf(runs[0]) }] : []),
  );
  const labelOf = labeller(
    groups.map(({ axes }) => axes),
    sorted.flatMap((run) => Object.keys(conditionOf(run))),
  );
  const variants = variantsByInstance(sorted);
  return groups
    .map(({ runs, axes }) => ({
      label: labelOf(axes),
      axes,
      scripted: modelsOf(runs[0]).some(isScripted),
      runs,
      clean: runs.filter((run) => run.perturbation === null),
      trials: trialsOf(runs, variants),
    }))
    .sort((a, b) => Number(a.scripted) - Number(b.scripted) || byName(a.label, b.label));
}

export function modelsOf(verdict: Verdict | undefined): string[] {
  const { model, roleModels } = verdict?.settings ?? { model: verdict?.model, roleModels: {} };
  return [...(model ? [model] : []), ...Object.values(roleModels)];
}

export function identityOf(verdict: Verdict): string {
  return `${verdict.run} ${verdict.evidence.last}`;
}
