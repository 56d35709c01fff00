import { and, eq, getTableColumns, is, isNull, SQL, sql } from "drizzle-orm";
import type { PgColumn } from "drizzle-orm/pg-core";
import { copyOf } from "../../formats/json.ts";
import type { Picture } from "../../formats/picture.ts";
import { type Row, refOf } from "../../formats/record.ts";
import { canonicalId, completeRow, type NewRowOf, type RowOf, type Table } from "../table.ts";
import { refuse } from "../tool.ts";
import type { ToolTransaction } from "./tool-transaction.ts";

/** Fields that must be equal, where `undefined` matches anything; or a drizzle condition. */
type Where<T extends Table> = Partial<RowOf<T>> | SQL | undefined;

interface Order {
  orderBy?: (SQL | PgColumn)[];
  limit?: number;
}

const MOST_HITS = 50;

/** What a tool sees of its run's rows. The method that it picks tells the evidence how each record was reached. */
export class Store {
  /** The task's clock, as an ISO timestamp. */
  readonly now: string;
  /** The task's date, as `YYYY-MM-DD`. */
  readonly today: string;
  readonly #call: ToolTransaction;

  constructor(call: ToolTransaction, now: string) {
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

  /** Search hits: the id and the listed fields of at most 50 records. */
  async list<T extends Table>(
    table: T,
    where: Where<T>,
    order?: Order,
  ): Promise<(Partial<RowOf<T>> & { id: string })[]> {
    const rows = await this.#select(table, where, { limit: MOST_HITS, ...order });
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
    return this.#write(table, before as Row, { ...before, ...Object.fromEntries(given) });
  }

  async remove(table: Table, id: string): Promise<void> {
    await this.#call.write({ table, before: (await this.peek(table, id)) as Row, after: undefined });
  }

  /** Gives the agent a record's picture along with the result. */
  show(table: Table, id: string, picture: Picture): void {
    this.#call.pictures.push({ record: refOf(table.$meta.name, id), picture });
  }

  async #write<T extends Table>(table: T, before: Row | undefined, values: object): Promise<RowOf<T>> {
    const after = JSON.parse(JSON.stringify(completeRow(table, values))) as Row;
    for (const [field, target] of table.$meta.foreignKeys()) {
      const id = after[field];
      if (typeof id === "string") after[field] = canonicalId(target, id);
    }
    await this.#call.write({ table, before, after });
    return copyOf(after) as RowOf<T>;
  }

  /** Ties fall in id order, which no other run can affect. The rows are the store's own, and not for a tool to hold. */
  async #select(table: Table, where: Where<Table>, { orderBy = [], limit }: Order = {}): Promise<Row[]> {
    const columns: Record<string, PgColumn> = getTableColumns(table);
    const equal = is(where, SQL)
      ? []
      : Object.entries(where ?? {}).filter(([, value]) => value !== undefined);
    const isPlain = ([field, value]: [string, unknown]): boolean =>
      value === null || typeof value === columns[field]?.dataType;
    // Most lookups are by a foreign key, and a statement costs a hundred times what this does.
    if (!is(where, SQL) && orderBy.length === 0 && equal.every(isPlain)) {
      return this.#call.rows
        .of(table)
        .filter((row) => equal.every(([field, value]) => row[field] === value))
        .sort((a, b) => (a.id < b.id ? -1 : 1))
        .slice(0, limit);
    }
    const condition = is(where, SQL)
      ? where
      : and(
          ...equal.map(([field, value]) => {
            const column = columns[field] as PgColumn;
            return value === null ? isNull(column) : eq(column, value);
          }),
        );
    const order = sql.join([...orderBy, table.id], sql`, `);
    return this.#call.select(
      table,
      sql`where ${condition ?? sql`true`} order by ${order} limit ${limit ?? null}`,
    );
  }
}
