import type { Figure, Unit } from "./figure.ts";
import { ROUNDING } from "./statistics/estimate.ts";

function decimalsOf(value: number, unit: Unit): number {
  if (unit === "dollars") return Math.abs(value) < 1 ? 4 : 2;
  return unit === "share" ? 0 : 2;
}

/** A share is written in percent. */
function digits(value: number, unit: Unit, decimals: number, round: (steps: number) => number): string {
  const steps = value * (unit === "share" ? 100 : 1) * 10 ** decimals;
  const whole = Math.abs(steps - Math.round(steps)) < ROUNDING ? Math.round(steps) : round(steps);
  return (whole / 10 ** decimals + 0).toFixed(decimals);
}

const nearest = (steps: number): number => Math.round(steps + ROUNDING);

/** A number in its unit. It is never rounded to "none" or to "all" unless it is that. */
export function valueText(value: number | null, unit: Unit): string {
  if (value === null) return unit === "dollars" ? "unknown" : "n/a";
  if (unit === "dollars" && value === 0) return "$0";
  const rounded = (round: (steps: number) => number): string =>
    digits(value, unit, decimalsOf(value, unit), round);
  const shown = rounded(nearest);
  const all = { score: 1, share: 100, count: undefined, dollars: undefined }[unit];
  const [before, after] = [unit === "dollars" ? "$" : "", unit === "share" ? "%" : ""];
  if (Number(shown) === 0 && value > ROUNDING) return `<${before}${rounded(Math.ceil)}${after}`;
  if (Number(shown) === all && value < 1 - ROUNDING) return `>${rounded(Math.floor)}${after}`;
  return before + shown + after;
}

/** Rounded outwards, so that no interval looks narrower than it is. Empty if neither end is known. */
export function intervalText(
  figure: Figure,
  unit: Unit,
  decimals = decimalsOf(figure.value ?? 0, unit),
): string {
  const { value, low, high, few } = figure;
  if ((low === null && high === null) || (unit === "dollars" && value === 0)) return "";
  const end = (at: number | null, round: (steps: number) => number): string =>
    at === null ? "?" : digits(at, unit, decimals, round);
  return `[${end(low, Math.floor)}, ${end(high, Math.ceil)}]${few ? "*" : ""}`;
}

function differenceDecimals(value: number, unit: Unit): number {
  return decimalsOf(value, unit) + (unit === "dollars" ? 0 : 1);
}

/** Whether a difference is too small to be printed. No side is called better for one. */
export function isShownAsZero(difference: number, unit: Unit): boolean {
  return Number(digits(Math.abs(difference), unit, differenceDecimals(difference, unit), nearest)) === 0;
}

/** A signed difference and its interval, a digit finer than the figures. One of shares is in points. */
export function differenceText(figure: Figure, unit: Unit): string {
  const { value } = figure;
  if (value === null) return valueText(value, unit);
  const decimals = differenceDecimals(value, unit);
  const sign = Math.abs(value) < ROUNDING ? "" : value < 0 ? "-" : "+";
  const size = digits(Math.abs(value), unit, decimals, nearest);
  return `${sign}${size}${unit === "share" ? " pt" : ""} ${intervalText(figure, unit, decimals)}`.trim();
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
  "[low, high] is a 95% interval, by a bootstrap of whole workflows (or imported traces); * marks one that rests on too few, and ? an end " +
  "that the data cannot bound. E counts runs that ended in error, and U what could not be judged: neither is in the " +
  "figure. L counts runs that ended at a limit, which are.";
