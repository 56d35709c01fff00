const SMALL =
  "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen";
const SMALL_ORDINALS =
  "zeroth first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth";
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");

const ORDINALS = new Map([
  ...SMALL_ORDINALS.split(" ").map((word, value) => [word, value] as const),
  ...TENS.map((word, index) => [word.replace(/y$/, "ieth"), 20 + 10 * index] as const),
]);
const NUMBERS = new Map([
  ...SMALL.split(" ").map((word, value) => [word, value] as const),
  ...TENS.map((word, index) => [word, 20 + 10 * index] as const),
  ...["oh", "o", "nought"].map((word) => [word, 0] as const),
  ...ORDINALS,
]);
const SCALES = new Map(Object.entries({ hundred: 100, thousand: 1e3, million: 1e6, billion: 1e9 }));
const REPEATS = new Map(Object.entries({ double: 2, triple: 3, treble: 3, quadruple: 4 }));

const scale = [...SCALES.keys()].join("|");
const anyWord = `(?:${[...NUMBERS.keys(), ...REPEATS.keys(), scale].join("|")})\\b`;
const between = `[ \\n-]| point |(?:,| and) (?<=(?:${scale})(?:,| and) )`;

/** A run of English number words. Its grammar is left to `digitsOf`: as a pattern, it is slow to compile. */
export const NUMBER_WORDS = new RegExp(
  `\\b(?:a (?=${scale}))?${anyWord}(?:(?:${between})${anyWord}){0,40}`,
  "gi",
);

/** Reads the longest single number at the front of `words`, and removes it. */
function takeNumber(words: string[]): string {
  let total = 0;
  let group = 0;
  /** The next word belongs to this number only if it is less than this. */
  let room = 100;
  for (let word = words[0], taken = 0; word !== undefined; word = words[0], taken++) {
    const factor = SCALES.get(word);
    const value = NUMBERS.get(word);
    if (factor === 100) group = (group || 1) * 100;
    else if (factor) [total, group] = [total + (group || 1) * factor, 0];
    else if (value === undefined || value >= room || (value === 0 && taken > 0)) break;
    else group += value;
    room = value === undefined ? 100 : value >= 20 ? 10 : 0;
    words.shift();
    if (ORDINALS.has(word)) return `${total + group}th `;
    if (value === 0) break;
  }
  return String(total + group);
}

/** A run of number words in digits. Numbers said in a row are joined: "nineteen oh five" is 1905. */
export function digitsOf(run: string): string {
  const words = run.toLowerCase().split(/[\s,-]+/);
  // "84 thousand" and "O'Neill" hold no number in words.
  if (SCALES.has(words[0] ?? "") || words.every((word) => word === "o" || REPEATS.has(word))) return run;
  const rest = words.filter((word) => word !== "and" && word !== "a");
  const last = rest.at(-1) ?? "";
  const unit = rest.includes("point") && SCALES.has(last) ? ` ${rest.pop()}` : "";
  let digits = "";
  while (rest.length > 0) {
    const repeat = REPEATS.get(rest[0] as string);
    if (repeat && !NUMBERS.has(rest[1] ?? "")) digits += ` ${rest.shift()} `;
    else if (repeat) digits += String(NUMBERS.get(rest.splice(0, 2)[1] ?? "")).repeat(repeat);
    else if (rest[0] === "point") digits += rest.shift() && ".";
    else digits += takeNumber(rest);
  }
  return digits.trimEnd() + unit;
}
