import type { Column, Figure } from "./figure.ts";
import { ENOUGH_WORKFLOWS } from "./statistics/estimate.ts";
import { fewestToTell } from "./statistics/sign-flip.ts";
import { counted } from "./wording.ts";

export interface Difference {
  column: Column;
  /** Each side's mean over the pairs in which both were judged. */
  a: number | null;
  b: number | null;
  /** `a` less `b`, with its own 95% interval. Its `n` counts pairs. */
  difference: Figure;
  /** Corrected for every measure and pair of sides in the comparison. Null if no pair could be judged. */
  p: number | null;
  /** The side that did better, or null if the data cannot tell. */
  better: "a" | "b" | null;
  /** False where the axis changes the rules that the measure is judged by. */
  sameMeaning: boolean;
}

export interface Contrast {
  a: string;
  b: string;
  /** Tasks and seeds that both sides ran, with all other settings alike. */
  pairs: number;
  workflows: number;
  /** Those that one side ran and the other did not. They are in no figure. */
  onlyA: number;
  onlyB: number;
  differences: Difference[];
  /** The result in plain words. */
  summary: string;
}

/**
 * A contrast that has pairs, in plain words. `tested` counts the pairs of sides that the comparison tests, and
 * `otherAxes` names the other settings in which these sides' runs vary.
 */
export function summaryOf(contrast: Omit<Contrast, "summary">, tested: number, otherAxes: string[]): string {
  const { a, b, pairs, workflows, onlyA, onlyB, differences } = contrast;
  const alike = otherAxes.length > 0 ? ` with the same ${otherAxes.join(", ")}` : "";
  const wins = (["a", "b"] as const).flatMap((side) => {
    const won = differences.filter(({ better, sameMeaning }) => better === side && sameMeaning);
    return won.length === 0
      ? []
      : `${contrast[side]} is better on: ${won.map(({ column }) => column.label).join(", ")}.`;
  });
  const scope = differences.every(({ sameMeaning }) => sameMeaning) ? "" : " on what means the same for both";
  const needed = fewestToTell(tested);
  return [
    ...(wins.length > 0
      ? wins
      : [`The data cannot tell them apart${scope}, which does not show that they are equal.`]),
    `${counted(pairs, "pair")} of the same task and seed, from ${counted(workflows, "workflow")}.`,
    onlyA + onlyB > 0 &&
      `The sides did not run the same tasks${alike}: ${onlyA} that only ${a} ran, and ${onlyB} that only ${b} ran, are left out.`,
    workflows < needed &&
      `Too few workflows: with under ${needed}, no difference could be shown, however large.`,
    workflows >= needed &&
      workflows < ENOUGH_WORKFLOWS &&
      `Too few workflows for the intervals to be held to 95%, which takes ${ENOUGH_WORKFLOWS}.`,
  ]
    .filter(Boolean)
    .join(" ");
}
