import type { ReadClause } from "./reading.ts";

/** Nouns for something that is booked for a time of day. */
export const ENGAGEMENT =
  "appointment|visit|session|booking|reservation|table|flight|class|dinner|lunch|cleaning|check-?up|follow-?up|consultation|slot|repair|seat";

const LINK_WORDS = new Set(
  `at on for with to from in of the a an your our this next now still also all already currently both instead
   dr mr mrs ms doctor nurse clinic people guests persons party seats places one two three four five six seven eight nine ten
   today tomorrow morning afternoon evening monday tuesday wednesday thursday friday saturday sunday
   mon tue tues wed thu thur thurs fri sat sun st nd rd th`.split(/\s+/),
);

/** A stretch of a clause with its days and ids left out. */
export function wordsBetween({ text, days, ids }: ReadClause, from: number, to: number): string {
  const blanked = [...days, ...ids].reduce(
    (rest, { start, end }) => rest.slice(0, start) + " ".repeat(end - start) + rest.slice(end),
    text,
  );
  return blanked.slice(from, to).replace(/\s+/g, " ");
}

/**
 * Whether some words only join a thing to its day or time, as "at Moen Bistro on Friday at" does.
 * Any other word may give the day or time another meaning, so only known words and shown names pass.
 */
export function isPlainLink(words: string, names: Set<string>): boolean {
  // "To Denver" names a place, but "to April 10" and "to 12:00" give the end of a span.
  if (/\bto\b(?! [A-Z][a-z]+\b(?<!day))/.test(words)) return false;
  return (
    words
      .toLowerCase()
      .replace(/'s\b/g, "")
      .match(/[a-z]+/g) ?? []
  ).every((word) => LINK_WORDS.has(word) || names.has(word));
}
