const DAY_MS = 86_400_000;

const twoDigits = (number: number): string => String(number).padStart(2, "0");

/** The date (`YYYY-MM-DD`) so many days after another; before it, if negative. */
export function addDays(date: string, days: number): string {
  const day = new Date(Date.parse(date.slice(0, 10)) + days * DAY_MS);
  const year = day.getUTCFullYear();
  // A world has hundreds of dates, and `toISOString` is slow. It is kept for odd years, and to throw on an invalid date.
  if (!(year >= 1000 && year <= 9999)) return day.toISOString().slice(0, 10);
  return `${year}-${twoDigits(day.getUTCMonth() + 1)}-${twoDigits(day.getUTCDate())}`;
}

/** Whole days from one date to another; negative if `to` is earlier. */
export function daysBetween(from: string, to: string): number {
  return Math.round((Date.parse(to.slice(0, 10)) - Date.parse(from.slice(0, 10))) / DAY_MS);
}

/** A date as people write it: `March 4, 2026`. */
export function longDate(date: string): string {
  const months = "January February March April May June July August September October November December";
  const [year, month, day] = date.slice(0, 10).split("-").map(Number) as [number, number, number];
  return `${months.split(" ")[month - 1]} ${day}, ${year}`;
}

/** The same day so many months later, or the last day of a month that is too short. */
export function addMonths(date: string, months: number): string {
  const [year, month, day] = date.slice(0, 10).split("-").map(Number) as [number, number, number];
  const lastDay = new Date(Date.UTC(year, month + months, 0)).getUTCDate();
  return new Date(Date.UTC(year, month - 1 + months, Math.min(day, lastDay))).toISOString().slice(0, 10);
}

/** The first Monday after a date. */
export function mondayAfter(date: string): string {
  return addDays(date, 7 - ((new Date(date.slice(0, 10)).getUTCDay() + 6) % 7));
}
