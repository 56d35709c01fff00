import MiniSearch from "minisearch";
import { stemmer } from "stemmer";
import { sha256 } from "../../formats/hash.ts";

interface Entry {
  id: string;
  title: string;
  text: string;
}

const MOST_HITS = 6;
const MOST_INDEXES = 16;
const COMMON = new Set("a an and are as at be by for from in is it of on or the to with".split(" "));

// Indexing a handbook costs as much as a hundred searches.
const indexes = new Map<string, MiniSearch<Entry>>();

/** The ids of the entries that best fit some words, the best first. */
export function bestEntries(entries: Entry[], query: string): string[] {
  const key = sha256(entries.map(({ id, title, text }) => `${id}\n${title}\n${text}`).join("\n"));
  const index = indexes.get(key) ?? indexOf(entries);
  indexes.set(key, index);
  if (indexes.size > MOST_INDEXES) indexes.delete(indexes.keys().next().value as string);
  return index
    .search(query, { boost: { title: 3 } })
    .slice(0, MOST_HITS)
    .map(({ id }) => id as string);
}

function indexOf(entries: Entry[]): MiniSearch<Entry> {
  const index = new MiniSearch<Entry>({
    fields: ["title", "text"],
    // An id is one word, so that searching for it finds the entries that cite it.
    tokenize: (text) => text.match(/HB-\d+|[\p{L}\p{N}]+/giu) ?? [],
    processTerm: (word) => (COMMON.has(word.toLowerCase()) ? null : stemmer(word)),
  });
  index.addAll(entries);
  return index;
}
