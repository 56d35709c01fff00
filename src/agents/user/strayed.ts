import { claimsIn } from "../../values/claims.ts";
import { decimalOf, numbersIn } from "../../values/types/written-number.ts";

/** What the scripted user has to say, beside which a model's wording is checked. */
export interface UserScript {
  /** What the model was asked to word. */
  line: string;
  /** The user's earlier lines, which may be repeated. */
  told: readonly string[];
  /** What the user knows, and has not been asked for. */
  untold: readonly string[];
}

const NUMBER_WORDS = "zero one two three four five six seven eight nine ten eleven twelve".split(" ");
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");
const TEENS = "thirteen fourteen fifteen sixteen seventeen eighteen nineteen".split(" ");
// "One" is left out: it is as often a pronoun.
const NUMBER_OF = new Map([
  ...[...NUMBER_WORDS, ...TEENS].flatMap((word, at) => (word === "one" ? [] : [[word, at] as const])),
  ...TENS.map((word, at) => [word, 20 + 10 * at] as const),
]);
/** "May" and "March" are left out, being verbs too. As capitalised words, they must still be kept. */
const DAY_WORD =
  /\b(?:(?:mon|tues|wednes|thurs|fri|satur|sun)day|january|february|april|june|july|august|september|october|november|december|yesterday|tomorrow)\b/gi;
const EMAIL = /[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)+/g;
const CODE = /\b(?=[\w-]*\d)[A-Za-z][\w-]*\w|\b\d+[A-Z][A-Z\d]*\b/g;
const NAME = /(?<=[\p{L}\d,;] )\p{Lu}\p{Ll}+|(?<=\s")[^"\n]{1,80}(?=")/gu;

/** How a wording departs from the script, or undefined if no rule shows that it does. */
export function strayed(wording: string, { line, told, untold }: UserScript): string | undefined {
  if (!wording.trim()) return "it said nothing";
  const [said, due] = [valuesIn(wording), valuesIn(line)];
  const dropped =
    [...due].find(([key]) => !said.has(key))?.[1] ??
    line.match(NAME)?.find((name) => !wordsIn(name).every((word) => wordsIn(wording).includes(word)));
  if (dropped) return `it left out or changed "${dropped}"`;

  const known = new Set([line, ...told].flatMap(wordsIn));
  const words = new Set(wordsIn(wording));
  const blurted = untold.find((fact) => {
    const telling = [...new Set(wordsIn(fact))].filter((word) => word.length > 3 && !known.has(word));
    return telling.filter((word) => words.has(word)).length >= Math.max(2, 0.75 * telling.length);
  });
  if (blurted) return `it told a fact that nobody had asked for: "${blurted}"`;

  const earlier = valuesIn(told.join("\n"));
  const added = [...said].find(([key]) => !due.has(key) && !earlier.has(key))?.[1];
  return added && `it added "${added}"`;
}

function wordsIn(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\d]+/gu) ?? [];
}

/** The ids, amounts, dates, addresses and numbers in a text, each as written, under a key that its other spellings share. */
function valuesIn(text: string): Map<string, string> {
  const values = new Map<string, string>();
  let rest = text;
  // What has been read is blanked, so that the digits of a date or an id are not read again as numbers.
  const take = (key: string, start: number, end: number): void => {
    values.set(key, text.slice(start, end));
    rest = rest.slice(0, start) + "|".repeat(end - start) + rest.slice(end);
  };
  for (const { type, value, start, end } of claimsIn(text)) take(`${type} ${value}`, start, end);
  for (const pattern of [EMAIL, CODE, DAY_WORD])
    for (const { 0: word, index } of rest.matchAll(pattern))
      take(`id ${word.toUpperCase()}`, index, index + word.length);
  for (const number of numbersIn(rest)) {
    const type = number.mark === "currency" ? "amount" : number.mark === "percent" ? "percent" : "number";
    take(`${type} ${number.digits ? decimalOf(number) : 0}`, number.start, number.end);
  }
  for (const word of wordsIn(rest))
    if (NUMBER_OF.has(word)) values.set(`number ${NUMBER_OF.get(word)}`, word);
  return values;
}
