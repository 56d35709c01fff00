import { didYouMean, InputError } from "./errors.ts";

/** The thing of this name, which must be there. */
export function named<T>(what: string, name: string, known: ReadonlyMap<string, T>): T {
  const found = known.get(name);
  if (found === undefined)
    throw new InputError(`There is no ${what} "${name}".${didYouMean(name, known.keys())}`);
  return found;
}
