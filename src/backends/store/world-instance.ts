import type { SQL } from "drizzle-orm";
import { InputError } from "../../formats/errors.ts";
import { describeProblem, type Problem } from "../../formats/problems.ts";
import type { World } from "../../formats/record.ts";
import type { Backend } from "../backend.ts";
import type { Table } from "../table.ts";
import { Refusal } from "../tool.ts";
import { type Edit, inverseOf } from "./edit.ts";
import type { Rows } from "./overlay.ts";
import { StoredTable } from "./stored-table.ts";
import { indexWorld, type WorldIndex } from "./world-index.ts";

/** A world that its backend cannot hold. The paths of its problems start at the task. */
export class BrokenWorld extends InputError {
  readonly problems: Problem[];

  constructor(problems: Problem[]) {
    const inTask = problems.map((problem) => ({ ...problem, path: ["world", ...problem.path] }));
    super(inTask.slice(0, 10).map(describeProblem).join("\n"));
    this.problems = inTask;
  }
}

const MOST_IDLE = 24;

// Experiments meet each world many times, so a copy outlives its run.
const idle: WorldInstance[] = [];
let copies = 0;

/** A world's rows in Postgres, held by one run at a time. A table is seeded when a statement first needs it. */
export class WorldInstance {
  readonly backend: Backend;
  /** The rows as they were seeded. */
  readonly rows: Rows;
  readonly #index: WorldIndex;
  readonly #run = ++copies;
  readonly #seeded = new Map<Table, Promise<StoredTable>>();

  private constructor(backend: Backend, index: WorldIndex) {
    this.backend = backend;
    this.rows = { at: (ref) => index.rows.get(ref), of: (table) => index.byTable.get(table) ?? [] };
    this.#index = index;
  }

  static borrow(backend: Backend, world: World): WorldInstance {
    const index = indexWorld(backend, world);
    if (index.problems.length > 0) throw new BrokenWorld(index.problems);
    const at = idle.findIndex((copy) => copy.#index === index && copy.backend === backend);
    return at >= 0 ? (idle.splice(at, 1)[0] as WorldInstance) : new WorldInstance(backend, index);
  }

  /** Throws `BrokenWorld` unless Postgres takes every row, even those that a run might never touch. */
  static async check(backend: Backend, world: World): Promise<void> {
    const copy = WorldInstance.borrow(backend, world);
    try {
      for (const table of copy.#index.byTable.keys()) await copy.#stored(table);
    } finally {
      await copy.giveBack();
    }
  }

  async select(table: Table, query: SQL): Promise<string[]> {
    return (await this.#stored(table)).select(this.#run, query);
  }

  async apply(edit: Edit): Promise<void> {
    await (await this.#stored(edit.table)).apply(this.#run, edit);
  }

  /** Takes back edits that were applied in this order. */
  async undo(edits: readonly Edit[]): Promise<void> {
    for (const edit of edits.toReversed()) await this.apply(inverseOf(edit));
  }

  /** Offers the copy to the next run. Its rows must be again as they were seeded. */
  async giveBack(): Promise<void> {
    idle.push(this);
    if (idle.length <= MOST_IDLE) return;
    const oldest = idle.shift() as WorldInstance;
    for (const [table, seeding] of oldest.#seeded) {
      const stored = await seeding.catch(() => undefined);
      await stored?.clear(oldest.#run, oldest.rows.of(table).length);
    }
  }

  #stored(table: Table): Promise<StoredTable> {
    const seeding = this.#seeded.get(table) ?? this.#seed(table);
    this.#seeded.set(table, seeding);
    return seeding;
  }

  async #seed(table: Table): Promise<StoredTable> {
    const [stored, rows] = [await StoredTable.of(table), this.rows.of(table)];
    try {
      await stored.insert(this.#run, rows);
      return stored;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      let at = 0;
      const insertEach = async (): Promise<void> => {
        for (; at < rows.length; at++) await stored.insert(this.#run, rows.slice(at, at + 1));
      };
      await insertEach().catch(() => stored.clear(this.#run, at));
      throw new BrokenWorld([{ path: [table.$meta.name, at], message: error.message }]);
    }
  }
}
