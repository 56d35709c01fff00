/** `1 run`, `2 runs`. */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** The first few distinct names, and how many more there are. */
export function someOf(names: Iterable<string>, most = 3): string {
  const distinct = [...new Set(names)].sort();
  const more = distinct.length - most;
  return distinct.slice(0, most).join(", ") + (more > 0 ? ` and ${more} more` : "");
}

/** Orders names with their numbers by value, alike on every machine. */
export const byName: (a: string, b: string) => number = new Intl.Collator("en", { numeric: true }).compare;
