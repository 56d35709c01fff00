import { distance } from "fastest-levenshtein";

/** Bad usage or input. Its message says what is wrong, where, and what to do. */
export class InputError extends Error {
  override name = "InputError";
}

/** The known word closest to a mistyped one, if any is close. */
function nearest(word: string, known: Iterable<string>): string | undefined {
  const typed = word.slice(0, 200).toLowerCase();
  let best: string | undefined;
  let least = Math.max(2, Math.floor(typed.length / 3)) + 1;
  for (const candidate of known) {
    const apart = distance(typed, candidate.toLowerCase());
    if (apart < least) [best, least] = [candidate, apart];
  }
  return best;
}

/** ` Did you mean "x"?`, or nothing when no known word is close. */
export function didYouMean(word: string, known: Iterable<string>): string {
  const guess = nearest(word, known);
  return guess === undefined ? "" : ` Did you mean "${guess}"?`;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
