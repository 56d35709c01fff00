import type { SQL } from "drizzle-orm";
import { InputError } from "../../formats/errors.ts";
import { describeProblem, type Problem } from "../../formats/problems.ts";
import type { Row, World } from "../../formats/record.ts";
import type { Schema, Table } from "../table.ts";
import { type Edit, inverseOf } from "./edit.ts";
import type { Rows } from "./overlay.ts";
import { StoredTable } from "./stored-table.ts";
import { indexWorld, type WorldIndex } from "./world-index.ts";

/** A world that breaks its backend's schema. The paths of its problems start at the task. */
export class BrokenWorld extends InputError {
  readonly problems: Problem[];

  constructor(problems: Problem[]) {
    const inTask = problems.map((problem) => ({ ...problem, path: ["world", ...problem.path] }));
    super(inTask.slice(0, 10).map(describeProblem).join("\n"));
    this.problems = inTask;
  }
}

const MOST_IDLE = 24;

// Experiments run each world many times, so an instance is kept for the next run.
const idle: WorldInstance[] = [];
let instances = 0;

/**
 * A world's rows in Postgres, used by one run at a time. A table is seeded when a statement first needs it,
 * because seeding them all would cost as much as the rest of a scripted run.
 */
export class WorldInstance {
  readonly schema: Schema;
  /** The rows as they were seeded. */
  readonly rows: Rows;
  readonly #index: WorldIndex;
  readonly #run = ++instances;
  readonly #seeded = new Map<Table, Promise<StoredTable>>();
  #checked: Promise<void> | undefined;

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
    this.#checked ??= this.#check();
    return this.#checked;
  }

  /** The ids of a table's rows that meet a query, which must select `id` alone. */
  async select(table: Table, query: SQL): Promise<string[]> {
    const stored = await this.#stored(table);
    const { sql, params } = stored.sql.render(query);
    const inSubqueries = /\bselect\b/i.test(sql)
      ? [...this.schema.tables.values()].filter(
          (other) => other !== table && sql.toLowerCase().includes(other.$meta.name.toLowerCase()),
        )
      : [];
    const others = await Promise.all(inSubqueries.map((other) => this.#stored(other)));
    return stored.select(this.#run, { sql, params }, others);
  }

  /** Writes an edit, and gives the row as Postgres stored it. */
  async apply(edit: Edit): Promise<Row | undefined> {
    return (await this.#stored(edit.table)).apply(this.#run, edit);
  }

  /** Takes back edits that were applied in this order. */
  async undo(edits: readonly Edit[]): Promise<void> {
    for (const edit of edits.toReversed()) await this.apply(inverseOf(edit));
  }

  /** Offers the instance to the next run. Every edit must have been undone. */
  async giveBack(): Promise<void> {
    idle.push(this);
    if (idle.length <= MOST_IDLE) return;
    const oldest = idle.shift() as WorldInstance;
    for (const [table, seeding] of oldest.#seeded) {
      const stored = await seeding.catch(() => undefined);
      await stored?.clear(oldest.#run, oldest.rows.of(table).length);
    }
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

  #stored(table: Table): Promise<StoredTable> {
    const seeding = this.#seeded.get(table) ?? this.#seed(table);
    this.#seeded.set(table, seeding);
    return seeding;
  }

  async #seed(table: Table): Promise<StoredTable> {
    const stored = await StoredTable.of(table);
    await stored.seed(this.#run, this.rows.of(table)).catch((error: Error) => {
      // A column of an unsupported type can still fail here. That is the world's fault, and no refusal of a call.
      throw new BrokenWorld([{ path: [table.$meta.name], message: error.message }]);
    });
    return stored;
  }
}
