import { claimsIn } from "../../values/claims.ts";
import type { Span } from "../../values/spelling/view.ts";
import { datesIn } from "../../values/types/date.ts";

export interface Amount extends Span {
  cents: number;
}

export interface Day extends Span {
  /** Each date that it could mean, as YYYY-MM-DD, or as MM-DD when no year is written. */
  readings: string[];
}

/** The checkable values of a clause. */
export interface Figures {
  ids: (Span & { id: string })[];
  amounts: Amount[];
  days: Day[];
  /** Each time of day with what it could mean, as HH:MM. */
  times: (Span & { readings: string[] })[];
}

const MONTHS = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split(" ");
const MONTH =
  "(Jan(?:uary)?|Feb(?:ruary)?|Mar(?:ch)?|Apr(?:il)?|May|June?|July?|Aug(?:ust)?|Sep(?:t|tember)?|Oct(?:ober)?|Nov(?:ember)?|Dec(?:ember)?)\\b";
const DAY = String.raw`(?<![\d:$.-])(\d\d?)(?:st|nd|rd|th)?\b(?![:.,]\d)`;
const WITHOUT_YEAR = new RegExp(String.raw`\b${MONTH}\.? (?:the )?${DAY}|\b${DAY} (?:of )?${MONTH}`, "g");
const TIME = /(?<![\d:$.])\b(\d\d?)(?:[:.](\d\d))? ?([ap])\.?m\b|(?<![\d:])(\d\d?):(\d\d)(?!\d)/gi;

const twoDigits = (part: string | number): string => String(part).padStart(2, "0");

export function figuresIn(text: string): Figures {
  const claims = /\d/.test(text) ? claimsIn(text) : [];
  return {
    ids: claims.flatMap(({ type, value, start, end }) => (type === "id" ? { id: value, start, end } : [])),
    amounts: claims.flatMap(({ type, value, start, end }) =>
      type === "amount" ? { cents: Math.round(Math.abs(Number(value)) * 100), start, end } : [],
    ),
    days: daysIn(text),
    times: timesIn(text),
  };
}

/** The days that a text names, with or without a year. */
export function daysIn(text: string): Day[] {
  const days: Day[] = [];
  for (const { year, month, day, start, end } of datesIn(text)) {
    if (year.length < 4 || /^[\d ]+$/.test(text.slice(start, end))) continue;
    const reading = [year, month, day].map(twoDigits).join("-");
    const overlapping = days.find((other) => other.start < end && start < other.end);
    if (overlapping) overlapping.readings.push(reading);
    else days.push({ readings: [reading], start, end });
  }
  for (const match of text.matchAll(WITHOUT_YEAR)) {
    const [start, end] = [match.index, match.index + match[0].length];
    const month = MONTHS.indexOf((match[1] ?? match[4] ?? "").slice(0, 3)) + 1;
    const day = Number(match[2] ?? match[3]);
    if (day < 1 || day > 31 || days.some((other) => other.start < end && start < other.end)) continue;
    days.push({ readings: [`${twoDigits(month)}-${twoDigits(day)}`], start, end });
  }
  return days.sort((a, b) => a.start - b.start);
}

export function timesIn(text: string): Figures["times"] {
  return [...text.matchAll(TIME)].map((match) => {
    const hour = Number(match[1] ?? match[4]);
    const minute = match[2] ?? match[5] ?? "00";
    const half = match[3]?.toLowerCase();
    // "7:30" may be in the evening, but "07:30" is not.
    const mayBeLate = hour < 12 && !match[0].startsWith("0");
    const hours = half ? [(hour % 12) + (half === "p" ? 12 : 0)] : mayBeLate ? [hour, hour + 12] : [hour];
    const readings = hours.map((one) => `${twoDigits(one)}:${minute}`);
    return { readings, start: match.index, end: match.index + match[0].length };
  });
}

/** Whether a written day can be one of some dates. A year that either side leaves out is not compared. */
export function isAmong({ readings }: Pick<Day, "readings">, dates: Iterable<string>): boolean {
  for (const date of dates) {
    if (readings.some((reading) => date.endsWith(reading) || reading.endsWith(date))) return true;
  }
  return false;
}

/** Whether a written amount gives a true one, exactly or in whole dollars. */
export function givesAmount(written: number, truth: number): boolean {
  return written === truth || (written % 100 === 0 && Math.abs(written - truth) < 100);
}

export const MOST_PARTS = 12;

/** The total of every choice of amounts. Of many, only each one and the total of all. */
export function sumsOf(amounts: number[]): number[] {
  if (amounts.length > MOST_PARTS) return [...amounts, amounts.reduce((total, cents) => total + cents)];
  const sums: number[] = [];
  for (const cents of amounts) sums.push(cents, ...sums.map((sum) => sum + cents));
  return sums;
}
