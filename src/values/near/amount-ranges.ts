import type { Span } from "../spelling/view.ts";
import { decimalOf, numbersIn } from "../types/written-number.ts";

/** Two bounds that a text puts on an amount. */
export interface Range extends Span {
  low: number;
  high: number;
  isMoney: boolean;
}

const END = "[$€£]?\\d[\\d,.]{0,14}(?<![,.])(?: ?(?:k|m|thousand|million|grand)\\b)?%?";
const LINK = " ?[-–—] ?| (?:to|and|or|(?:but|and) (?:under|below|less than|not over|no more than)) ";
const TWO_ENDS = new RegExp(`(?<![\\w.,/:-])(${END})(?:${LINK})(${END})(?![\\w/:]|[-.,]\\d)`, "gi");
const DECADE = /(?:\b(low|mid|high|upper)(?:er|dle)?[ -])?(?<![\w.,])([$€£]?\d[\d,.]{0,14})(k?)'?s\b/gi;
const DIGITS = "one two three four five six seven eight nine".split(" ");
const HUNDREDS = new RegExp(
  String.raw`\b(low|mid|high|upper)(?:er|dle)?[ -](\d|${DIGITS.join("|")})[ -]hundreds\b`,
  "gi",
);
/** The share of a decade that "low", "mid" and "high" stand for, read generously. */
const THIRDS: Record<string, [number, number]> = {
  low: [0, 0.45],
  mid: [0.25, 0.75],
  high: [0.55, 1],
  upper: [0.55, 1],
};

function sizeOf(written: string): number {
  const [number] = numbersIn(written);
  return number ? Number(decimalOf(number)) : Number.NaN;
}

/** The ranges in a text: "between 380 and 390 thousand", "$380-390k", "the high 700s". */
export function rangesIn(text: string): Range[] {
  const ranges: Range[] = [];
  for (const { 0: written, 1: first = "", 2: second = "", index: start } of text.matchAll(TWO_ENDS)) {
    const high = sizeOf(second);
    // The scale is often written once, after the second end.
    const scaled = sizeOf(first + (/[a-z ]*$/i.exec(second)?.[0] ?? ""));
    const low = scaled < high ? scaled : sizeOf(first);
    if (low < high)
      ranges.push({ low, high, isMoney: /[$€£]/.test(written), start, end: start + written.length });
  }
  for (const { 0: written, 1: part = "", 2: figure = "", 3: k = "", index: start } of [
    ...text.matchAll(DECADE),
    ...text.matchAll(HUNDREDS),
  ]) {
    const base = /hundreds$/i.test(written)
      ? `${DIGITS.indexOf(figure.toLowerCase()) + 1 || figure}00`
      : figure;
    const [number] = numbersIn(base + k);
    if (!number || !base.endsWith("0")) continue;
    const width = 10 ** (number.magnitude - number.digits.replace(/0+$/, "").length);
    const [from, to] = THIRDS[part.toLowerCase()] ?? [0, 1];
    const isMoney = /[$€£]/.test(base);
    // "The high 380s" leaves the thousands unsaid.
    for (const scale of k ? [1] : [1, 1000]) {
      const [low, high] = [from, to].map((share) => (sizeOf(base + k) + share * width) * scale) as [
        number,
        number,
      ];
      ranges.push({ low, high, isMoney, start, end: start + written.length });
    }
  }
  return ranges;
}
