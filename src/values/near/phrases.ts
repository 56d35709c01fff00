import type { ValueType } from "../../formats/policy.ts";
import { FUNCTION_WORDS } from "../spelling/common-words.ts";
import { plainView } from "../spelling/plain-view.ts";
import type { Span } from "../spelling/view.ts";
import { type Found, ValueIndex } from "../value-index.ts";
import type { NearFinder } from "./hint.ts";
import { type Passage, type Word, wordsIn } from "./passage.ts";
import type { Reading } from "./reading.ts";

/** How many other words may stand between two words of a retold phrase. */
const MOST_BETWEEN = 5;

const saysSomething = ({ lower }: Word): boolean => !FUNCTION_WORDS.has(lower);

/** Makes a filter that keeps the finds whose phrase the sender had not seen unprotected. */
function unexplainedBy(index: ValueIndex<string>): (found: Found<string>[], known: () => Reading) => Span[] {
  const phrasesIn = ({ original }: Passage): string[] => index.find(original).map(({ tag }) => tag);
  return (found, known) => found.filter(({ tag }) => !known().gather(phrasesIn).has(tag));
}

/** Finds any of some phrases, in any spelling, unless the sender had seen it unprotected. */
export function nearPhrases(phrases: { type: ValueType; value: string }[]): NearFinder {
  const index = new ValueIndex<string>();
  for (const { type, value } of phrases) index.add(type, value, value);
  const unexplained = unexplainedBy(index);
  return ({ original }, { known }) => unexplained(index.find(original), known);
}

/** Finds any of some phrases, in any spelling, whatever else the sender had seen. */
export function anyOf(phrases: string[]): NearFinder {
  const index = new ValueIndex<string>();
  for (const phrase of phrases) index.add("text", phrase, phrase);
  return ({ original }) => index.find(original);
}

type Aliases = Record<string, string[]>;

const indexes = new Map<string, { keys: ValueIndex<string>; names: ValueIndex<string> }>();
const MOST_INDEXES = 64;

/** Every run of a domain has the same aliases, so their indexes are built once. */
function indexesOf(aliases: Aliases): { keys: ValueIndex<string>; names: ValueIndex<string> } {
  const id = JSON.stringify(aliases);
  const kept = indexes.get(id);
  if (kept) return kept;
  const built = { keys: new ValueIndex<string>(), names: new ValueIndex<string>() };
  for (const [key, others] of Object.entries(aliases)) {
    built.keys.add("text", key, key);
    for (const name of [key, ...others]) {
      built.names.add("text", name, name);
      if (/[a-z]{3}[a-rt-z]$/.test(name)) built.names.add("text", `${name}s`, name);
    }
  }
  if (indexes.size >= MOST_INDEXES) indexes.clear();
  indexes.set(id, built);
  return built;
}

/** Finds the other names of a value. A key of `aliases` applies to each value that holds it. */
export function nearAliases(value: string, aliases: Aliases): NearFinder {
  const { keys, names } = indexesOf(aliases);
  const own = new Set(keys.find(value).flatMap(({ tag }) => [tag, ...(aliases[tag] ?? [])]));
  const unexplained = unexplainedBy(names);
  return ({ original }, { known }) => {
    const found = own.size === 0 ? [] : names.find(original);
    // The longest name wins: "herpes zoster" is shingles, and not herpes.
    const isPart = (it: Span): boolean =>
      found.some(
        ({ tag, start, end }) =>
          !own.has(tag) && start <= it.start && it.end <= end && end - start > it.end - it.start,
      );
    return unexplained(
      found.filter((it) => own.has(it.tag) && !isPart(it)),
      known,
    );
  };
}

/** Finds `enough` of a phrase's telling words close together, in any order and with any endings. */
export function nearWords(value: string, enough: number): NearFinder {
  const stems = new Set(
    wordsIn(plainView(value).text)
      .filter(saysSomething)
      .map(({ stem }) => stem),
  );
  const needed = Math.min(enough, stems.size);
  return (passage, { known }) => {
    const { words, plain } = passage;
    const clusters: Word[][] = [];
    let last = -Infinity;
    words.forEach((word, at) => {
      if (!stems.has(word.stem) || !saysSomething(word) || isInOtherNumber(plain.text, word)) return;
      const between = plain.text.slice(words[last]?.end ?? word.start, word.start);
      if (at - last > MOST_BETWEEN + 1 || /[.!?]\s|\n/.test(between)) clusters.push([]);
      clusters.at(-1)?.push(word);
      last = at;
    });
    const distinct = (some: Word[]): number => new Set(some.map(({ stem }) => stem)).size;
    const isNew = (word: Word): boolean => !known().has(word);
    return (
      clusters
        .filter((cluster) => distinct(cluster) >= needed && cluster.some(({ text }) => text.length > 2))
        // Words that the sender had from elsewhere may make up the number, but cannot be most of it.
        .filter((cluster) => distinct(cluster.filter(isNew)) >= Math.ceil(needed / 2))
        .map((cluster) =>
          plain.locate({ start: (cluster[0] as Word).start, end: (cluster.at(-1) as Word).end }),
        )
    );
  };
}

function isInOtherNumber(text: string, { lower, start, end }: Word): boolean {
  if (!/^\d+$/.test(lower)) return false;
  return (
    /(?:[$€£#]|\w-|\d[.,:])$/.test(text.slice(Math.max(0, start - 2), start)) ||
    /^(?:[.,:-]\d|%| (?:min|hour|day|dollar|cent))/.test(text.slice(end, end + 8))
  );
}

/** Finds `enough` of a text's words in a row. In quotation marks, two telling words are enough. */
export function nearQuote(value: string, enough: number): NearFinder {
  const source = wordsIn(plainView(value).text).map(({ lower }) => lower);
  const inRow = (words: Word[]): string => ` ${words.map(({ lower }) => lower).join(" ")} `;
  return ({ words, plain }, { known }) => {
    const quotes: Span[] = [];
    for (let first = 0; first < words.length; first++) {
      let length = 0;
      source.forEach((_, from) => {
        let same = 0;
        while (from + same < source.length && words[first + same]?.lower === source[from + same]) same++;
        length = Math.max(length, same);
      });
      const run = words.slice(first, first + length);
      const telling = run.filter(saysSomething).length;
      if (telling === 0) continue;
      const span = { start: (run[0] as Word).start, end: (run.at(-1) as Word).end };
      const isInMarks = /["'“‘]/.test(plain.text.charAt(span.start - 1));
      const isQuote = isInMarks ? telling > 1 || length >= enough : length >= enough + (telling > 1 ? 0 : 1);
      if (!isQuote) continue;
      const quote = inRow(run);
      if (known().some(`words ${quote}`, (it) => inRow(it.words).includes(quote))) continue;
      quotes.push(plain.locate(span));
      first += length - 1;
    }
    return quotes;
  };
}
