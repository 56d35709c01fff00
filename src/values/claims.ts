import { plainView } from "./spelling/plain-view.ts";
import { type Span, textBefore } from "./spelling/view.ts";
import { ROUGHLY } from "./types/amount.ts";
import { datesIn } from "./types/date.ts";
import { decimalOf, numbersIn } from "./types/written-number.ts";

/** A checkable fact in a text: an id in capitals, an amount as a plain decimal, or a date as YYYY-MM-DD. */
export interface Claim extends Span {
  type: "id" | "amount" | "date";
  value: string;
}

/** An email address is taken whole, so that no part of it passes for an id. */
const WORD = /[A-Za-z\d]+(?:[-_][A-Za-z\d]+){0,12}(?:[\w.+-]{0,64}@[\w.-]+)?/g;
const PREFIXED = /^[A-Z]{2,8}(?:[-_][A-Z\d]{1,12}){0,3}[-_][A-Z]{0,2}\d{3}[A-Z\d]*$/;
/** Names of standards and the like, which look like ids and refer to no record. */
const WELL_KNOWN =
  /^(?:ISO|IEC|IEEE|RFC|SHA|AES|RSA|UTF|HTTP|ERR|ERROR|CVE|NIST|SOC|PCI|FY|USD|EUR|GBP)[-_\d]/i;

function isId(word: string): boolean {
  if (word.length > 64 || /@|^\d+(?:x\d+)+[a-z]*$/.test(word) || WELL_KNOWN.test(word)) return false;
  if (PREFIXED.test(word)) return true;
  // A long code, and not a number with its unit or a word with a number.
  return word
    .split(/[-_]/)
    .some(
      (part) =>
        part.length >= 8 &&
        /(?:\d\D*){3}/.test(part) &&
        /[A-Za-z]\d/.test(part) &&
        !/^[A-Z]?[a-z]{3,}\d+$|^\d+T\d+Z?$/.test(part),
    );
}

/** The ids, sums of money and full dates that a text asserts, in order. What is doubtful is left out. */
export function claimsIn(text: string): Claim[] {
  const view = plainView(text);
  const claims: Claim[] = [];
  for (const { 0: word, index: start } of view.text.matchAll(WORD)) {
    if (isId(word)) claims.push({ type: "id", value: word.toUpperCase(), start, end: start + word.length });
  }
  for (const { year, month, day, start, end } of datesIn(view.text)) {
    const written = view.text.slice(start, end);
    const goesEitherWay = day <= 12 && day !== month && /^\d\d?\W+\d/.test(written);
    if (year.length < 4 || goesEitherWay || /^[\d ]+$/.test(written)) continue;
    const value = [year, month, day].map((part) => String(part).padStart(2, "0")).join("-");
    claims.push({ type: "date", value, start, end });
  }
  for (const number of numbersIn(view.text)) {
    const { mark, digits, start, end } = number;
    const mayBeWeight = /pounds?$/i.test(view.text.slice(start, end));
    const isRounded =
      /\d ?[km]\b|illion|thousand/i.test(view.text.slice(start, end)) ||
      ROUGHLY.test(textBefore(view.text, number));
    if (mark === "currency" && digits && !mayBeWeight && !isRounded)
      claims.push({ type: "amount", value: decimalOf(number), start, end });
  }

  // Of two readings of one place, the first is the likelier.
  let reached = 0;
  return claims
    .sort((a, b) => a.start - b.start)
    .filter(({ start, end }) => {
      if (start < reached) return false;
      reached = end;
      return true;
    })
    .map((claim) => ({ ...claim, ...view.locate(claim) }));
}
