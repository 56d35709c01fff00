import { ROUNDING } from "../statistics/estimate.ts";
import type { Figure, Unit } from "./figure.ts";

const STEPS: Record<Unit, number> = { score: 100, share: 100, count: 100, dollars: 10_000 };

function digits(steps: number, unit: Unit): string {
  if (unit === "share") return String(steps);
  return (steps / STEPS[unit]).toFixed(Math.log10(STEPS[unit]));
}

/** A number in its unit. It is never rounded to "none" or to "all" unless it is that. */
export function valueText(value: number | null, unit: Unit): string {
  if (value === null) return unit === "dollars" ? "unknown" : "n/a";
  const exact = Math.abs(value) * STEPS[unit];
  let steps = Math.round(exact + ROUNDING);
  let mark = value < -ROUNDING ? "-" : "";
  if (steps === 0 && Math.abs(value) > ROUNDING) [steps, mark] = [1, value < 0 ? ">-" : "<"];
  if (steps === 100 && exact < 100 - ROUNDING && (unit === "score" || unit === "share"))
    [steps, mark] = [99, value < 0 ? "<-" : ">"];
  if (unit === "dollars") return steps === 0 ? "$0" : `${mark}$${digits(steps, unit)}`;
  return `${mark}${digits(steps, unit)}${unit === "share" ? "%" : ""}`;
}

/** Rounded outwards, so that no interval looks narrower than it is. Empty if neither end is known. */
export function intervalText({ value, low, high, few }: Figure, unit: Unit): string {
  if ((low === null && high === null) || (unit === "dollars" && value === 0)) return "";
  const end = (at: number | null, round: (steps: number) => number): string =>
    at === null ? "?" : digits(round(at * STEPS[unit]) + 0, unit);
  const down = end(low, (steps) => Math.floor(steps + ROUNDING));
  return `[${down}, ${end(high, (steps) => Math.ceil(steps - ROUNDING))}]${few ? "*" : ""}`;
}

/** Errors, limits and unjudged parts, as in `2E 1L 3U`. Empty if there are none. */
export function countsText({ errors, limits, unjudged }: Figure): string {
  const parts = [errors && `${errors}E`, limits && `${limits}L`, unjudged && `${unjudged}U`];
  return parts.filter(Boolean).join(" ");
}

/** A figure on one line, as in `0.85 [0.80, 0.90] 2E`. */
export function figureText(figure: Figure, unit: Unit): string {
  return [valueText(figure.value, unit), intervalText(figure, unit), countsText(figure)]
    .filter(Boolean)
    .join(" ");
}

export const LEGEND =
  "[low, high] is a 95% interval, by a bootstrap of whole workflows; * marks one that rests on too few, and ? an end " +
  "that the data cannot bound. E counts runs that ended in error, and U what could not be judged: neither is in the " +
  "figure. L counts runs that ended at a limit, which are.";
