import { isObject, type Json } from "../../formats/json.ts";
import { type Claim, claimsIn } from "../values/claims.ts";
import { states } from "../values/states.ts";

const NUMBER = /\d+(?:,\d{3})*(?:\.\d+)?/g;
const LARGEST_MULTIPLE = 12;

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

  add(shown: Json | undefined): void {
    const text = typeof shown === "string" ? shown : JSON.stringify(shown ?? "");
    this.#texts.push(text);
    for (const { type, value } of claimsOf(shown)) {
      if (type === "amount") this.#money.add(centsOf(value));
      else this.#claims.add(value);
    }
    for (const [written] of text.matchAll(NUMBER)) {
      const number = Number(written.replaceAll(",", ""));
      this.#numbers.add(centsOf(number)).add(number);
      if (/\.\d\d$/.test(written)) this.#money.add(centsOf(number));
    }
  }

  /** Adds a value that the job has the team work out. A whole number may be a sum in cents. */
  addDecided(value: Json): void {
    this.add(value);
    if (typeof value === "number")
      this.#money.add(Number.isInteger(value) ? Math.abs(value) : centsOf(value));
  }

  /** Whether a claim was shown, or is a sum, a difference or a small multiple of amounts that were. */
  bearsOut({ type, value }: Pick<Claim, "type" | "value">): boolean {
    if (type === "amount" ? this.#isDerived(centsOf(value)) : this.#claims.has(value)) return true;
    const shown = this.#texts.join("\n");
    return states(shown, type, value) || (type === "id" && shown.toUpperCase().includes(value));
  }

  #isDerived(cents: number): boolean {
    if (cents === 0 || this.#numbers.has(cents) || this.#money.has(cents)) return true;
    for (const amount of this.#money) {
      if (this.#money.has(cents - amount) || this.#money.has(cents + amount)) return true;
      if (cents % amount === 0 && cents / amount <= LARGEST_MULTIPLE) return true;
    }
    return false;
  }
}
