import type { SQL } from "drizzle-orm";
import type { Row } from "../../formats/record.ts";
import type { Table } from "../table.ts";
import { refuse } from "../tool.ts";
import type { Edit } from "./edit.ts";
import { type Postgres, type Statement, startDatabase } from "./postgres.ts";
import { Statements } from "./statements.ts";

const DEAD_ROWS_BETWEEN_VACUUMS = 500;

const stored = new Map<Table, Promise<StoredTable>>();

/** A table in Postgres, which holds the rows of many runs. What breaks one of its constraints is a refusal. */
export class StoredTable {
  readonly #postgres: Postgres;
  readonly #sql: Statements;
  #deadRows = 0;

  private constructor(postgres: Postgres, sql: Statements) {
    this.#postgres = postgres;
    this.#sql = sql;
  }

  /** Creates the table the first time that it is asked for. */
  static of(table: Table): Promise<StoredTable> {
    const create = async (sql: Statements): Promise<StoredTable> => {
      const postgres = await startDatabase();
      await postgres.script(sql.create);
      return new StoredTable(postgres, sql);
    };
    const known = stored.get(table) ?? create(new Statements(table, `t${stored.size}`));
    stored.set(table, known);
    return known;
  }

  /** Inserts all of the rows, or none. */
  async insert(run: number, rows: readonly Row[]): Promise<void> {
    if (rows.length > 0) await this.#query([this.#sql.insert, run, JSON.stringify(rows)]);
  }

  async apply(run: number, { before, after }: Edit): Promise<void> {
    if (!before) return this.insert(run, after ? [after] : []);
    await this.#query(
      after ? [this.#sql.update, run, before.id, JSON.stringify(after)] : [this.#sql.remove, run, before.id],
    );
    await this.#leftDead(1);
  }

  select(run: number, query: SQL): Promise<string[]> {
    return this.#query(this.#sql.select(query, run));
  }

  /** Deletes a run's rows, of which there are `count`. */
  async clear(run: number, count: number): Promise<void> {
    if (count === 0) return;
    await this.#query([this.#sql.clear, run]);
    await this.#leftDead(count);
  }

  /** PGlite has no background processes, so nothing else gives back the room of dead rows or of the log. */
  async #leftDead(count: number): Promise<void> {
    this.#deadRows += count;
    if (this.#deadRows < DEAD_ROWS_BETWEEN_VACUUMS) return;
    this.#deadRows = 0;
    await this.#postgres.script(this.#sql.vacuum);
    await this.#postgres.script("checkpoint");
  }

  async #query(statement: Statement): Promise<string[]> {
    try {
      return await this.#postgres.query(statement);
    } catch (error) {
      const { code, constraint, column } = error as { code?: unknown; constraint?: string; column?: string };
      if (typeof code !== "string" || !/^(22|23|54)\w{3}$/.test(code)) throw error;
      // Postgres's own message would show the data.
      const rule = this.#sql.rules.get(constraint ?? "");
      if (rule) refuse(`This breaks the rule that ${rule}.`);
      if (code === "23502") refuse(`A value for "${column}" is needed.`);
      refuse("A value is out of range, or not of the kind that its field holds.");
    }
  }
}
