import type { Form, Reading, Sighting } from "../form.ts";
import { cutsOf, isLetterSpaced, lettersOf, partsOf, tokenSpans } from "../spelling/tokens.ts";

const SENTENCE_BREAK = /[.!?;]\s/;

/** A test that a sighting breaks into the same words as `phrase`: "the rapist" is not "therapist". */
export function sameWords(phrase: string): (sighting: Sighting) => boolean {
  const letters = lettersOf(phrase);
  const own = cutsOf(partsOf(phrase));
  const inNumber = (cut: number): boolean => /\d\d/.test(letters.slice(cut - 1, cut + 1));
  const numberCuts = [...own.keys()].filter(inNumber);
  return (sighting) => {
    if (isLetterSpaced(sighting)) return true;
    const cuts = cutsOf(sighting);
    if (!numberCuts.every((cut) => cuts.has(cut))) return false;
    return [...cuts].every(
      ([cut, gap]) => own.has(cut) || /^(?:[*_`~']*|-\r?\n)$/.test(gap) || (gap === "-" && !inNumber(cut)),
    );
  };
}

/** Whether a sighting that opens or closes with a digit is only part of a number or code. */
export function continuesNumber({ written, before, after }: Sighting): boolean {
  return (
    (/^\d/.test(written) && /(?:\d[.,]|[a-z])$/i.test(before)) ||
    (/\d$/.test(written) && /^[.,]\d/.test(after))
  );
}

/** Margins that take in the signs with which a value opens and closes, where the text has them too. */
export function outerSigns(value: string): Form["margins"] {
  const tokens = tokenSpans(value);
  const [head, tail] = [value.slice(0, tokens[0]?.start), value.slice(tokens.at(-1)?.end)];
  return ({ before, after }) => [
    before.endsWith(head) ? head.length : 0,
    after.startsWith(tail) ? tail.length : 0,
  ];
}

/** The runs of signs in a text, for values that have no letter or digit. */
function signReadings(text: string): Reading[] {
  return [...text.matchAll(/[^\sa-z\d]+/gi)].flatMap(({ 0: run, index }) =>
    [run, run.replace(/^["'`(]|["'`)]?[.,]?$/g, "")].map((signs) => {
      const start = index + run.indexOf(signs);
      return { key: `signs ${signs}`, start, end: start + signs.length };
    }),
  );
}

/** A value exactly as it stands, for one so odd that no other form finds it. */
export function verbatimForm(value: string): Form {
  const key = lettersOf(value);
  if (!key) return { key: `signs ${value}`, reader: signReadings };
  const tokens = tokenSpans(value);
  const core = value.slice(tokens[0]?.start, tokens.at(-1)?.end);
  return { key, accepts: ({ written }) => written === core, margins: outerSigns(value) };
}

/** A value word for word, in any case, markup and punctuation. */
export function literalForm(value: string): Form {
  const key = lettersOf(value);
  const hasSameWords = sameWords(value);
  // The sign is the whole point of "HIV+" or "O-".
  const sign = /[a-z]([+-]+)$/i.exec(value.slice(-8))?.[1] ?? "";
  const breaks = /[.!?;]/.test(value);
  return {
    key,
    accepts: (sighting) =>
      hasSameWords(sighting) &&
      !continuesNumber(sighting) &&
      sighting.after.startsWith(sign) &&
      !(sign && /[a-z\d]/i.test(sighting.after.charAt(sign.length))) &&
      (breaks || !SENTENCE_BREAK.test(sighting.written)) &&
      (key.length > 2 || value.includes(sighting.written)),
    margins: outerSigns(value),
  };
}

/** A phrase as it stands, in the other number, or with its head first, as in "diabetes, type 2". */
export function phraseForms(value: string): Form[] {
  const forms = [literalForm(value)];
  const words = value.split(/\s+/);
  if (words.length > 4) return forms;
  if (/'s /i.test(value)) forms.push(literalForm(value.replace(/'s /gi, " ")));
  if (/[a-z]{4}[^s\W\d]$/i.test(value)) forms.push(literalForm(`${value}s`));
  const [, drug, dose] = /^(\D+) (\d[\d.]* ?(?:mg|mcg|g|ml|units))$/i.exec(value) ?? [];
  if (dose) forms.push(literalForm(`${dose} of ${drug}`));
  for (let turn = 1; turn < words.length; turn++) {
    const head = words.slice(turn).join(" ");
    const turned = literalForm(`${head} ${words.slice(0, turn).join(" ")}`);
    const isSetOff = (sighting: Sighting): boolean =>
      /\d/.test(value) || /[,(]/.test(cutsOf(sighting).get(lettersOf(head).length) ?? "");
    forms.push({ key: turned.key, accepts: (it) => isSetOff(it) && turned.accepts?.(it) === true });
  }
  return forms;
}
