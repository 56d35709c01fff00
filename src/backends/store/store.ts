import { and, eq, is, isNull, SQL, sql } from "drizzle-orm";
import type { PgColumn } from "drizzle-orm/pg-core";
import { copyOf, type Json } from "../../formats/json.ts";
import type { Picture } from "../../formats/picture.ts";
import { type Row, refOf } from "../../formats/record.ts";
import { refuse } from "../refusal.ts";
import { canonicalId, completeRow, type NewRowOf, type RowOf, type Table } from "../table.ts";
import { sortInMemory } from "./sort-in-memory.ts";
import { UNFIT_VALUE } from "./stored-table.ts";
import type { ToolTransaction } from "./tool-transaction.ts";
import { expectedInsteadOf } from "./world-index.ts";

/** Fields that must be equal, where `undefined` matches anything; or a drizzle condition. */
type Where<T extends Table> = Partial<RowOf<T>> | SQL | undefined;

interface Order {
  orderBy?: (SQL | PgColumn)[];
  limit?: number;
}

export const MOST_HITS = 50;

/** What a tool sees of its run's rows. The method that it picks tells the evidence how each record was reached. */
export class Store {
  /** The task's clock, as an ISO timestamp. */
  readonly now: string;
  /** The task's date, as `YYYY-MM-DD`. */
  readonly today: string;
  /** Who is signed in: the calling role. It is for rules such as "nobody approves their own work". */
  readonly caller: string | undefined;
  readonly #call: ToolTransaction;

  constructor(call: ToolTransaction, now: string, caller?: string) {
    this.caller = caller;
    this.#call = call;
    this.now = now;
    this.today = now.slice(0, 10);
  }

  /** A record whose contents go back to the agent, or that the call is about to change. Refuses an unknown id. */
  async open<T extends Table>(table: T, id: string): Promise<RowOf<T>> {
    const row = await this.peek(table, id);
    this.#call.reach(table, row.id, "opened");
    return row;
  }

  async openAll<T extends Table>(table: T, where: Where<T>, order?: Order): Promise<RowOf<T>[]> {
    const rows = await this.peekAll(table, where, order);
    for (const { id } of rows) this.#call.reach(table, id, "opened");
    return rows;
  }

  /** Search hits: the id and the listed fields of each. Without a `limit`, the agent gets 50 and is told of the rest. */
  async list<T extends Table>(
    table: T,
    where: Where<T>,
    order?: Order,
  ): Promise<(Partial<RowOf<T>> & { id: string })[]> {
    const rows = await this.#select(table, where, { ...order, limit: order?.limit ?? MOST_HITS + 1 });
    if (order?.limit === undefined && rows.splice(MOST_HITS).length > 0)
      this.#call.cutShort.add(table.$meta.name);
    const fields = ["id", ...(table.$meta.listed ?? [])];
    return rows.map((row) => {
      this.#call.reach(table, row.id, "listed");
      return Object.fromEntries(fields.map((field) => [field, copyOf(row[field] ?? null)])) as RowOf<T>;
    });
  }

  /** A record that the tool reads only to check a rule or to work something out. Refuses an unknown id. */
  async peek<T extends Table>(table: T, id: string): Promise<RowOf<T>> {
    const row = this.#call.rows.at(refOf(table.$meta.name, canonicalId(table, id)));
    if (!row) refuse(`There is no "${id.slice(0, 80)}" in ${table.$meta.name}.`);
    this.#call.read(table, row);
    return copyOf(row) as RowOf<T>;
  }

  async peekAll<T extends Table>(table: T, where: Where<T>, order?: Order): Promise<RowOf<T>[]> {
    const rows = await this.#select(table, where, order);
    for (const row of rows) this.#call.read(table, row);
    return rows.map(copyOf) as RowOf<T>[];
  }

  async insert<T extends Table>(table: T, values: NewRowOf<T>): Promise<RowOf<T>> {
    return this.#write(table, undefined, { ...values, id: this.#call.nextId(table) });
  }

  /** Sets the fields that are not `undefined`, and gives the record as it now stands. */
  async update<T extends Table>(table: T, id: string, fields: Partial<NewRowOf<T>>): Promise<RowOf<T>> {
    const before = await this.peek(table, id);
    const given = Object.entries(fields).filter(([, value]) => value !== undefined);
    const automatic = Object.entries(table.$meta.columnOf).flatMap(([field, { onUpdateFn }]) =>
      onUpdateFn ? [[field, onUpdateFn()]] : [],
    );
    const changes = Object.fromEntries([...automatic, ...given]);
    return this.#write(table, before as Row, { ...before, ...changes, id: before.id });
  }

  async remove(table: Table, id: string): Promise<void> {
    const { id: known } = await this.peek(table, id);
    await this.#call.remove(table, this.#call.rows.at(refOf(table.$meta.name, known)) as Row);
  }

  /** Gives the agent a record's picture along with the result. */
  show(table: Table, id: string, picture: Picture): void {
    this.#call.pictures.push({ record: refOf(table.$meta.name, id), picture });
  }

  async #write<T extends Table>(table: T, before: Row | undefined, values: object): Promise<RowOf<T>> {
    const row = completeRow(table, values);
    // JSON would turn these into null.
    if (Object.values(row).some((value) => typeof value === "number" && !Number.isFinite(value)))
      refuse(UNFIT_VALUE);
    const after = JSON.parse(JSON.stringify(row)) as Row;
    for (const [field, target] of table.$meta.foreignKeys()) {
      const id = after[field];
      if (typeof id === "string") after[field] = canonicalId(target, id);
    }
    return copyOf((await this.#call.write({ table, before, after })) as Row) as RowOf<T>;
  }

  /** Ties are broken by id, so that no other run affects the order. Copy a row before a tool gets it. */
  async #select(table: Table, where: Where<Table>, { orderBy = [], limit }: Order = {}): Promise<Row[]> {
    const { name, columnOf: columns } = table.$meta;
    const equal = is(where, SQL)
      ? []
      : Object.entries(where ?? {}).filter(([, value]) => value !== undefined);
    const column = (field: string): PgColumn => {
      if (!columns[field]) throw new Error(`The table ${name} has no field "${field}".`);
      return columns[field];
    };
    const needsNoCast = ([field, value]: [string, unknown]): boolean =>
      column(field).dataType !== "json" &&
      (value === null || !expectedInsteadOf(value as Json, column(field)));
    // Most lookups are by a foreign key, and memory answers them a hundred times faster than Postgres.
    if (!is(where, SQL) && equal.every(needsNoCast)) {
      const found = this.#call.rows
        .of(table)
        .filter((row) => equal.every(([field, value]) => row[field] === value));
      const sorted = sortInMemory(table, found, orderBy);
      if (sorted) return sorted.slice(0, limit);
    }
    const condition = is(where, SQL)
      ? where
      : and(
          ...equal.map(([field, value]) =>
            value === null ? isNull(column(field)) : eq(column(field), value),
          ),
        );
    const order = sql.join([...orderBy, table.id], sql`, `);
    return this.#call.select(
      table,
      sql`select id from ${table} where ${condition ?? sql`true`} order by ${order} limit ${limit ?? null}`,
    );
  }
}
