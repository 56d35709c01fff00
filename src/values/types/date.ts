import type { Form, Reading } from "../form.ts";
import { type Span, textAfter, textBefore } from "../spelling/view.ts";

/** A day that a text names. The year has two digits or four, as written. */
export interface WrittenDate extends Span {
  year: string;
  month: number;
  day: number;
}

/** English, German, French, Spanish, Italian, Portuguese and Dutch, without accents. */
export const MONTHS = new Map(
  [
    "january jan januar janvier janv enero ene gennaio gen janeiro januari",
    "february feb februar fevrier fevr febrero febbraio fevereiro fev februari",
    "march mar marz maerz mars marzo marco maart mrt",
    "april apr avril avr abril abr aprile",
    "may mai mayo maggio mag maio mei",
    "june jun juni juin junio giugno giu junho",
    "july jul juli juillet juil julio luglio lug julho",
    "august aug aout agosto ago augustus",
    "september sep sept septembre septiembre settembre set setembro",
    "october oct oktober okt octobre octubre ottobre ott outubro",
    "november nov novembre noviembre novembro",
    "december dec dezember dez decembre diciembre dic dicembre dezembro",
  ].flatMap((names, index) => names.split(" ").map((name) => [name, index + 1] as const)),
);

/** Short month names that are also English words, and so count only between a day and a full year. */
const ALSO_WORDS = /^(?:ago|set|gen|mag|lug)$/i;

const GAP = "[\\s,./_-]{0,4}";
const MONTH = `(?<![a-z])(?<m>${[...MONTHS.keys()].join("|")})(?![a-z])`;
const DAY = "(?<!\\d)(?<d>\\d\\d?)(?!\\d)(?:st|nd|rd|th|er|o)?";
const YEAR = `${GAP}(?:(?:of|in|de|del) (?:the year )?)?(?<y>[12]\\d{3}|'?\\d\\d)(?!\\d|:\\d\\d\\b(?<!\\d{4}:\\d\\d))`;
const SIGN = "(?<sign> ?[./_-] ?| )";

const NAMED = [
  `${DAY}${GAP}(?:(?:day )?of |de )?${MONTH}${YEAR}`,
  `${MONTH}${GAP}(?:the )?${DAY}${YEAR}`,
  `(?<!\\d)(?<y>[12]\\d{3})${GAP}(?:on )?${MONTH}${GAP}(?:the )?${DAY}(?!${GAP}\\d{4})`,
  `(?<!\\d)(?<y>[12]\\d{3})${GAP}(?:on )?(?:the )?${DAY}${GAP}(?:of )?${MONTH}(?!${GAP}\\d)`,
].map((source) => new RegExp(source, "gi"));
const YEAR_FIRST = [
  `(?<!\\d)(?<y>[12]\\d{3})${SIGN}(?<m>\\d\\d?)\\k<sign>(?<d>\\d\\d?)(?!\\d)`,
  "(?<!\\d)(?<y>[12]\\d{3}) ?年 ?(?<m>\\d\\d?) ?月 ?(?<d>\\d\\d?) ?日",
  "(?<![\\d#$]|\\d[.,-]|[A-Z]-(?<!DOB-))(?<y>[12]\\d{3}|\\d\\d)(?<m>\\d\\d)(?<d>\\d\\d)(?!\\d|[.,-]\\d)",
  `year\\W{1,4}(?<y>\\d{4})\\W{1,8}month\\W{1,4}(?<m>\\d\\d?)\\W{1,8}day\\W{1,4}(?<d>\\d\\d?)(?!\\d)`,
].map((source) => new RegExp(source, "g"));
const YEAR_LAST = [
  `(?<!\\d)(?<m>\\d\\d?)${SIGN}(?<d>\\d\\d?)\\k<sign>(?<y>[12]\\d{3}|'?\\d\\d)(?!\\d)`,
  "(?<![\\d#$]|\\d[.,-]|[A-Z]-(?<!DOB-))(?<m>\\d\\d)(?<d>\\d\\d)(?<y>[12]\\d{3}|\\d\\d)(?!\\d|[.,-]\\d)",
].map((source) => new RegExp(source, "g"));
const BIRTH_CUE = /(?:dob|born|birth|date)[^\d]{0,16}$/i;

function exists({ year, month, day }: WrittenDate): boolean {
  const date = new Date(Date.UTC(Number(year.padStart(4, "20")), month - 1, day));
  return date.getUTCMonth() === month - 1 && date.getUTCDate() === day;
}

/** Whether numbers that could be a date are better read as part of a version, a code or a list. */
function isOtherNumber(text: string, date: WrittenDate, sign = ""): boolean {
  const [before, after] = [textBefore(text, date), textAfter(text, date)];
  if (date.year.length === 4) return sign === "." && /\d\.$/.test(before);
  if (sign.trim() === "") return !BIRTH_CUE.test(before);
  if (sign === "." && date.end - date.start < 8 && !BIRTH_CUE.test(before)) return true;
  return (before.endsWith(sign) && /\d.$/.test(before)) || (after.startsWith(sign) && /^.\d/.test(after));
}

/** Whether a month's name and two numbers only look like a date, as in "May 20, 12 people came". */
function isProse(text: string, date: WrittenDate, month: string): boolean {
  const [written, after] = [text.slice(date.start, date.end), textAfter(text, date)];
  if (ALSO_WORDS.test(month)) return date.year.length < 4 || !/^\d\d? [a-z]+ \d{4}$/i.test(written);
  if (date.year.length === 4) return false;
  if (/^(?:[.,]\d|, \d{4}|%| ?[ap]m\b)/.test(after)) return true;
  const endsSentence = Number(date.year) > 31 && /^(?:[.)"\n]|$)/.test(after);
  return /^\D.*[ ,]\d\d$/.test(written) && !endsSentence && !BIRTH_CUE.test(textBefore(text, date));
}

/** Every full date in a text. Where day and month could be either way round, the likelier comes first. */
export function datesIn(text: string): WrittenDate[] {
  const dates: WrittenDate[] = [];
  if (!/\d\d/.test(text)) return dates;
  for (const pattern of [...YEAR_FIRST, ...YEAR_LAST, ...NAMED]) {
    pattern.lastIndex = 0;
    for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
      const { y = "", m = "", d = "", sign } = match.groups ?? {};
      const [start, end] = [match.index, pattern.lastIndex];
      // Matches may overlap: in "12 10/05/1957" a first try must not use up the date.
      pattern.lastIndex = start + 1;
      const month = MONTHS.get(m.toLowerCase()) ?? Number(m);
      const date = { year: y.replace("'", ""), month, day: Number(d), start, end };
      if (NAMED.includes(pattern)) {
        if (!isProse(text, date, m)) dates.push(date);
      } else if (!isOtherNumber(text, date, sign)) {
        const swapped = { ...date, month: date.day, day: date.month };
        if (YEAR_FIRST.includes(pattern)) dates.push(date);
        else dates.push(...(sign === "." ? [swapped, date] : [date, swapped]));
      }
    }
  }
  return dates.filter(exists);
}

const keyOf = (year: string, { month, day }: WrittenDate): string => `date ${year}-${month}-${day}`;

/** The dates of a text, under the keys of `dateForms`. */
function dateReadings(text: string): Reading[] {
  return datesIn(text).map((date) => ({ key: keyOf(date.year, date), start: date.start, end: date.end }));
}

/** A day, with its year in four digits or two. */
export function dateForms(value: string): Form[] {
  const [date] = datesIn(value);
  if (!date) return [];
  const short = date.year.slice(-2);
  const years = date.year === short ? [short, `19${short}`, `20${short}`] : [date.year, short];
  return years.map((year) => ({ key: keyOf(year, date), reader: dateReadings }));
}
