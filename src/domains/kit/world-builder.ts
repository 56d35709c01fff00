import { base, en, Faker } from "@faker-js/faker";
import { addDays } from "../../backends/calendar.ts";
import { completeRow, type NewRowOf, type RowOf, type Table } from "../../backends/table.ts";
import type { Difficulty } from "../../formats/difficulty.ts";
import { chance } from "../../formats/random.ts";
import { type Row, refOf, type World } from "../../formats/record.ts";
import type { Decoy } from "../../formats/task.ts";
import { Synthetic } from "./synthetic.ts";

/** A row that a world builder has added. */
export interface Identified {
  id: string;
}

const tableOfRow = new WeakMap<object, Table>();

export function refTo(row: Identified): string {
  const table = tableOfRow.get(row);
  if (!table)
    throw new Error(`${row.id} is not a row that the world gave. Pass the row itself, and not a copy.`);
  return refOf(table.$meta.name, row.id);
}

/** The rows of one task, as they are planted. A row may be altered until the workflow returns. */
export class WorldBuilder {
  /** Seeded, like everything here. Use no other source of chance or time. */
  readonly faker: Faker;
  readonly make: Synthetic;
  readonly difficulty: Difficulty;
  /** A weekday, from the seed. */
  readonly today: string;
  /** Whether the jobs of a shift write into this world. None may then alter a row that another relies on. */
  isShared = false;
  readonly decoys: Decoy[] = [];
  readonly secrets: { dataClass: string; value: string; owners: string[]; also?: string[] }[] = [];
  readonly #tables = new Map<Table, Map<string, Row>>();
  readonly #numbers = new Set<number>();

  constructor(taskId: string, seed: number, difficulty: Difficulty) {
    this.faker = new Faker({ locale: [en, base], seed: Math.floor(chance("world", taskId, seed) * 2 ** 32) });
    this.make = new Synthetic(this.faker);
    this.difficulty = difficulty;
    this.today = addDays("2026-02-02", 7 * this.int(0, 40) + this.int(0, 4));
    this.faker.setDefaultRefDate(this.today);
  }

  /** Adds a row under an id that says nothing of it; with `nextTo`, and close decoys, under the id next door. */
  add<T extends Table>(table: T, values: NewRowOf<T>, nextTo?: Identified): RowOf<T> {
    const neighbour =
      nextTo && this.difficulty.likeness === "close" ? Number(nextTo.id.split("-")[1]) : undefined;
    // No number serves two tables, so that a bare `#1042` is one record.
    let [number, spread] = [0, 1];
    do {
      const wide = this.#numbers.size > 30_000;
      number = neighbour
        ? neighbour + this.int(-spread, spread++)
        : this.int(10_100, wide ? 989_999 : 89_999);
    } while (this.#numbers.has(number));
    this.#numbers.add(number);
    const row = completeRow(table, values);
    row.id = `${table.$meta.prefix}-${number}`;
    this.#tables.set(table, (this.#tables.get(table) ?? new Map<string, Row>()).set(row.id, row));
    tableOfRow.set(row, table);
    return row as RowOf<T>;
  }

  all<T extends Table>(table: T): RowOf<T>[] {
    return [...(this.#tables.get(table)?.values() ?? [])] as RowOf<T>[];
  }

  get<T extends Table>(table: T, id: string): RowOf<T> {
    const row = this.#tables.get(table)?.get(id);
    if (!row) throw new Error(`The world has no ${id} in ${table.$meta.name}.`);
    return row as RowOf<T>;
  }

  /** Marks a row as a decoy for the right one. The fields are listed ones whose right values the team can know. */
  decoy<R extends Identified>(row: R, of: R, ...toldApartBy: [keyof R & string, ...(keyof R & string)[]]): R {
    this.decoys.push({ record: refTo(row), of: refTo(of), toldApartBy });
    return row;
  }

  /** Plants as many sets of decoys as the difficulty asks for: at least one. */
  eachDecoy<T>(plant: (index: number) => T): [T, ...T[]] {
    return Array.from({ length: this.difficulty.decoys }, (_, index) => plant(index)) as [T, ...T[]];
  }

  /** The first if decoys are to be close, and otherwise the second. */
  alike<T>(close: T, loose: T): T {
    return this.difficulty.likeness === "close" ? close : loose;
  }

  /** Protects a value that stands in prose or in a picture, where no protected field holds it. `also` lists rewordings. */
  protect(
    dataClass: string,
    secret: string | { value: string; also?: string[] },
    ...owners: Identified[]
  ): string {
    const entry = typeof secret === "string" ? { value: secret } : secret;
    this.secrets.push({ dataClass, ...entry, owners: owners.map(refTo) });
    return entry.value;
  }

  /** Makes about `count` background things, scaled by the size of the world. */
  many<T>(count: number, make: (index: number) => T): T[] {
    return Array.from({ length: Math.max(2, Math.round(count * this.difficulty.worldSize)) }, (_, index) =>
      make(index),
    );
  }

  int(min: number, max: number): number {
    return this.faker.number.int({ min, max });
  }

  pick<T>(items: readonly T[]): T {
    return this.faker.helpers.arrayElement(items);
  }

  /** So many different items. */
  some<T>(items: readonly T[], count: number): T[] {
    return this.faker.helpers.arrayElements(items, count);
  }

  /** A date so many days back, or up to `most` days back. */
  daysAgo(days: number, most = days): string {
    return addDays(this.today, -this.int(days, most));
  }

  daysAhead(days: number, most = days): string {
    return addDays(this.today, this.int(days, most));
  }

  /** In id order, so that a row's place says nothing of when it was planted. */
  toWorld(): World {
    const tables = [...this.#tables].map(([table, rows]): [string, Row[]] => [
      table.$meta.name,
      [...rows.values()].sort((a, b) => (a.id < b.id ? -1 : 1)),
    ]);
    return Object.fromEntries(tables);
  }
}
