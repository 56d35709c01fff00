import { rememberRecent } from "../remember-recent.ts";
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

/** Recent texts are remembered: a message is searched when sent and when received, and a prompt in every repeat. */
export const prepare: (text: string) => PreparedText = rememberRecent((text) => {
  const plain = plainView(text);
  const views = [...new Set([plain, shortView(plain)])].map((view) => {
    const lower = view.text.toLowerCase();
    return { view, lower, tokens: tokenSpans(lower) };
  });
  return { views, blobs: encodedBlobs(plain) };
}, 200_000);
