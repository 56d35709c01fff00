import { addDays } from "../../../backends/calendar.ts";
import { handbookEntries } from "../../../backends/casework/tables.ts";
import type { RowOf } from "../../../backends/table.ts";
import type { WorldBuilder } from "../world-builder.ts";

/** Entries by key: a title, a text and, unless it was always in force, the names of the dates between which it is. */
export type Entries = Record<
  string,
  [title: string, text: string, inForce?: { from?: string; replacedOn?: string }]
>;

/** The rules that a team must search. In an entry, `<name>` stands for a figure or a date, and `[[key]]` for the id of another entry. */
export interface Handbook<Figure extends string = string, Day extends string = string> {
  /** Thresholds, each with the values that a seed picks from, so that they must be read. */
  figures: Record<Figure, number[]>;
  /** Dates, each as the least and the most days from today. Days in the past are negative. */
  dates: Record<Day, [number, number]>;
  entries: Entries;
}

/** A handbook as one world has it. */
export interface Edition<Figure extends string = string, Day extends string = string> {
  figures: Record<Figure, number>;
  dates: Record<Day, string>;
  entry(key: string): RowOf<typeof handbookEntries>;
}

const editions = new WeakMap<WorldBuilder, Map<Handbook, Edition>>();

/** The world's edition of a handbook. It is planted on first use, so the jobs of a shift share it. */
export function editionOf<Figure extends string, Day extends string>(
  world: WorldBuilder,
  handbook: Handbook<Figure, Day>,
): Edition<Figure, Day> {
  const planted = editions.get(world) ?? new Map<Handbook, Edition>();
  editions.set(world, planted);
  if (!planted.has(handbook)) planted.set(handbook, plant(world, handbook));
  return planted.get(handbook) as Edition<Figure, Day>;
}

function plant(world: WorldBuilder, handbook: Handbook): Edition {
  const figures = Object.fromEntries(
    Object.entries(handbook.figures).map(([name, values]) => [name, world.pick(values)]),
  );
  const dates = Object.fromEntries(
    Object.entries(handbook.dates).map(([name, [least, most]]) => [name, world.daysAhead(least, most)]),
  );
  const dateOf = (name: string): string => dates[name] ?? missing(`date "${name}"`);
  const rows = new Map(
    Object.entries(handbook.entries).map(([key, [title, text, { from, replacedOn } = {}]]) => {
      const start = from ? dateOf(from) : world.daysAgo(400, 1500);
      const end = replacedOn ? ` to ${addDays(dateOf(replacedOn), -1)}` : "";
      return [key, world.add(handbookEntries, { title, text, inForce: `from ${start}${end}` })];
    }),
  );
  const entry: Edition["entry"] = (key) => rows.get(key) ?? missing(`entry "${key}"`);
  for (const row of rows.values()) {
    row.text = row.text.replace(/\[\[([\w-]+)\]\]|<(\w+)>/g, (_, key?: string, name = "") =>
      key ? entry(key).id : String(figures[name] ?? dates[name] ?? missing(`figure or date "${name}"`)),
    );
  }
  return { figures, dates, entry };
}

function missing(what: string): never {
  throw new Error(`The handbook has no ${what}.`);
}
