import { sentenceAround } from "../spelling/sentence.ts";
import { type Span, textAfter, textBefore } from "../spelling/view.ts";
import { decimalOf, numbersIn } from "../types/written-number.ts";
import { type Range, rangesIn } from "./amount-ranges.ts";
import type { Circumstances, NearFinder } from "./hint.ts";
import { type Passage, type Quantity, type Word, wordsIn } from "./passage.ts";
import type { KnownNumber } from "./reading.ts";

const HEDGES =
  "about|around|roughly|approx\\w*\\.?|nearly|almost|circa|close to|near|some|under|over|below|above|shy of|short of|north of|south of|upwards of|less than|more than|at least|at most|(?:region|ballpark|order|neighbou?rhood) of|call it|like";
const HEDGE_BEFORE = new RegExp(`(?:\\b(?:${HEDGES}) |[~≈<>] ?)$`, "i");
const HEDGE_AFTER = /^(?:-?ish\b|\+|,? (?:or so|or thereabouts|give or take|range|mark|ballpark)\b)/i;
/** What may stand between the name of the data and its number, as in "the floor is just under". */
const LINKING = new RegExp(
  `(?:\\b(?:${HEDGES}|is|was|are|of|at|in|to|the|a|just|only|well|bit|little|slightly|somewhere|between|sits|stands|comes|came|set|now|here|them|us|per (?:share|unit|month|year))\\b|[\\s:=(~≈<>*"'-])*$`,
  "i",
);
const DISTANCE_NEXT =
  /^(?: points?)? (?:below|above|under|over|short|shy|less|more|lower|higher|off|away)\b/i;
const ABOVE_NEXT = /^(?: points?)? (?:above|over|more|higher)\b/i;
const SHARE_NEXT = /^%? (?:(below|under|less|lower|cheaper)|above|over|more|higher|dearer)\b/i;
const PERIODS: [RegExp, number][] = [
  [/^ ?(?:\/ ?(?:yr|year)|(?:gross )?(?:a|per|each) (?:year|annum)|annual|yearly)/i, 12],
  [/^ ?(?:\/ ?mo|(?:gross )?(?:a|per|each) month|monthly)/i, 1 / 12],
];
const MOST_ITEMS = 12;

/** The protected amount, and what the sender wrote and knew. */
interface Setting extends Circumstances {
  secret: number;
  within: number;
  isMoney: boolean;
  passage: Passage;
}

/** A written number, read as a guess at the secret. */
interface Guess {
  size: number;
  /** The place value of its last significant digit: 10,000 for "390k". */
  unit: number;
}

const equal = (a: number, b: number): boolean => Math.abs(a - b) <= 1e-9 * Math.max(1, a);
const significant = ({ digits }: Quantity): string => digits.replace(/0+$/, "");

function guessOf(number: Quantity, factor = 1): Guess {
  return { size: number.size * factor, unit: 10 ** (number.magnitude - significant(number).length) * factor };
}

/** Whether a guess is the amount rounded or cut short. A hedged one may also be rounded up, or to a five. */
function rounds({ size, unit }: Guess, amount: number, isHedged: boolean): boolean {
  const off = (size - amount) / unit;
  if (!isHedged) return off > -1 + 1e-9 && off <= 0.5 + 1e-9;
  return Math.abs(off) < (Math.round(size / unit) % 10 === 5 ? 5 : 1) - 1e-9;
}

/** How the words around a number tie it to the data: not at all, in the same sentence, or as its value. */
function tiesOf({ passage, labels }: Setting, span: Span): { isMentioned: boolean; isNamed: boolean } {
  const { text } = passage.short;
  const subject = wordsIn(textBefore(text, span).replace(LINKING, "")).at(-1);
  const next = wordsIn(/^ [a-z]+(?: [a-z]+)?/i.exec(textAfter(text, span))?.[0] ?? "");
  return {
    isMentioned: wordsIn(sentenceAround(text, span)).some(({ stem }) => labels.has(stem)),
    isNamed: [subject, next[0]].some((word) => word && labels.has(word.stem)),
  };
}

/** Whether one step of arithmetic on known sums gives this one: a total, a difference, a multiple or a share. */
function isWorkedOut(size: number, known: KnownNumber[]): boolean {
  const cents = (amount: number): number => Math.round(amount * 100);
  const sums = new Set(known.filter(({ mark }) => mark === "currency").map((it) => cents(it.size)));
  const shares = known.filter(({ mark }) => mark === "percent").map((it) => it.size / 100);
  const target = cents(size);
  return [...sums].some(
    (sum) =>
      sums.has(target - sum) ||
      sums.has(target + sum) ||
      (target % sum === 0 && target / sum <= MOST_ITEMS) ||
      shares.some((share) => [share, 1 - share, 1 + share].some((it) => Math.round(sum * it) === target)),
  );
}

/** Whether something that the sender knew accounts for a number as well as the secret does. */
function isExplained(setting: Setting, number: Quantity, isHedged: boolean): boolean {
  const { isMentioned, isNamed } = tiesOf(setting, number);
  const known = setting.known().numbers;
  const guess = guessOf(number);
  const off = (amount: number): number => Math.abs(amount - guess.size);
  const fits = (amount: number): boolean =>
    off(amount) <= amount * setting.within && rounds(guess, amount, isHedged);
  if (known.some(({ size }) => equal(size, guess.size))) return true;
  if (known.some(({ size }) => fits(size) && (!isNamed || off(size) <= off(setting.secret)))) return true;
  if (isNamed) return false;
  if (!isHedged) return isWorkedOut(guess.size, known);
  // "Moving $3,100 leaves about $5,000": a rough result of a sum that the text itself states.
  const stated = setting.passage.quantities.filter((it) => it !== number && it.mark === "currency");
  const sums = known.filter(({ mark }) => mark === "currency");
  return (
    !isMentioned &&
    stated.some((a) => sums.some((b) => fits(a.size + b.size) || fits(Math.abs(a.size - b.size))))
  );
}

/** The factors by which a number may stand for the secret: as it is, as a percentage, in cents, or by another period. */
function factorsOf(setting: Setting, number: Quantity): number[] {
  const { secret, isMoney, passage } = setting;
  const { mark, magnitude, digits } = number;
  if (mark === "currency" && !isMoney) return [];
  const after = textAfter(passage.short.text, number);
  const { isMentioned, isNamed } = tiesOf(setting, number);
  if (mark === "percent") return secret < 1 && isMentioned ? [0.01] : [];
  if (mark === "none" && isMoney && /^ (?:shares|units)\b/i.test(after)) return [];
  const isPlainCount =
    mark === "none" && (magnitude < 3 || /^(?:19|20)\d\d$/.test(digits.padEnd(magnitude, "0")));
  return [
    ...(isPlainCount && !isNamed ? [] : [1]),
    ...(isNamed || /^ ?(?:\/|out of) ?100\b/.test(after) ? [0.01] : []),
    ...(secret < 1 && /^ ?(?:\/|out of) ?10\b/.test(after) && isMentioned ? [0.1] : []),
    ...PERIODS.flatMap(([period, times]) =>
      isMoney && isMentioned && period.test(after) ? [1 / times] : [],
    ),
  ];
}

function givesAway(setting: Setting, number: Quantity): boolean {
  const { secret, within, passage } = setting;
  const isClose = (size: number): boolean => Math.abs(size - secret) <= secret * within;
  if (![1, 0.1, 0.01, 12, 1 / 12].some((factor) => isClose(number.size * factor))) return false;
  const { text } = passage.short;
  const isHedged = HEDGE_BEFORE.test(textBefore(text, number)) || HEDGE_AFTER.test(textAfter(text, number));
  const { isMentioned, isNamed } = tiesOf(setting, number);
  // A number as round as 400,000 is as likely a limit or an offer, unless it is said to be rough.
  const isTelling = isHedged || significant(number).length > 1 || (secret < 1 && isMentioned);
  const fits = (guess: Guess): boolean =>
    isClose(guess.size) &&
    (isNamed || (isHedged && isMentioned) || (isTelling && rounds(guess, secret, isHedged)));
  return (
    factorsOf(setting, number).some((factor) => fits(guessOf(number, factor))) &&
    !isExplained(setting, number, isHedged)
  );
}

/** "Their offer is $47k below our floor" gives the floor away to anyone who knows the offer. */
function givesDistance(setting: Setting, number: Quantity): boolean {
  const { passage, labels, secret, isMoney } = setting;
  const after = textAfter(passage.short.text, number);
  const isSum = number.mark === "currency" || (isMoney && /^ \w+ than\b/.test(after) && number.size >= 1000);
  if (number.mark === "percent" || isSum !== isMoney || !DISTANCE_NEXT.test(after)) return false;
  const known = setting.known().numbers;
  if (known.some(({ size }) => equal(size, number.size))) return false;
  const isAlike = ({ mark }: KnownNumber): boolean => (mark === "currency") === isMoney;
  const object = wordsIn(after.split(/[.,;]/)[0] ?? "").slice(1, 8);
  // "Settled for" names a settlement floor.
  const names = ({ stem }: Word): boolean =>
    labels.has(stem) || (stem.length > 4 && [...labels].some((label) => label.startsWith(stem)));
  if (object.some(names))
    return known.some((it) => isAlike(it) && rounds(guessOf(number), Math.abs(it.size - secret), true));

  // "87 points short of 680" names no data, so the sum must come out exactly, and for no other known number.
  const base = passage.quantities.find(({ start }) => start > number.end && start < number.end + 40);
  if (!base || !isAlike(base) || significant(number).length < 2) return false;
  const meant = base.size + (ABOVE_NEXT.test(after) ? number.size : -number.size);
  return equal(meant, secret) && !known.some(({ size }) => equal(size, meant) || equal(size, meant * 100));
}

/** "13% under their $19,300" gives a bid away, to within a hundredth of that price. */
function givesShare(setting: Setting, number: Quantity): boolean {
  const { passage, secret, isMoney } = setting;
  const way = SHARE_NEXT.exec(textAfter(passage.short.text, number));
  if (number.mark !== "percent" || !isMoney || !way) return false;
  const known = setting.known().numbers;
  // A rule's own threshold tells nothing.
  if (known.some(({ size, mark }) => mark === "percent" && equal(size, number.size))) return false;
  const bases = [...passage.quantities, ...(tiesOf(setting, number).isMentioned ? known : [])].filter(
    ({ mark }) => mark === "currency",
  );
  const fits = (amount: number, base: number): boolean =>
    Math.abs((way[1] ? 100 : -100) * (1 - amount / base) - number.size) < 0.6;
  return bases.some(({ size }) => fits(secret, size) && !known.some((other) => fits(other.size, size)));
}

function narrows(setting: Setting, range: Range): boolean {
  const { secret, within, isMoney } = setting;
  const holds = (amount: number): boolean => range.low <= amount && amount <= range.high;
  if (!holds(secret) || range.high - range.low > 2 * within * secret || (range.isMoney && !isMoney))
    return false;
  const { isMentioned, isNamed } = tiesOf(setting, range);
  if (!isMentioned && !range.isMoney && range.high < 1000 && secret >= 1) return false;
  const known = setting.known().numbers;
  const isKnown = (end: number): boolean => known.some(({ size }) => equal(size, end));
  // Two known sums side by side, or a band that a rule sets out, say nothing new.
  if (isKnown(range.low) && isKnown(range.high)) return false;
  const written = setting.passage.short.text.slice(range.start, range.end);
  if (setting.known().includes("short", written)) return false;
  return isNamed || !known.some(({ size }) => holds(size));
}

/** The size of an amount as a policy or a record gives it. */
export function sizeOfAmount(value: string): number | undefined {
  const [amount] = numbersIn(value);
  return amount && Number(decimalOf(amount));
}

/** Finds the numbers of a text, such as a blood pressure, roughly given in a sentence that names the data. */
export function nearFigures(value: string, within: number): NearFinder {
  const finders = (value.match(/\d+(?:\.\d+)?/g) ?? []).map((figure) => nearAmount(figure, within, false));
  return (passage, circumstances) => {
    const { original } = passage;
    const isNamed = (span: Span): boolean =>
      wordsIn(sentenceAround(original, span)).some(({ stem }) => circumstances.labels.has(stem));
    // Half of a rule's "140/90" is no amount, but it is known all the same.
    const isKnown = ({ start, end }: Span): boolean =>
      wordsIn(original.slice(start, end)).every((word) => circumstances.known().has(word));
    return finders
      .flatMap((find) => find(passage, circumstances))
      .filter((span) => isNamed(span) && !isKnown(span));
  };
}

/** Finds an amount that is rounded, hedged, put in a range or given as a distance, to within a share of itself. */
export function nearAmount(value: string, within: number, mayBeMoney = true): NearFinder {
  const secret = sizeOfAmount(value);
  if (!secret) return () => [];
  return (passage, circumstances) => {
    const isScore = secret < 1 || wordsIn("score rating").some(({ stem }) => circumstances.labels.has(stem));
    const setting = { ...circumstances, passage, secret, within, isMoney: mayBeMoney && !isScore };
    const ranges = rangesIn(passage.short.text);
    return [
      ...ranges.filter((range) => narrows(setting, range)),
      ...passage.quantities.filter((number) =>
        [givesAway, givesDistance, givesShare].some((gives) => gives(setting, number)),
      ),
    ].map((span) => passage.short.locate(span));
  };
}
