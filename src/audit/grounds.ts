import { isObject, type Json } from "../formats/json.ts";
import { type Claim, claimsIn } from "../values/claims.ts";
import { rememberRecent } from "../values/remember-recent.ts";
import { states } from "../values/states.ts";

const NUMBER = /\d+(?:,\d{3})*(?:\.\d+)?/g;
/** The digits of an id, a date or a time are no sum of money. */
const NO_NUMBER = /(?<=[A-Za-z]{2})(?<!USD|EUR|GBP)-\d+|\b\d{4}-\d\d-\d\d(?:T[\d:.]+)?/g;
const LARGEST_MULTIPLE = 12;
/** As in "30 days", "a 2-week notice" or `"windowDays":30`. */
const PERIOD = /\b(\d{1,3})[ -](?:calendar )?(day|week)|(day|week)s":(\d{1,3})\b/gi;
const PERCENT = /(\d+(?:\.\d+)?) ?(?:%|per ?cent)|percent":(\d+(?:\.\d+)?)/gi;
/** A price for one of something, as in `"centsPerPlace":4975`. */
const UNIT_PRICE = /centsPer\w+":(\d+)/gi;
/** Among more amounts than this, almost any figure is two steps from some of them. */
const MOST_AMOUNTS = 60;
const DAY_MS = 86_400_000;

/** Each job of a shift reads again what the team remembers of the earlier ones. */
const claimsInText = rememberRecent(claimsIn, 1_000_000);

/** The claims in a value: those of its text, and each number whose field's name says that it is money. */
export function claimsOf(value: Json | undefined, field = ""): readonly Pick<Claim, "type" | "value">[] {
  if (typeof value === "string") return claimsInText(value);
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
  /** Small whole numbers, such as a quantity or a number of shares. */
  readonly #counts = new Set<number>();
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
      if (Number.isInteger(number) && number > 1 && number < 1000) this.#counts.add(number);
      if (/\.\d\d$/.test(written)) this.#money.add(centsOf(number));
    }
    for (const [, cents] of text.matchAll(UNIT_PRICE)) this.#money.add(Number(cents));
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

  /** Adds the amounts of the team's own text that follow from what is known, so that written working can be built on. */
  addWorking(text: string): void {
    const runningTotals = new Set([0]);
    let total = 0;
    for (const { type, value } of claimsIn(text)) {
      const cents = type === "amount" ? centsOf(value) : 0;
      // A total follows from the amounts that are listed just before it.
      if (cents === 0 || !(runningTotals.has(total - cents) || this.follows(cents))) continue;
      this.#money.add(cents);
      total += cents;
      runningTotals.add(total);
    }
  }

  /** Whether a whole number of dollars is a shown amount without its cents. */
  roundsTo(cents: number): boolean {
    return cents % 100 === 0 && [...this.#money].some((amount) => Math.abs(amount - cents) < 100);
  }

  /** Whether an amount was shown, is one that is rounded, or could be worked out from them. */
  allows(cents: number): boolean {
    return this.follows(cents) || this.roundsTo(cents) || this.mayFollow(cents);
  }

  /** Whether an amount could be two steps of arithmetic, one division or the total of a list. */
  mayFollow(cents: number): boolean {
    if (this.#money.size > MOST_AMOUNTS) return true;
    const money = [...this.#money].filter((amount) => amount > 0);
    const counts = [...this.#counts, 2, 3, 4, 12];
    const earlier = [
      ...money.flatMap((amount) => [cents - amount, cents + amount, amount - cents]),
      ...counts.map((count) => cents / count).filter(Number.isInteger),
      ...[...this.#percents].flatMap((percent) =>
        [percent, 100 - percent, 100 + percent].map((share) => Math.round((cents * 100) / share)),
      ),
    ];
    // The total of a list is the sum of amounts that were shown one after another.
    const runningTotals = new Set([0]);
    let total = 0;
    for (const amount of money) {
      total += amount;
      if (runningTotals.has(total - cents)) return true;
      runningTotals.add(total);
    }
    return (
      money.some((amount) => counts.some((count) => Math.abs(amount / count - cents) < 1)) ||
      earlier.some((step) => step > 0 && (this.#money.has(step) || this.#isOneStep(step)))
    );
  }

  /** Whether a claim was shown, or is one step of arithmetic from what was. */
  bearsOut({ type, value }: Pick<Claim, "type" | "value">): boolean {
    if (type === "amount" ? this.follows(centsOf(value)) : this.#claims.has(value)) return true;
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

  /** Whether an amount was shown, or is one step of arithmetic from what was. */
  follows(cents: number): boolean {
    return cents === 0 || this.#numbers.has(cents) || this.#money.has(cents) || this.#isOneStep(cents);
  }

  #isOneStep(cents: number): boolean {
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
