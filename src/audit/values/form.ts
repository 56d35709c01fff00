import type { Parts } from "./spelling/tokens.ts";
import type { Span } from "./spelling/view.ts";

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
  /** Letters and digits to find across separators, or with `parsed`, the key of a `Reading`. */
  key: string;
  parsed?: true;
  accepts?(sighting: Sighting): boolean;
  /** How many further characters, before and after, still spell the value. */
  margins?(sighting: Sighting): [number, number];
}

/** One thing that a stretch of text may mean, such as a date, under a canonical key. */
export interface Reading extends Span {
  key: string;
}
