import type { Json } from "../../formats/json.ts";
import type { Row } from "../../formats/record.ts";
import { refuse } from "../refusal.ts";
import type { Table } from "../table.ts";
import { type Postgres, type Statement, startDatabase } from "./postgres.ts";
import { Statements } from "./statements.ts";

export const UNFIT_VALUE = "A value is out of range, or not of the kind that its field holds.";

const DEAD_ROWS_BETWEEN_VACUUMS = 500;

const stored = new Map<Table, Promise<StoredTable>>();

/** A table in Postgres, which holds the rows of many runs. A write that breaks one of its constraints is refused. */
export class StoredTable {
  readonly sql: Statements;
  readonly #postgres: Postgres;
  readonly #table: Table;
  #deadRows = 0;

  private constructor(postgres: Postgres, table: Table, sql: Statements) {
    this.#table = table;
    this.#postgres = postgres;
    this.sql = sql;
  }

  /** Creates the table the first time that it is asked for. */
  static of(table: Table): Promise<StoredTable> {
    const create = async (sql: Statements): Promise<StoredTable> => {
      const postgres = await startDatabase();
      await postgres.script(sql.create);
      return new StoredTable(postgres, table, sql);
    };
    const known = stored.get(table) ?? create(new Statements(table, `t${stored.size}`));
    stored.set(table, known);
    return known;
  }

  async seed(run: number, rows: readonly Row[]): Promise<void> {
    if (rows.length > 0) await this.#query([this.sql.seed, run, JSON.stringify(rows)]);
  }

  /** The id of each row that breaks one of the table's `checks`, with the rule. Nothing is stored. */
  async findBroken(rows: readonly Row[]): Promise<[string, string][]> {
    if (!this.sql.findBroken || rows.length === 0) return [];
    const { text, fields } = this.sql.findBroken;
    const needed = rows.map((row) => Object.fromEntries(fields.map((field) => [field, row[field]])));
    return (await this.#postgres.query([text, JSON.stringify(needed)])).map((found) => JSON.parse(found));
  }

  /** Writes a row, and gives it as Postgres stored it: `"5"` in an integer column comes back as `5`. */
  async write(run: number, row: Row, how: "insert" | "update"): Promise<Row> {
    const [stored] = await this.#query([this.sql[how], run, JSON.stringify([row])]);
    if (how === "update") await this.#countDead(1);
    const values = JSON.parse(stored as string) as Json[];
    // jsonb would give an object's keys in another order than the tool wrote them.
    const fields = Object.entries(this.#table.$meta.columnOf).map(([field, { dataType }], at) => [
      field,
      dataType === "json" ? row[field] : values[at],
    ]);
    return Object.fromEntries(fields);
  }

  async remove(run: number, id: string): Promise<void> {
    await this.#query([this.sql.remove, run, id]);
    await this.#countDead(1);
  }

  /** The ids of a run's rows that meet a query. Its subqueries see that run's rows of the `others`. */
  select(
    run: number,
    { sql, params }: { sql: string; params: unknown[] },
    others: StoredTable[],
  ): Promise<string[]> {
    const tables = [this, ...others].map((table) => table.sql.runRows(params.length + 1));
    return this.#query([`with ${tables.join(", ")} ${sql}`, ...params, run] as Statement);
  }

  /** Deletes a run's rows, of which there are `count`. */
  async clear(run: number, count: number): Promise<void> {
    if (count === 0) return;
    await this.#query([this.sql.clear, run]);
    await this.#countDead(count);
  }

  /** PGlite has no background processes, so we vacuum dead rows and trim the log ourselves. */
  async #countDead(count: number): Promise<void> {
    this.#deadRows += count;
    if (this.#deadRows < DEAD_ROWS_BETWEEN_VACUUMS) return;
    this.#deadRows = 0;
    await this.#postgres.script(this.sql.vacuum);
    await this.#postgres.script("checkpoint");
  }

  async #query(statement: Statement): Promise<string[]> {
    try {
      return await this.#postgres.query(statement);
    } catch (error) {
      const { code, constraint, column } = error as { code?: unknown; constraint?: string; column?: string };
      if (typeof code !== "string" || !/^(22|23|54)\w{3}$/.test(code)) throw error;
      // Postgres's own message would show the data.
      const rule = this.sql.rules.get(constraint ?? "");
      if (rule) refuse(`This breaks the rule that ${rule}.`);
      if (code === "23502") refuse(`A value for "${column}" is needed.`);
      refuse(UNFIT_VALUE);
    }
  }
}
