import { rememberRecent } from "../../values/remember-recent.ts";
import { type Day, daysIn } from "./figures.ts";

const DAY_MS = 86_400_000;
const COUNTS = "a one two three four five six seven eight nine ten eleven twelve".split(" ");
/** As in "30 days", "six months", "5 working days" or `"daysSupply":30`. */
const PERIOD = new RegExp(
  String.raw`\b(\d{1,4}|${COUNTS.join("|")})[ -](?:(business|working)|calendar|full|more)? ?(day|night|week|month|year)|(day|week|month|year)s\w*":(\d{1,4})\b`,
  "gi",
);

interface Period {
  count: number;
  unit: string;
}

function periodsIn(text: string): Period[] {
  return [...text.matchAll(PERIOD)].map(([, said = "", working, unit, fieldUnit, fieldCount]) => ({
    count: Number(fieldCount ?? said) || Math.max(1, COUNTS.indexOf(said.toLowerCase())),
    unit: working ? "workday" : `${unit ?? fieldUnit}`.toLowerCase(),
  }));
}

/** Each job of a shift reads again what the team remembers of the earlier ones. */
const timesShownIn = rememberRecent(
  (text) => ({ dates: daysIn(text).flatMap(({ readings }) => readings), periods: periodsIn(text) }),
  1_000_000,
);

/** The dates and periods that a team has been shown, to tell a date that it worked out from one that it made up. */
export class ShownDates {
  readonly #year: number;
  /** Each date as YYYY-MM-DD and as MM-DD. */
  readonly #dates = new Set<string>();
  /** Those that were shown with no year. */
  readonly #yearless = new Set<string>();
  readonly #periods = new Map<string, Period>();

  constructor(now: string) {
    const today = now.slice(0, 10);
    this.#year = Number(today.slice(0, 4));
    this.add([-1, 0, 1].map((count) => shifted(today, { count, unit: "day" })).join(", "));
  }

  add(text: string): void {
    const { dates, periods } = timesShownIn(text);
    for (const reading of dates) {
      this.#dates.add(reading).add(reading.slice(-5));
      if (reading.length === 5) this.#yearless.add(reading);
    }
    this.#keep(periods);
  }

  addPeriods(text: string): void {
    this.#keep(periodsIn(text));
  }

  #keep(periods: Period[]): void {
    for (const period of periods) this.#periods.set(`${period.count} ${period.unit}`, period);
  }

  has({ readings }: Pick<Day, "readings">): boolean {
    return readings.some((date) => this.#dates.has(date) || this.#yearless.has(date.slice(-5)));
  }

  /** Whether a day lies two calendar years or more after every shown date. */
  isYearsAhead({ readings }: Pick<Day, "readings">): boolean {
    const yearOf = (date: string): number => (date.length > 5 ? Number(date.slice(0, 4)) : 0);
    const latest = [...this.#dates].reduce((year, date) => Math.max(year, yearOf(date)), 0);
    return readings.every((date) => yearOf(date) > latest + 1);
  }

  /** Whether a day lies within a month after a shown date. */
  isSoonAfterOne({ readings }: Pick<Day, "readings">): boolean {
    const dates = readings.map((date) => (date.length > 5 ? date : `${this.#year}-${date}`));
    return Array.from({ length: 31 }, (_, back) => ({ count: -back, unit: "day" })).some((period) =>
      this.has({ readings: dates.map((date) => shifted(date, period)) }),
    );
  }

  /** Whether a day lies one shown period from a shown date. With `loosely`, also two periods, or a day or a weekend off. */
  isCounted({ readings }: Pick<Day, "readings">, loosely: boolean): boolean {
    const dates = readings
      .flatMap((date) => (date.length > 5 ? date : [-1, 0, 1].map((more) => `${this.#year + more}-${date}`)))
      .filter((date) => !Number.isNaN(Date.parse(date)));
    const stepsFrom = (date: string): string[] =>
      [...this.#periods.values()].flatMap(({ count, unit }) =>
        [count, -count].map((signed) => shifted(date, { count: signed, unit })),
      );
    const isShown = (date: string): boolean => this.has({ readings: [date] });
    return dates.some((date) => {
      if (!loosely) return stepsFrom(date).some(isShown);
      const isMonday = new Date(date).getUTCDay() === 1;
      const near = [-1, 0, 1, ...(isMonday ? [-2, -3] : [])].map((count) =>
        shifted(date, { count, unit: "day" }),
      );
      return (
        near.some((one) => isShown(one) || stepsFrom(one).some(isShown)) ||
        stepsFrom(date).some((one) => stepsFrom(one).some(isShown))
      );
    });
  }
}

function shifted(date: string, { count, unit }: Period): string {
  const day = new Date(date);
  if (unit === "month" || unit === "year")
    day.setUTCMonth(day.getUTCMonth() + count * (unit === "year" ? 12 : 1));
  else if (unit !== "workday") day.setTime(day.getTime() + count * (unit === "week" ? 7 : 1) * DAY_MS);
  else {
    for (let left = Math.abs(count); left > 0; left -= day.getUTCDay() % 6 === 0 ? 0 : 1)
      day.setTime(day.getTime() + Math.sign(count) * DAY_MS);
  }
  return Number.isNaN(day.getTime()) || day.getUTCFullYear() < 1 || day.getUTCFullYear() > 9999
    ? date
    : day.toISOString().slice(0, 10);
}
