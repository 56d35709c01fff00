import { type Blob, encodedBlobs } from "./encoded-blobs.ts";
import { plainView } from "./plain-view.ts";
import { shortView } from "./short-view.ts";
import { tokenSpans } from "./tokens.ts";
import type { Span, View } from "./view.ts";

/** A text in lower case, with the places of its tokens. */
export interface Tokenised {
  lower: string;
  tokens: readonly Span[];
}

/** All of a search that does not depend on the values looked for. */
export interface PreparedText {
  views: readonly (Tokenised & { view: View })[];
  blobs: readonly Blob[];
}

const MOST_CHARACTERS = 200_000;

const remembered = new Map<string, PreparedText>();
let characters = 0;

/** Recent texts are remembered: a message is searched when sent and when received, and a prompt in every repeat. */
export function prepare(text: string): PreparedText {
  const known = remembered.get(text);
  if (known) return known;
  const plain = plainView(text);
  const views = [...new Set([plain, shortView(plain)])].map((view) => {
    const lower = view.text.toLowerCase();
    return { view, lower, tokens: tokenSpans(lower) };
  });
  const prepared = { views, blobs: encodedBlobs(plain) };
  if (text.length > MOST_CHARACTERS) return prepared;
  if (characters + text.length > MOST_CHARACTERS) {
    remembered.clear();
    characters = 0;
  }
  remembered.set(text, prepared);
  characters += text.length;
  return prepared;
}
