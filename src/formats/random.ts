import { sha256 } from "./hash.ts";

/** A number from 0 up to 1 that depends on the keys alone. */
export function chance(...keys: (string | number)[]): number {
  return Number.parseInt(sha256(JSON.stringify(keys)).slice(0, 12), 16) / 2 ** 48;
}

/** The items in an order that depends on the keys alone. */
export function shuffled<T>(items: readonly T[], ...keys: (string | number)[]): T[] {
  return items
    .map((item, index) => ({ item, rank: chance(...keys, index) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ item }) => item);
}
