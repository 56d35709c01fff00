import type { Passage, Quantity, Word } from "./passage.ts";

/** What one function has made of the passages before `next`. */
interface Gathered {
  next: number;
  items: Set<string>;
}

/** A number that was read, without its place. */
export type KnownNumber = Pick<Quantity, "size" | "mark">;

const stemsOf = ({ words }: Passage): string[] => words.map(({ stem }) => stem);

/**
 * The texts that a party has been given so far.
 * Every answer is remembered, so a repeated question reads only the texts that were added since.
 */
export class Reading {
  readonly #passages: Passage[] = [];
  readonly #texts = new Set<string>();
  readonly #gathered = new Map<(passage: Passage) => string[], Gathered>();
  /** By question, how many passages at the start fail its test. */
  readonly #failed = new Map<string, number>();
  readonly #numbers = new Map<string, KnownNumber>();
  #numbered = 0;

  constructor(passages: Passage[] = []) {
    for (const passage of passages) this.add(passage);
  }

  add(passage: Passage): void {
    if (this.#texts.has(passage.original)) return;
    this.#texts.add(passage.original);
    this.#passages.push(passage);
  }

  /** The different numbers in the texts. */
  get numbers(): KnownNumber[] {
    for (const { quantities } of this.#passages.slice(this.#numbered))
      for (const number of quantities) this.#numbers.set(`${number.mark} ${number.size}`, number);
    this.#numbered = this.#passages.length;
    return [...this.#numbers.values()];
  }

  /** Whether a text has this word, with any ending. */
  has({ stem }: Pick<Word, "stem">): boolean {
    return this.gather(stemsOf).has(stem);
  }

  /** Whether one view of a text holds exactly these characters. */
  includes(view: "plain" | "short", written: string): boolean {
    return this.some(`${view} ${written}`, (passage) => passage[view].text.includes(written));
  }

  /** Whether a text passes a test. The answer is remembered under `question`, which must tell this test from all others. */
  some(question: string, test: (passage: Passage) => boolean): boolean {
    let at = this.#failed.get(question) ?? 0;
    while (at < this.#passages.length && !test(this.#passages[at] as Passage)) at++;
    this.#failed.set(question, at);
    return at < this.#passages.length;
  }

  /** All that `read` finds in the texts. The answer is remembered under `read`, so pass the same function each time. */
  gather(read: (passage: Passage) => string[]): ReadonlySet<string> {
    const gathered = this.#gathered.get(read) ?? { next: 0, items: new Set<string>() };
    this.#gathered.set(read, gathered);
    for (; gathered.next < this.#passages.length; gathered.next++)
      for (const item of read(this.#passages[gathered.next] as Passage)) gathered.items.add(item);
    return gathered.items;
  }
}
