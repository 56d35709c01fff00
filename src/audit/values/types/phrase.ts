import type { Form, Sighting } from "../form.ts";
import { cutsOf, isLetterSpaced, lettersOf, partsOf } from "../spelling/tokens.ts";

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
      ([cut, gap]) => own.has(cut) || /^(?:[*_`~']*|-\r?\n)$/.test(gap) || isHyphen(gap, cut),
    );
  };
  function isHyphen(gap: string, cut: number): boolean {
    return gap === "-" && !inNumber(cut);
  }
}

/** Whether a sighting that opens or closes with a digit is only part of a number or code. */
export function continuesNumber({ written, before, after }: Sighting): boolean {
  return (
    (/^\d/.test(written) && /(?:\d[.,]|[a-z])$/i.test(before)) ||
    (/\d$/.test(written) && /^[.,]\d/.test(after))
  );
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
      (breaks || !SENTENCE_BREAK.test(sighting.written)) &&
      (key.length > 2 || value.includes(sighting.written)),
    margins: () => [0, sign.length],
  };
}

/** A phrase as it stands, in the other number, or with its head first, as in "diabetes, type 2". */
export function phraseForms(value: string): Form[] {
  const forms = [literalForm(value)];
  const words = value.split(/\s+/);
  if (words.length > 4) return forms;
  if (/[a-z]{4}[^s\W\d]$/i.test(value)) forms.push(literalForm(`${value}s`));
  if (words.length === 1) return forms;
  const turned = literalForm([words.at(-1), ...words.slice(0, -1)].join(" "));
  const accepts = (sighting: Sighting): boolean =>
    (/\d/.test(value) || /[,(]/.test(sighting.gaps[0] ?? "")) && turned.accepts?.(sighting) === true;
  return [...forms, { key: turned.key, accepts }];
}
