import { digitsOf, NUMBER_WORDS } from "./number-words.ts";
import { STREET_WORDS } from "./street-words.ts";
import { rewrite, type View } from "./view.ts";

const SIGNS = new Map(
  Object.entries({ dot: ".", period: ".", dash: "-", hyphen: "-", slash: "/", underscore: "_", plus: "+" }),
);
const signs = [...SIGNS.keys()].join("|");
const said = (words: string): string =>
  ` ?[[({<] ?(?:${words}) ?[\\])}>] ?| (?:${words}) | ?[_-](?:${words})[_-] ?`;
const ROMAN = new Map(Object.entries({ i: "1", ii: "2", iii: "3", iv: "4" }));

const STEPS: [RegExp, (found: string) => string][] = [
  [/[*`~]{1,8}/g, (marks) => (marks.length > 3 ? marks : "")],
  [NUMBER_WORDS, digitsOf],
  [/ and a half(?= (?:thousand|million|billion))/gi, () => ".5"],
  [/ & /g, () => " and "],
  [new RegExp(said(signs), "gi"), (word) => SIGNS.get(word.replace(/[^a-z]/gi, "").toLowerCase()) ?? word],
  [new RegExp(`(?:${said("at|@")})(?=[\\w-]{1,63}\\.[a-z])`, "gi"), () => "@"],
  [/\+[a-z\d]{1,30}@/gi, () => "@"],
  [/(?<![\w.,/:-])\d(?:(?: \d){2,40}|(?:-\d){3,40})(?!\w|[.,/:-]\d)/g, (run) => run.replace(/\D/g, "")],
  [
    /\b(?:type|stage|grade|class|phase|schedule)[ -](?:iv|i{1,3})\b/gi,
    (found) => found.replace(/[iv]+$/i, (numeral) => ROMAN.get(numeral.toLowerCase()) ?? numeral),
  ],
  [/\d(?:st|nd|rd)\b/gi, (ordinal) => `${ordinal[0]}th`],
  [
    new RegExp(`\\b(?:${[...STREET_WORDS.keys()].join("|")})\\b|strasse\\b`, "gi"),
    (word) => word.charAt(0) + (STREET_WORDS.get(word.toLowerCase()) ?? "str").slice(1),
  ],
];

/**
 * A plain view with what is said in words put in its shortest written form: numbers as digits, "dot" and
 * "at" as signs, street words abbreviated. It can misread ordinary prose, so it is searched beside the
 * plain view and never in its place.
 */
export function shortView(plain: View): View {
  return STEPS.reduce((view, [pattern, replace]) => rewrite(view, pattern, replace), plain);
}
