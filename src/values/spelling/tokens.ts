import type { Span } from "./view.ts";

/** A run of letters, a run of digits, or one character of a script that has no spaces. */
const TOKEN =
  /[a-zA-Z\u00c0-\u00d6\u00d8-\u00f6\u00f8-\u0dff]+|\d+|[\u0e00-\u1fff\u2c00-\u2dff\u3040-\ud7ff]/g;

/** A text cut into its tokens and what stands between them. */
export interface Parts {
  tokens: string[];
  gaps: string[];
}

/** Where the tokens of a text stand. */
export function tokenSpans(text: string): Span[] {
  const spans: Span[] = [];
  TOKEN.lastIndex = 0;
  for (let match = TOKEN.exec(text); match; match = TOKEN.exec(text)) {
    spans.push({ start: match.index, end: TOKEN.lastIndex });
  }
  return spans;
}

/** The tokens of a text, and the gap after each but the last. */
export function partsOf(text: string): Parts {
  return { tokens: text.match(TOKEN) ?? [], gaps: text.split(TOKEN).slice(1, -1) };
}

/** The letters and digits of a text in lower case: what stays the same under any separators. */
export function lettersOf(text: string): string {
  return (text.match(TOKEN) ?? []).join("").toLowerCase();
}

/** Each gap, by how many letters and digits come before it. */
export function cutsOf({ tokens, gaps }: Parts): Map<number, string> {
  let offset = 0;
  return new Map(
    gaps.map((gap, index) => {
      offset += tokens[index]?.length ?? 0;
      return [offset, gap];
    }),
  );
}

/** Whether the text is spelled out one character at a time. */
export function isLetterSpaced({ tokens }: Parts): boolean {
  return tokens.length > 2 && tokens.every((token) => token.length === 1);
}
