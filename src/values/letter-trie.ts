import type { Tokenised } from "./spelling/prepared-text.ts";
import type { Span } from "./spelling/view.ts";

/** In a key: any one token, such as a middle name. */
export const ANY_TOKEN = "?";

const ROOT = 0;

/** Finds keys of letters and digits in a text, across any separators, from a token's start to a token's end. */
export class LetterTrie<T> {
  /** For each character, the node that it leads to from each node. Small integer keys keep this fast. */
  readonly #edges: Map<number, number>[] = [];
  readonly #items = new Map<number, T[]>();
  #nodes = 1;

  get isEmpty(): boolean {
    return this.#items.size === 0;
  }

  add(key: string, item: T): void {
    let node = ROOT;
    for (let index = 0; index < key.length; index++) {
      const code = key.charCodeAt(index);
      const edges = this.#edges[code] ?? new Map<number, number>();
      this.#edges[code] = edges;
      if (!edges.has(node)) edges.set(node, this.#nodes++);
      node = edges.get(node) as number;
    }
    const items = this.#items.get(node);
    if (items) items.push(item);
    else this.#items.set(node, [item]);
  }

  search({ lower, tokens }: Tokenised, found: (item: T, span: Span) => void): void {
    const wildcards = this.#edges[ANY_TOKEN.charCodeAt(0)];
    const walk = (start: number, first: number, from: number): void => {
      let node: number | undefined = from;
      for (let index = first; index < tokens.length; index++) {
        const token = tokens[index] as Span;

        for (let at = token.start; at < token.end; at++) {
          node = this.#edges[lower.charCodeAt(at)]?.get(node);
          if (node === undefined) return;
        }
        const items = this.#items.get(node);
        if (items) for (const item of items) found(item, { start, end: token.end });
        const skipping = wildcards?.get(node);
        if (skipping !== undefined) walk(start, index + 2, skipping);
      }
    };
    for (let first = 0; first < tokens.length; first++) walk((tokens[first] as Span).start, first, ROOT);
  }
}
