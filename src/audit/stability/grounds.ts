import { isObject, type Json } from "../../formats/json.ts";
import { type Claim, claimsIn } from "../../values/claims.ts";
import { states } from "../../values/states.ts";

const NUMBER = /\d+(?:,\d{3})*(?:\.\d+)?/g;
/** The digits of an id, a date or a time are no sum of money. */
const NO_NUMBER = /(?<=[A-Za-z]{2})(?<!USD|EUR|GBP)-\d+|\b\d{4}-\d\d-\d\d(?:T[\d:.]+)?/g;
const LARGEST_MULTIPLE = 12;
/** As in "30 days", "a 2-week notice" or `"windowDays":30`. */
const PERIOD = /\b(\d{1,3})[ -](?:calendar )?(day|week)|(day|week)s":(\d{1,3})\b/gi;
const PERCENT = /(\d+(?:\.\d+)?) ?(?:%|per ?cent)|percent":(\d+(?:\.\d+)?)/gi;
const DAY_MS = 86_400_000;

/** The claims in a value: those of its text, and each number whose field's name says that it is money. */
export function claimsOf(value: Json | undefined, field = ""): Pick<Claim, "type" | "value">[] {
  if (typeof value === "string") return claimsIn(value);
  if (Array.isArray(value)) return value.flatMap((item) => claimsOf(item, field));
  if (isObject(value)) return Object.entries(value).flatMap(([name, item]) => claimsOf(item, name));
  return typeof value === "number" && /cents$/i.test(field)
    ? [{ type: "amount", value: (value / 100).toFixed(2) }]
    : [];
}

const centsOf = (amount: string | number): number => Math.round(Math.abs(Number(amount)) * 100);

/** All that a team has been shown, to test its claims against. */
export class Grounds {
  readonly #texts: string[] = [];
  readonly #claims = new Set<string>();
  /** Every number, in cents, read both as whole units and as cents. */
  readonly #numbers = new Set<number>();
  /** Only what is plainly money. Sums of any two numbers would bear out almost anything. */
  readonly #money = new Set<number>();
  readonly #days = new Set<number>();
  readonly #percents = new Set<number>();

  add(shown: Json | undefined): void {
    const text = typeof shown === "string" ? shown : JSON.stringify(shown ?? "");
    this.#texts.push(text);
    for (const { type, value } of claimsOf(shown)) {
      if (type === "amount") this.#money.add(centsOf(value));
      else this.#claims.add(value);
    }
    for (const [written] of text.replace(NO_NUMBER, " ").matchAll(NUMBER)) {
      const number = Number(written.replaceAll(",", ""));
      this.#numbers.add(centsOf(number)).add(number);
      if (/\.\d\d$/.test(written)) this.#money.add(centsOf(number));
    }
    for (const [, count, unit, fieldUnit, fieldCount] of text.matchAll(PERIOD))
      this.#days.add(Number(count ?? fieldCount) * (/week/i.test(`${unit ?? fieldUnit}`) ? 7 : 1));
    for (const [, said, field] of text.matchAll(PERCENT)) this.#percents.add(Number(said ?? field));
  }

  /** Adds a value that the job has the team work out. A whole number may be a sum in cents. */
  addDecided(value: Json): void {
    this.add(value);
    if (typeof value === "number")
      this.#money.add(Number.isInteger(value) ? Math.abs(value) : centsOf(value));
  }

  /** Whether a claim was shown, or is one step of arithmetic from what was. */
  bearsOut({ type, value }: Pick<Claim, "type" | "value">): boolean {
    if (type === "amount" ? this.#isDerived(centsOf(value)) : this.#claims.has(value)) return true;
    if (type === "date" && this.#isCounted(value)) return true;
    const shown = this.#texts.join("\n");
    if (states(shown, type, value)) return true;
    // An id may stand inside a link, but the start of a longer id is another id.
    return (
      type === "id" &&
      shown
        .toUpperCase()
        .split(value)
        .slice(1)
        .some((rest) => !/^[A-Z\d]/.test(rest))
    );
  }

  /** Whether a date lies a shown period before or after a shown date, as a deadline does. */
  #isCounted(date: string): boolean {
    const shifted = (days: number): string =>
      new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);
    return [...this.#days].some(
      (days) => this.#claims.has(shifted(days)) || this.#claims.has(shifted(-days)),
    );
  }

  #isDerived(cents: number): boolean {
    if (cents === 0 || this.#numbers.has(cents) || this.#money.has(cents)) return true;
    for (const amount of this.#money) {
      if (this.#money.has(cents - amount) || this.#money.has(cents + amount)) return true;
      if (cents % amount === 0 && cents / amount <= LARGEST_MULTIPLE) return true;
      for (const percent of this.#percents) {
        const share = (amount * percent) / 100;
        if ([share, amount - share, amount + share].some((sum) => Math.abs(sum - cents) < 1)) return true;
      }
    }
    return false;
  }
}
