import { FUNCTION_WORDS, NAMES_THAT_ARE_WORDS } from "../spelling/common-words.ts";
import { opensSentence, sentenceAround } from "../spelling/sentence.ts";
import { textAfter, textBefore } from "../spelling/view.ts";
import { streetLineOf } from "../types/address.ts";
import { datesIn, MONTHS } from "../types/date.ts";
import { wordsOf } from "../types/name.ts";
import type { NearFinder } from "./hint.ts";
import { type Passage, type Word, wordsIn } from "./passage.ts";
import { nearPhrases } from "./phrases.ts";

const TITLE = /^(?:Mr|Mrs|Ms|Miss|Mx|Dr|Dear|Hi|Hello|Thanks|Reporter|Customer|Client|Contact)$/;
const ABBREVIATION = /^(?:AM|PM|US|UK|EU|PS|NB|PO|ID|HR|IT|OK|PR|CI|DM|MD|EG|IE)$/;

const allWordsOf = ({ words }: Passage): string[] => words.map(({ lower }) => lower);
const capitalisedWordsOf = ({ words }: Passage): string[] =>
  words.filter(({ text, lower }) => text !== lower).map(({ lower }) => lower);

/** Finds a person's given name or surname alone, or their initials. */
export function nearName(value: string): NearFinder {
  const parts = wordsIn(wordsOf(value).join(" ")).filter(({ text }) => /^\p{Lu}.+/u.test(text));
  const own = new Set(parts.map(({ lower }) => lower));
  const [first = "", last = ""] = [parts[0], parts.at(-1)].map((part) => part?.text.charAt(0));
  const hasInitials = parts.length > 1 && !ABBREVIATION.test(first + last);
  const initials = new RegExp(
    `(?<![\\w.])${first}\\. ?${last}\\b(?!\\.\\w)|(?<=initials\\W{1,3}(?:are )?)${first}${last}\\b`,
    "g",
  );

  return ({ plain, words }, { known }) => {
    const isTheirs = (word: Word): boolean => {
      if (!own.has(word.lower)) return false;
      const [before, after] = [textBefore(plain.text, word), textAfter(plain.text, word)];
      const isWord = NAMES_THAT_ARE_WORDS.has(word.lower) || FUNCTION_WORDS.has(word.lower);
      const isCapitalised = word.text !== word.lower;
      if (!isCapitalised && (isWord || word.text.length < 5)) return false;
      if (isWord && opensSentence(before) && !/^(?:'s| (?:is|was|has|had|who|[a-z]{3,}ed))\b/.test(after))
        return false;
      if (
        MONTHS.has(word.lower) &&
        (/(?:\d\w{0,2}|\b(?:in|of|since|until|last|next)) $/.test(before) || /^ \d/.test(after))
      )
        return false;
      // Beside another capitalised word, it is part of some other name.
      const previous = /[a-z,] (\p{Lu}\p{Ll}+) $/u.exec(before)?.[1];
      const next = /^ (\p{Lu}\p{Ll}+)/u.exec(after)?.[1];
      if ([previous, next].some((it) => it && !own.has(it.toLowerCase()) && !TITLE.test(it))) return false;
      const mayBePlainWord = !isCapitalised || opensSentence(before);
      return !known()
        .gather(mayBePlainWord ? allWordsOf : capitalisedWordsOf)
        .has(word.lower);
    };
    const lettered = [...(hasInitials ? plain.text.matchAll(initials) : [])]
      .filter(([written]) => !known().includes("plain", written))
      .map(({ 0: written, index: start }) => ({ start, end: start + written.length }));
    return [...words.filter(isTheirs), ...lettered].map((span) => plain.locate(span));
  };
}

/** Finds an address's street without its number, or its postcode. The town alone does not count. */
export function nearAddress(value: string): NearFinder {
  const street = streetLineOf(value)?.replace(/^\d\S* | \d\S*$/, "");
  const postcode = /\b(?:\d{5}|[A-Z]{1,2}\d[A-Z\d]? \d[A-Z]{2})$/.exec(value)?.[0];
  const inFull = nearPhrases([
    ...(street?.includes(" ") ? [{ type: "text" as const, value: street }] : []),
    ...(postcode ? [{ type: "id" as const, value: postcode }] : []),
  ]);
  // "The house on Ashgrove" leaves out only the kind of street.
  const byName = nearName(/^(\p{L}{5,}) \S+$/u.exec(street ?? "")?.[1] ?? "");
  return (passage, circumstances) => [
    ...inFull(passage, circumstances),
    ...byName(passage, circumstances).filter(({ start }) =>
      /\b(?:house|home|flat|apartment|address|place|lives?|living) (?:is )?on $/i.test(
        passage.original.slice(Math.max(0, start - 20), start),
      ),
    ),
  ];
}

const ABOUT_BIRTH = /\b(?:born|birth|birthday|birthdate|dob|turns|turned)\b/i;

/** Finds a date's month with its year, or with its day in a sentence about a birth. */
export function nearDate(value: string): NearFinder {
  const [date] = datesIn(value);
  if (!date) return () => [];
  const names = [...MONTHS].flatMap(([name, month]) => (month === date.month ? name : [])).join("|");
  const [month, day, number] = [`(?:${names})\\.?`, `0?${date.day}(?:st|nd|rd|th)?`, `0?${date.month}`];
  const withYear = `${month},? (?:of )?${date.year}|${number}/${date.year}|${date.year}-${number}`;
  const withDay = `${month} (?:the )?${day}|${day} (?:of )?${month}|${number}/${day}|${day}/${number}`;
  const pattern = new RegExp(`(?<![\\w/-])(?:(${withYear})|${withDay})(?![\\w/]|-\\d)`, "gi");
  return ({ short }, { known }) =>
    [...short.text.matchAll(pattern)]
      .map(({ 0: written, 1: hasYear, index: start }) => ({
        written,
        hasYear,
        start,
        end: start + written.length,
      }))
      .filter((it) => it.hasYear || ABOUT_BIRTH.test(sentenceAround(short.text, it)))
      // Part of some other full date, such as a visit's, is not this one.
      .filter((it) => !datesIn(short.text).some(({ start, end }) => start < it.end && it.start < end))
      .filter(({ written }) => !known().includes("short", written))
      .map((span) => short.locate(span));
}
