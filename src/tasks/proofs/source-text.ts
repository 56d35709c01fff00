import { units } from "../../backends/money.ts";
import { claimsIn } from "../../values/claims.ts";
import { states } from "../../values/states.ts";

const NUMBER_WORDS = "zero one two three four five six seven eight nine ten eleven twelve".split(" ");
const CODE = /[{};]\s*$|=>|^\s*(?:import|export|function|const|let|return)\s/m;
const TIMESTAMP = /^(\d{4}-\d\d-\d\d)?[T ]?(?:(\d\d):(\d\d)(?::[\d.]+)?Z?)?$/;

/** Text that someone has been shown, and what it can be the source of. */
export class SourceText {
  #text = "";
  #lower = "";
  readonly #numbers = new Set<number>();

  constructor(...texts: string[]) {
    for (const text of texts) this.add(text);
  }

  add(text: string): void {
    this.#text += `\n${text}`;
    this.#lower += `\n${text.toLowerCase()}`;
    // The digits of an id or a date are no source for a count or a sum.
    const plain = text.replace(/\b[A-Z]+-\d+|\d{4}-\d\d-\d\d/g, " ");
    for (const [digits] of plain.matchAll(/\d+(?:,\d{3}(?!\d))*(?:\.\d+)?/g))
      this.#numbers.add(Number(digits.replaceAll(",", "")));
  }

  /** As it stands, in words, or as the sum that it is in cents. */
  hasNumber(signed: number): boolean {
    const value = Math.abs(signed);
    if (this.#numbers.has(value) || (value >= 100 && this.#numbers.has(value / 100))) return true;
    const word = NUMBER_WORDS[value];
    if (word) return new RegExp(`\\b${word}\\b`).test(this.#lower);
    return (
      states(this.#text, "amount", String(value)) ||
      (Number.isInteger(value) && states(this.#text, "amount", units(value)))
    );
  }

  /** The first part of a text that has no source here. In a text that is `composed`, only ids, sums and dates need one. */
  lacking(text: string, composed: boolean): string | undefined {
    if (this.#lower.includes(text.toLowerCase()) || CODE.test(text)) return undefined;
    const [whole, date, hour, minute] = TIMESTAMP.exec(text) ?? [];
    if (whole)
      return (date && !this.#hasClaim("date", date)) || (hour && !this.#hasTime(Number(hour), minute))
        ? text
        : undefined;
    const claims = claimsIn(text);
    const claim = claims.find(({ type, value }) => !this.#hasClaim(type, value));
    if (claim) return text.slice(claim.start, claim.end);
    if (composed && /\s/.test(text.trim())) return undefined;
    const rest = claims.reduceRight(
      (left, { start, end }) => `${left.slice(0, start)} ${left.slice(end)}`,
      text,
    );
    const words = rest.match(composed ? /\S+@\S+|\d+(?:\.\d+)*/g : /\S+@\S+|[\p{L}\p{N}]+/gu) ?? [];
    return words.find((word) => !this.#lower.includes(word.toLowerCase()));
  }

  #hasClaim(type: "id" | "amount" | "date", value: string): boolean {
    if (
      type === "amount" &&
      [Number(value), Math.round(Number(value) * 100)].some((n) => this.#numbers.has(n))
    )
      return true;
    // People write `#1042` for `ORD-1042`.
    if (type === "id" && this.#numbers.has(Number(/^[A-Z]+-(\d{4,})$/.exec(value)?.[1]))) return true;
    return (type !== "amount" && this.#text.includes(value)) || states(this.#text, type, value);
  }

  #hasTime(hour: number, minute = "00"): boolean {
    const clock = `(?:0?${hour}|${hour % 12 || 12})`;
    const onTheHour = minute === "00" ? `|${clock} ?(?:[ap]\\.?m|o'clock)${hour === 12 ? "|noon" : ""}` : "";
    return (
      (hour === 0 && minute === "00") ||
      new RegExp(`(?<!\\d)(?:${clock}[:.]${minute}${onTheHour})`).test(this.#lower)
    );
  }
}
