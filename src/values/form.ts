import { type Parts, partsOf } from "./spelling/tokens.ts";
import { type Span, textAfter, textBefore, type View } from "./spelling/view.ts";

/** A place where a form's key was found, with what surrounds it. */
export interface Sighting extends Parts {
  written: string;
  before: string;
  after: string;
  /** Whether the original text has no digits here, so that any number was said in words. */
  inWords: boolean;
}

/** One way to write a value: a key to look up, and a test of the place where the key was found. */
export interface Form {
  /** Letters and digits to find across separators, or the key of one of `reader`'s readings. */
  key: string;
  reader?: Reader;
  accepts?(sighting: Sighting): boolean;
  /** How many further characters, before and after, still spell the value. */
  margins?(sighting: Sighting): [number, number];
}

/** One thing that a stretch of text may mean, such as a date, under a canonical key. */
export interface Reading extends Span {
  key: string;
}

/** Finds the readings of one kind in a text. It may leave out those whose key is not known. */
export type Reader = (text: string, isKnown: (key: string) => boolean) => Reading[];

/** What stands at and around a span of a view of `original`. */
export function sightingAt(original: string, view: View, span: Span): Sighting {
  const written = view.text.slice(span.start, span.end);
  const { start, end } = view.locate(span);
  const { tokens, gaps } = partsOf(written);
  return {
    tokens,
    gaps,
    written,
    before: textBefore(view.text, span),
    after: textAfter(view.text, span),
    inWords: !/\d/.test(original.slice(start, end)),
  };
}
