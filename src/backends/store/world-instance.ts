import type { SQL } from "drizzle-orm";
import pLimit from "p-limit";
import type { Problem } from "../../formats/problems.ts";
import type { Row, World } from "../../formats/record.ts";
import type { Schema, Table } from "../table.ts";
import { BrokenWorld } from "./broken-world.ts";
import type { Edit } from "./edit.ts";
import type { Rows } from "./overlay.ts";
import { StoredRows } from "./stored-rows.ts";
import { StoredTable } from "./stored-table.ts";
import { indexWorld, type WorldIndex } from "./world-index.ts";

const MOST_IDLE = 24;

// Experiments run each world many times, so an instance is kept for the next run.
const idle: WorldInstance[] = [];
let instances = 0;
/** All instances of a world share one check. */
const checks = new WeakMap<WorldIndex, Promise<void>>();

/**
 * A world's rows in Postgres, used by one run at a time. A table is seeded when a statement first depends on its rows,
 * because seeding them all would cost as much as the rest of a scripted run.
 */
export class WorldInstance {
  readonly schema: Schema;
  /** The rows as they were seeded. */
  readonly rows: Rows;
  readonly #index: WorldIndex;
  readonly #run = ++instances;
  readonly #tables = new Map<Table, StoredRows>();
  /** A tool may start several statements at once. */
  readonly #inTurn = pLimit(1);

  private constructor(schema: Schema, index: WorldIndex) {
    this.schema = schema;
    this.rows = { at: (ref) => index.rows.get(ref), of: (table) => index.byTable.get(table) ?? [] };
    this.#index = index;
  }

  /** An idle instance of the world, or a new one. Call `giveBack` when the run is over. */
  static borrow(schema: Schema, world: World): WorldInstance {
    const index = indexWorld(schema, world);
    if (index.problems.length > 0) throw new BrokenWorld(index.problems);
    const at = idle.findIndex((instance) => instance.#index === index);
    return at >= 0 ? (idle.splice(at, 1)[0] as WorldInstance) : new WorldInstance(schema, index);
  }

  /** Throws `BrokenWorld` if any row breaks the schema. */
  static async check(schema: Schema, world: World): Promise<void> {
    const instance = WorldInstance.borrow(schema, world);
    await instance.checked();
    await instance.giveBack();
  }

  /** Throws `BrokenWorld` if a row breaks one of its table's `checks`, even a row that no call will touch. */
  checked(): Promise<void> {
    const check = checks.get(this.#index) ?? this.#check();
    checks.set(this.#index, check);
    return check;
  }

  /** The ids of a table's rows that meet a query, which must select `id` alone. */
  select(table: Table, query: SQL): Promise<string[]> {
    return this.#inTurn(async () => {
      const stored = await this.#upToDate(table);
      const { sql, params } = stored.sql.render(query);
      const inSubqueries = /\bselect\b/i.test(sql)
        ? [...this.schema.tables.values()].filter(
            (other) => other !== table && sql.toLowerCase().includes(other.$meta.name.toLowerCase()),
          )
        : [];
      const others = await Promise.all(inSubqueries.map((other) => this.#upToDate(other)));
      return stored.select(this.#run, { sql, params }, others);
    });
  }

  /** Writes an edit, and gives the row as Postgres stored it. */
  apply(edit: Edit): Promise<Row | undefined> {
    return this.#inTurn(async () => (await this.#rowsOf(edit.table)).apply(edit));
  }

  /** Takes back edits that were applied in this order. */
  async undo(edits: readonly Edit[]): Promise<void> {
    if (edits.length === 0) return;
    await this.#inTurn(async () => {
      for (const edit of edits.toReversed()) (await this.#rowsOf(edit.table)).undo(edit);
    });
  }

  /** Offers the instance to the next run. Every edit must have been undone. */
  async giveBack(): Promise<void> {
    idle.push(this);
    if (idle.length <= MOST_IDLE) return;
    const oldest = idle.shift() as WorldInstance;
    for (const rows of oldest.#tables.values()) await rows.clear();
  }

  async #check(): Promise<void> {
    const problems: Problem[] = [];
    for (const [table, rows] of this.#index.byTable) {
      if (!table.$meta.checks) continue;
      for (const [id, rule] of await (await StoredTable.of(table)).findBroken(rows)) {
        const path = [table.$meta.name, rows.findIndex((row) => row.id === id)];
        problems.push({ path, message: `This breaks the rule that ${rule}.` });
      }
    }
    if (problems.length > 0) throw new BrokenWorld(problems);
  }

  async #rowsOf(table: Table): Promise<StoredRows> {
    const rows =
      this.#tables.get(table) ??
      new StoredRows(table, await StoredTable.of(table), this.#run, this.rows.of(table));
    this.#tables.set(table, rows);
    return rows;
  }

  async #upToDate(table: Table): Promise<StoredTable> {
    const rows = await this.#rowsOf(table);
    await rows.catchUp();
    return rows.stored;
  }
}
