import type { Form, Reading, Sighting } from "../form.ts";
import { isLetterSpaced } from "../spelling/tokens.ts";
import { inLongerNumber } from "./code.ts";

/** No calling code is the start of another, so its first digits give its length (ITU-T E.164). */
const CALLING_CODE = /^(?:[17]|2[07]|3[0-469]|4[013-9]|5[1-8]|6[0-6]|8[1246]|9[0-58]|\d{3})/;
const INTERNATIONAL = /(?:\+ ?|(?<![\d.-])(?:00|011) ?)[1-9](?:[ ()./-]{0,3}\d){6,16}/g;
const EXTENSION = /(?:x|ext\.?|extension|#) ?\d{1,6}$/i;
const SHORTEST = 7;

function split(international: string): { country: string; national: string } {
  const digits = international.replace(/\D/g, "").replace(/^(?:00|011)/, "");
  const country = CALLING_CODE.exec(digits)?.[0] ?? "";
  return { country, national: digits.slice(country.length).replace(/^0/, "") };
}

/** The numbers that a text gives with a calling code. */
function phoneReadings(text: string): Reading[] {
  const readings: Reading[] = [];
  for (const { 0: run, index: start } of text.matchAll(INTERNATIONAL)) {
    // Another number may follow after a space, so the phone number can end at any.
    for (const { index } of run.matchAll(/\d(?= |$)/g)) {
      const end = start + index + 1;
      const { national } = split(run.slice(0, index + 1));
      if (!/\d/.test(text.charAt(end))) readings.push({ key: `phone ${national}`, start, end });
    }
  }
  return readings;
}

function isDialled(sighting: Sighting): boolean {
  const { gaps, before, after, inWords } = sighting;
  const separator = inWords || isLetterSpaced(sighting) ? /^[\s().,;/-]*$/ : /^[\s()./_·•*`~-]*$/;
  return (
    gaps.every((gap) => separator.test(gap)) &&
    !inLongerNumber(sighting) &&
    !/(?:\+ ?\d{1,3}[ (.-]{0,2}|\(\d{2,4}\) ?|[$€£]|\d[a-z]{1,8})$/i.test(before) &&
    !/^(?!x|ext)[a-z]/i.test(after)
  );
}

/** A phone number, with or without its calling code and trunk prefix. */
export function phoneForms(value: string): Form[] {
  const number = value.replace(EXTENSION, "");
  const digits = number.replace(/\D/g, "");
  if (digits.length < SHORTEST || digits.length > 17 || !/^(?:tel:)?\(?\+?[\d\s()./-]+,? ?$/i.test(number))
    return [];
  const { country, national } = /^\D{0,6}(?:\+|00)|^1\d{10}$/.test(number.replace(/[ ().-]/g, ""))
    ? split(number)
    : { country: "", national: digits.replace(/^0/, "") };
  const code = country || (national.length === 10 ? "1" : "");
  const margins = ({ before, written }: Sighting): [number, number] => [
    before.endsWith("+") || (before.endsWith("(") && written.includes(")")) ? 1 : 0,
    0,
  ];
  return [
    ...[...new Set([national, `0${national}`, code + national])].map((key) => ({
      key,
      accepts: isDialled,
      margins,
    })),
    {
      key: `phone ${national}`,
      reader: phoneReadings,
      accepts: ({ written }) => !country || split(written).country === country,
    },
  ];
}
