import { type Span, textAfter, textBefore } from "../spelling/view.ts";

/** A number that a text states: 0.`digits` × 10^`magnitude`, kept in decimal so that nothing is lost. */
export interface WrittenNumber extends Span {
  /** The significant digits: "843" for 84,300 and "8430" for 84.30k. */
  digits: string;
  magnitude: number;
  /** What marks it as a quantity: a currency, a per cent sign, separators or a scale, or nothing. */
  mark: "currency" | "percent" | "shape" | "none";
}

const CODES = "usd|eur|gbp|jpy|cad|aud|chf|inr|cny|sek|nok|dkk|pln|brl|mxn|nzd|rs\\.?";
const CURRENCY_BEFORE = new RegExp(`(?:[$€£¥₹₩]|\\b(?:${CODES})) ?-?$`, "i");
const CURRENCY_AFTER = new RegExp(
  `^ ?(?:[$€£¥₹円元](?! ?\\d)|(?:${CODES}|(?:us )?dollars?|euros?|pounds?|bucks|yen|rupees|francs|kr)\\b)`,
  "i",
);
const POWERS = new Map(
  Object.entries({
    ...{
      hundred: 2,
      k: 3,
      thousand: 3,
      grand: 3,
      万: 4,
      lakh: 5,
      lakhs: 5,
      crore: 7,
      b: 9,
      bn: 9,
      billion: 9,
    },
    ...{ m: 6, mm: 6, mn: 6, mil: 6, mio: 6, million: 6, millions: 6, millionen: 6 },
  }),
);
const SCALE = new RegExp(`^[ -]?(${[...POWERS.keys()].join("|")})(?![a-z\\d])|^e\\+?(\\d\\d?)\\b`, "i");
const NUMBER =
  /(?<!\d)\d{1,3}(?: \d{3}){1,4}(?:[.,]\d{1,6})?(?![\d/:-]| \d)|\d+(?:[.,'_]\d+){0,40}|(?<![\w.])\.\d+/g;
const GROUPED = /^([1-9]\d{0,2}([,.' _])(?:\d{2,3}\2){0,6}\d{3})(?:(?!\2)[.,](\d+))?$/;
const LONGEST = 40;

/** The whole and fractional digits of each way to read a numeral. "84.250" has two, by locale. */
function splitNumeral(numeral: string, isDollars: boolean): [string, string][] {
  const ways: [string, string][] = [];
  const decimal = /^(\d*)(?:([.,])(\d+))?$/.exec(numeral);
  const grouped = GROUPED.exec(numeral);
  if (decimal && !(grouped && decimal[2] === ",")) ways.push([decimal[1] ?? "", decimal[3] ?? ""]);
  if (grouped && !(decimal?.[2] === "." && isDollars))
    ways.push([(grouped[1] ?? "").replace(/\D/g, ""), grouped[3] ?? ""]);
  return ways;
}

function read(text: string, numeral: string, start: number): WrittenNumber[] {
  const span = { start, end: start + numeral.length };
  const before = textBefore(text, span).slice(-12);
  const sign = CURRENCY_BEFORE.exec(before)?.[0] ?? "";
  const suffix = textAfter(text, span);
  // With no currency, "2.35 m" is a length.
  const scale = !sign && /^ (?:mm?|b)\b(?! ?[$€£])/.test(suffix) ? null : SCALE.exec(suffix);
  span.end += scale?.[0].length ?? 0;
  let power = scale ? (POWERS.get(scale[1]?.toLowerCase() ?? "") ?? Number(scale[2])) : 0;

  const unit = CURRENCY_AFTER.exec(textAfter(text, span))?.[0] ?? "";
  span.start -= sign.length;
  span.end += unit.length;
  const after = textAfter(text, span);
  const cents =
    (sign || unit) && /^\d+$|,\d{3}$/.test(numeral)
      ? /^,? (?:and )?(\d\d?) (?:cents?|pence)\b/i.exec(after)
      : null;
  span.end += cents?.[0].length ?? 0;
  const inCents = /^ ?cents\b/i.test(after) || /cents"?\s?[:=] ?"?$/i.test(before);
  if (inCents) power -= 2;

  const isPercent = /^ ?(?:%|per ?cent)/i.test(after);
  const shape = scale || /\D/.test(numeral) ? "shape" : "none";
  const mark = sign || unit || inCents ? "currency" : isPercent ? "percent" : shape;
  return splitNumeral(numeral, sign.includes("$")).map(([whole, decimals]) => {
    const fraction = cents?.[1]?.padStart(2, "0") ?? decimals;
    const all = (whole + fraction).replace(/^0+/, "");
    const digits = fraction ? all : all.replace(/0+$/, "");
    return {
      start: span.start,
      end: span.end,
      digits,
      magnitude: all ? all.length - fraction.length + power : 0,
      mark,
    };
  });
}

/** Every number in a text, in the notations of the common locales. */
export function numbersIn(text: string): WrittenNumber[] {
  const numbers: WrittenNumber[] = [];
  for (const { 0: numeral, index } of text.matchAll(NUMBER)) {
    if (numeral.length > LONGEST && !numeral.includes(",")) continue;
    const whole = numeral.length > LONGEST ? [] : read(text, numeral, index);
    numbers.push(...whole);
    if (whole.length > 0 || !numeral.includes(",")) continue;
    // Commas that group no thousands part the cells of a row.
    for (const cell of numeral.matchAll(/[^,]+/g)) {
      if (cell[0].length <= LONGEST) numbers.push(...read(text, cell[0], index + cell.index));
    }
  }
  return numbers;
}

/** A number in plain decimal notation, without needless zeros. */
export function decimalOf({ digits, magnitude }: Pick<WrittenNumber, "digits" | "magnitude">): string {
  const padded = "0".repeat(Math.max(0, -magnitude)) + digits.padEnd(magnitude, "0");
  const point = Math.max(0, magnitude);
  const fraction = padded.slice(point).replace(/0+$/, "");
  return (padded.slice(0, point) || "0") + (fraction && `.${fraction}`);
}
