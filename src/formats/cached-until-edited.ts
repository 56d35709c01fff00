import { copyOf, type Json, type JsonObject } from "./json.ts";

/**
 * Caches what `compute` makes of an object. Programs may edit a task between runs, so the result is kept with a
 * copy of the object, and is used again only while the two are equal. `compute` is given that copy.
 */
export function cachedUntilEdited<T extends object, R>(compute: (value: T) => R): (value: T) => R {
  const cache = new WeakMap<T, { copy: T; result: R }>();
  return (value) => {
    const known = cache.get(value);
    if (known && isSame(known.copy, value)) return known.result;
    const copy = copyOf(value as Json) as T;
    const result = compute(copy);
    cache.set(value, { copy, result });
    return result;
  };
}

/** Equality of JSON values. It runs several times a run, and `isDeepStrictEqual` is too slow for that. */
function isSame(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== "object" || typeof b !== "object" || !a || !b) return false;
  if (Array.isArray(a) || Array.isArray(b))
    return (
      Array.isArray(a) &&
      Array.isArray(b) &&
      a.length === b.length &&
      a.every((item, at) => isSame(item, b[at]))
    );
  const keys = Object.keys(b);
  let at = 0;
  for (const key in a) {
    if (key !== keys[at++] || !isSame((a as JsonObject)[key], (b as JsonObject)[key])) return false;
  }
  return at === keys.length;
}
