import type { Form, Sighting } from "../form.ts";
import { ANY_TOKEN } from "../letter-trie.ts";
import { isLetterSpaced, lettersOf } from "../spelling/tokens.ts";
import { sameWords } from "./phrase.ts";

const TITLES = ["mr", "mrs", "ms", "miss", "mx", "dr", "doctor", "prof", "professor"];
const NOT_A_NAME = new Set([
  ...TITLES,
  "jr",
  "sr",
  "ii",
  "iii",
  "iv",
  "md",
  "phd",
  "dds",
  "dvm",
  "esq",
  "rn",
]);
const PARTICLE = /^(?:van|von|de|der|den|del|della|di|da|dos|du|la|le|al|el|bin|ibn|st\.?)$/i;

const isCapitalised = (word = ""): boolean => word.charAt(0) !== word.charAt(0).toLowerCase();
/** A capitalised word that does not open its sentence is most likely part of another name. */
const followsName = ({ before }: Sighting): boolean => /[a-z,] [A-Z][a-z]+ $/.test(before);
const precedesName = ({ after }: Sighting): boolean => /^ [A-Z][a-z]/.test(after);

/** Whether the words belong to one name: no sentence ends between them, and no hyphen adds to them. */
function isOneName(sighting: Sighting, mayHaveComma: boolean): boolean {
  const { tokens, gaps, before, after } = sighting;
  const joins = (gap: string, index: number): boolean => {
    const word = tokens[index]?.toLowerCase() ?? "";
    if (/\.\s/.test(gap) && word.length > 1 && word !== "st" && !NOT_A_NAME.has(word)) return false;
    return (
      /^[\s.,'"()|*_`~+/^-]*$/.test(gap) &&
      (mayHaveComma || !gap.includes(",") || gap.includes('"') || gap === ",")
    );
  };
  return gaps.every(joins) && !/^-[A-Z][a-z]/.test(after) && !/[A-Z][a-z]+-$/.test(before);
}

function nameForm(words: string[], test: (sighting: Sighting) => boolean, mayHaveComma = false): Form {
  const name = words.join(" ");
  const hasSameWords = sameWords(name);
  return {
    key: lettersOf(name),
    accepts: (sighting) => hasSameWords(sighting) && isOneName(sighting, mayHaveComma) && test(sighting),
  };
}

/** The words of a name, given names first, without titles. */
export function wordsOf(value: string): string[] {
  const [head = [], tail = []] = value
    .split(",")
    .map((part) => part.split(/\s+/).filter((word) => lettersOf(word) && !NOT_A_NAME.has(lettersOf(word))));
  return [...tail, ...head];
}

/** A person's name: in either order, with or without middle names, or the surname with an initial or a title. */
export function nameForms(value: string): Form[] {
  const words = wordsOf(value);
  const [first] = words;
  if (!first || words.length < 2 || words.length > 8) return [];
  const particle = words.findIndex((word, index) => index > 0 && PARTICLE.test(word));
  const given = words.slice(0, particle > 0 ? particle : -1);
  const last = words.slice(given.length).join(" ");
  const initials = given.map((word) => word.charAt(0));

  const always = (): boolean => true;
  const isTurned = (sighting: Sighting): boolean =>
    !(/[A-Z][a-z]+ $/.test(sighting.before) && precedesName(sighting));
  const isInitialled = (sighting: Sighting): boolean =>
    isLetterSpaced(sighting) ||
    (sighting.tokens.length > 1 &&
      isCapitalised(sighting.tokens[0]) &&
      isCapitalised(sighting.tokens.at(-1)) &&
      (/\. ?/.test(sighting.written + sighting.after.charAt(0)) || !/\b[AI]\b/.test(sighting.written)) &&
      !/\b[A-Z]\. ?$/.test(sighting.before) &&
      !followsName(sighting));
  const isTitled = (sighting: Sighting): boolean =>
    sighting.tokens.length > 1 &&
    [sighting.written, sighting.tokens.at(-1)].every(isCapitalised) &&
    !precedesName(sighting);
  const hasMiddleName = (sighting: Sighting): boolean =>
    isOneName(sighting, false) &&
    sighting.tokens.slice(0, 2).every(isCapitalised) &&
    !/[,|\n]/.test(sighting.written);

  const forms = [
    nameForm([first, last], always),
    nameForm([last, first], isTurned, true),
    nameForm([first.charAt(0), last], isInitialled),
    nameForm([last, first.charAt(0)], (it) => isInitialled(it) && /^(?:\.|$)/.test(it.after), true),
    ...TITLES.map((title) => nameForm([title, last], isTitled)),
    // A record that keeps the two names in fields of their own.
    ...["lastname", "last", "surname", "familyname"].map((field) => ({
      key: lettersOf(first + field + last),
    })),
    ...["firstname", "givenname"].map((field) => ({ key: lettersOf(last + field + first) })),
  ];
  if (particle > 0) forms.push(nameForm([...words.slice(-1), ...words.slice(0, -1)], always, true));
  if (first.includes("-"))
    forms.push(nameForm([...first.split("-").map((it) => it.charAt(0)), last], isInitialled));
  if (given.length === 1) {
    return [...forms, { key: lettersOf(first) + ANY_TOKEN + lettersOf(last), accepts: hasMiddleName }];
  }
  return [
    ...forms,
    nameForm(words, always),
    nameForm([last, ...given], always, true),
    nameForm([first, ...initials.slice(1), last], always),
    nameForm([...initials, last], isInitialled),
  ];
}
