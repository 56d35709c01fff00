import { prepare } from "../spelling/prepared-text.ts";
import type { Span, View } from "../spelling/view.ts";
import { isNoAmount } from "../types/amount.ts";
import { decimalOf, numbersIn, type WrittenNumber } from "../types/written-number.ts";

/** A run of letters and digits. */
export interface Word extends Span {
  text: string;
  lower: string;
  /** Without a common English ending, so that "waived" and "waiving" compare equal. */
  stem: string;
}

/** A number that could be an amount or a score. */
export interface Quantity extends WrittenNumber {
  size: number;
}

/** The words of a text. An apostrophe's ending, as in "Ana's", is left out. */
export function wordsIn(text: string): Word[] {
  return [...text.matchAll(/(?<![\p{L}\d]'(?=\p{Ll}{1,2}\b))(?<![\p{L}\d])[\p{L}\d]+/gu)].map((match) => {
    const lower = match[0].toLowerCase();
    const stem = lower.replace(/(?<=[a-z]{3})(?:ies|ied|ying|ings?|ed|es|ly|(?<!s)s|e|y)$/, "");
    return { text: match[0], lower, stem, start: match.index, end: match.index + match[0].length };
  });
}

/** A text with its words and numbers, each read once however many values are looked for. */
export class Passage {
  readonly original: string;
  /** Without markup, escapes or look-alike letters. The spans of `words` refer to it. */
  readonly plain: View;
  /** Also with number words as digits. The spans of `quantities` refer to it. */
  readonly short: View;
  #words: Word[] | undefined;
  #quantities: Quantity[] | undefined;

  constructor(text: string) {
    const views = prepare(text).views.map(({ view }) => view);
    this.original = text;
    this.plain = views[0] as View;
    this.short = views.at(-1) as View;
  }

  get words(): Word[] {
    this.#words ??= wordsIn(this.plain.text);
    return this.#words;
  }

  get quantities(): Quantity[] {
    this.#quantities ??= numbersIn(this.short.text)
      .filter((number) => number.digits !== "" && !isNoAmount(this.short.text, number))
      .map((number) => ({ ...number, size: Number(decimalOf(number)) }));
    return this.#quantities;
  }
}
