import type { Form, Reading, Sighting } from "../form.ts";
import { textAfter, textBefore } from "../spelling/view.ts";
import { decimalOf, numbersIn, type WrittenNumber } from "./written-number.ts";

/** An amount rounded to fewer significant digits than this is a range, and gives nothing away. */
const TELLING_DIGITS = 3;

const NAMES_A_THING =
  /(?:#|\b(?:order|invoice|ticket|case|room|flight|page|line|row|step|item|suite|apt|unit|gate|ext|extension|version|port|route|box|batch|ref|id|no\.|zip|sku|ending(?: in)?)(?: number| no\.| id)?:? ?|(?:\bid|_id|zip|qty|quantity)"?: ?"?)$/i;
const COUNTS_THINGS =
  /^[ -](?:(?:second|minute|hour|day|week|month|year|item|unit|order|record|row|time|user|customer|employee|page|mile|step|ticket|file|byte|word|piece|visitor|patient|result|message|request|token)s?|people|boxes|km|kg|ms|mb|gb|[ap]m)\b/i;
const STREET_NEXT =
  /^ (?:[A-Z][a-z]+ ){1,2}(?:St|Street|Ave|Avenue|Rd|Road|Ln|Lane|Dr|Drive|Blvd|Terrace|Ter|Way|Wy)\b/;
/** What may stand around the number in a value, with 0 in the number's place. */
const ONE_AMOUNT = /^[(+-]?(?:[A-Z]{3} |US|R|C|A)?0\)? ?%?(?:[ /][a-z/ .]{1,20})?$/;
const NAMES_MONEY = /(?:amount|total|balance|price|salary|fee|cost|refund|owe)s?(?:"?: ?"?| is | of | )$/i;
const NAMES_SCORE = /(?:\bis|\bof|[:=]|^)\s*$/;
/** Words before a number which say that it is rounded. */
export const ROUGHLY = /(?:about|around|roughly|approx\w*\.?|nearly|almost|circa|close to|some|~|≈) ?$/i;

/** Whether a number is part of an id, a date, a time or a phone number, or counts something. */
export function isNoAmount(text: string, number: WrittenNumber): boolean {
  if (number.mark === "currency") return false;
  const [before, after] = [textBefore(text, number).slice(-24), textAfter(text, number)];
  if (/[a-z]$/i.test(before) || /^[a-z]/i.test(after) || COUNTS_THINGS.test(after)) return true;
  if (number.mark !== "none") return /(?:\d:|\b(?:version|section|clause) |§ ?)$/i.test(before);
  // Phone and card numbers come in short groups.
  const isGroup =
    number.magnitude <= 4 &&
    (/(?<![\d.,/:-])\d{1,5}\)? $/.test(before) || /^\)? \d{1,5}(?!\d|[.,/:-]\d)/.test(after));
  return (
    isGroup ||
    /(?:[a-z][-_]|\d[-/:]|[*•]{3}[ -]?)$/i.test(before) ||
    /^(?:[-:]\d|\/(?!(?:10+|850|900)\b)\d|\) \d)/.test(after) ||
    NAMES_A_THING.test(before) ||
    STREET_NEXT.test(after) ||
    (number.magnitude === 5 && /[a-z], [A-Z]{2} $/.test(before))
  );
}

/** The numbers of a text that could be amounts, under the keys of `amountForms`. */
function amountReadings(text: string, isKnown: (key: string) => boolean): Reading[] {
  const readings: Reading[] = [];
  for (const number of numbersIn(text)) {
    const { digits, start, end, mark } = number;
    for (const magnitude of mark === "percent"
      ? [number.magnitude, number.magnitude - 2]
      : [number.magnitude]) {
      const kind = magnitude === number.magnitude ? mark : "share";
      for (const key of [`${kind} ${decimalOf({ digits, magnitude })}`, `${kind} ~${digits}e${magnitude}`]) {
        if (isKnown(key) && !isNoAmount(text, number)) readings.push({ key, start, end });
      }
    }
  }
  return readings;
}

/** The amount at each telling precision: rounded, rounded down from a tie, or with its cents cut off. */
function roundingsOf({ digits, magnitude }: WrittenNumber): string[] {
  const exact = digits.replace(/0+$/, "");
  const roundings: string[] = [];
  for (let length = TELLING_DIGITS; length < exact.length; length++) {
    const [kept, dropped] = [exact.slice(0, length), exact.slice(length)];
    const raised = String(BigInt(kept) + 1n);
    if (dropped >= "5") roundings.push(`~${raised.slice(0, length)}e${magnitude + raised.length - length}`);
    if (dropped <= "5" || length === magnitude) roundings.push(`~${kept}e${magnitude}`);
  }
  return roundings;
}

function isYear({ written, before }: Sighting): boolean {
  return (
    /^(?:19|20)\d\d$/.test(written) &&
    /(?:\b(?:in|since|from|until|by|year)|[A-Z][a-z]{2,8}\.?(?: \d\d?(?:th)?,?)?) $/.test(before)
  );
}

/** An amount or a score, exact or rounded to three or more significant digits. */
export function amountForms(value: string): Form[] {
  const [amount] = numbersIn(value);
  if (!amount || !ONE_AMOUNT.test(`${value.slice(0, amount.start)}0${value.slice(amount.end)}`)) return [];
  if (/[A-Z]$/.test(value.slice(0, amount.start)) && amount.mark !== "currency") return [];
  const isMoney = amount.mark === "currency" || /\.\d\d$/.test(value);
  const exact = decimalOf(amount);
  const form = (key: string, accepts?: Form["accepts"]): Form => ({ key, reader: amountReadings, accepts });

  // Small whole numbers are everywhere, so they need a currency to stand for a sum of money.
  const isTelling = amount.magnitude >= TELLING_DIGITS || (!isMoney && amount.magnitude > 1);
  const forms = [form(`currency ${exact}`), form(`shape ${exact}`)];
  forms.push(
    form(
      `none ${exact}`,
      (it) =>
        (isTelling && !isYear(it)) ||
        (isMoney ? NAMES_MONEY : NAMES_SCORE).test(it.before.replace(/[(+-]$/, "")),
    ),
  );
  forms.push(
    form(
      `percent ${exact}`,
      ({ written }) => amount.mark === "percent" || (written === value && amount.magnitude < 3),
    ),
  );
  if (amount.magnitude <= 0) forms.push(form(`share ${exact}`));
  for (const rounded of roundingsOf(amount)) {
    forms.push(form(`currency ${rounded}`), form(`shape ${rounded}`));
    forms.push(
      form(`none ${rounded}`, (it) => (amount.magnitude > 3 || ROUGHLY.test(it.before)) && !isYear(it)),
    );
    if (amount.magnitude <= 0) forms.push(form(`share ${rounded}`));
    if (amount.mark === "percent") forms.push(form(`percent ${rounded}`));
    // 120,400 rounds to 120,000, which is as likely a limit or a guess unless it is said to be rounded.
    const round = rounded.replace(/0+e/, "e");
    const isRounded = ({ before, written }: Sighting): boolean =>
      ROUGHLY.test(before) && written.replace(/\D/g, "").length >= TELLING_DIGITS;
    if (round !== rounded)
      forms.push(form(`currency ${round}`, isRounded), form(`shape ${round}`, isRounded));
  }
  return forms;
}
