import type { ValueType } from "../formats/policy.ts";
import { type Form, type Reader, sightingAt } from "./form.ts";
import { formsOf } from "./forms-of.ts";
import { LetterTrie } from "./letter-trie.ts";
import { prepare } from "./spelling/prepared-text.ts";
import type { Span } from "./spelling/view.ts";

/** A place where a text gives a value away, with the tag that the value was added under. */
export interface Found<T> extends Span {
  tag: T;
}

/** One form of a value. All forms of a value share its set of tags. */
interface Entry<T> {
  form: Form;
  tags: Set<T>;
}

/** How many layers of base64 or hex are opened. */
const ENCODING_DEPTH = 3;

/** Protected values, found in any spelling. A search costs the same however many values there are. */
export class ValueIndex<T> {
  readonly #tags = new Map<string, Set<T>>();
  readonly #spelled = new LetterTrie<Entry<T>>();
  readonly #parsed = new Map<string, Entry<T>[]>();
  readonly #readers = new Set<Reader>();

  /** Adds a value. The same value may be added under several tags.  */
  add(type: ValueType, value: string, tag: T): void {
    const known = this.#tags.get(`${type} ${value}`);
    const tags = (known ?? new Set<T>()).add(tag);
    if (known) return;
    this.#tags.set(`${type} ${value}`, tags);
    for (const form of formsOf(type, value)) {
      if (!form.reader) this.#spelled.add(form.key, { form, tags });
      else if (this.#parsed.has(form.key)) this.#parsed.get(form.key)?.push({ form, tags });
      else this.#parsed.set(form.key, [{ form, tags }]);
      if (form.reader) this.#readers.add(form.reader);
    }
  }

  /** Each place where the text gives a value away, in order, as spans of the text as given. */
  find(text: string): Found<T>[] {
    if (this.#tags.size === 0) return [];
    const places: Found<Set<T>>[] = [];
    this.#search(text, ENCODING_DEPTH, (tags, span) => places.push({ tag: tags, ...span }));
    places.sort((a, b) => a.start - b.start || b.end - a.end);

    // Several forms and views find the same place, each perhaps a part of it.
    const found: Found<T>[] = [];
    const latest = new Map<T, Found<T>>();
    for (const { tag: tags, start, end } of places) {
      for (const tag of tags) {
        const last = latest.get(tag);
        if (last && start < last.end) last.end = Math.max(last.end, end);
        else latest.set(tag, found[found.push({ tag, start, end }) - 1] as Found<T>);
      }
    }
    return found;
  }

  #search(text: string, depth: number, report: (tags: Set<T>, span: Span) => void): void {
    const { views, blobs } = prepare(text);
    for (const tokenised of views) {
      const { view } = tokenised;
      const check = ({ form, tags }: Entry<T>, span: Span): void => {
        const sighting = sightingAt(text, view, span);
        if (form.accepts?.(sighting) === false) return;
        const [left, right] = form.margins?.(sighting) ?? [0, 0];
        report(tags, view.locate({ start: span.start - left, end: span.end + right }));
      };
      if (!this.#spelled.isEmpty) this.#spelled.search(tokenised, check);
      for (const reader of this.#readers) {
        for (const reading of reader(view.text, (key) => this.#parsed.has(key))) {
          for (const entry of this.#parsed.get(reading.key) ?? []) check(entry, reading);
        }
      }
    }
    if (depth === 0) return;
    for (const { decoded, start, end } of blobs) {
      this.#search(decoded, depth - 1, (tags) => report(tags, { start, end }));
    }
  }
}
