import type { SQL } from "drizzle-orm";
import { PgDialect } from "drizzle-orm/pg-core";
import type { Table } from "../table.ts";
import type { Statement } from "./postgres.ts";

const quoted = (name: string): string => `"${name.replaceAll('"', '""')}"`;

/**
 * The SQL of one table. All runs share it, so every key and every statement carries the `_run` column.
 * Tools never get the connection, and no run can reach another's rows.
 */
export class Statements {
  readonly create: string;
  /** Takes a run and a JSON array of rows. */
  readonly insert: string;
  /** Takes a run, an id and the whole row as JSON. */
  readonly update: string;
  /** Takes a run and an id. */
  readonly remove: string;
  /** Takes a run. */
  readonly clear: string;
  readonly vacuum: string;
  /** Each constraint in words, by its name in Postgres. */
  readonly rules = new Map<string, string>();
  readonly #stored: string;
  readonly #alias: string;
  // A dialect remembers a table's columns by its name, and two backends may have tables of one name.
  readonly #dialect = new PgDialect();

  /** `stored` is the table's name in Postgres. */
  constructor(table: Table, stored: string) {
    const { name, columns, checks, unique = [] } = table.$meta;
    const constraint = (rule: string, sql: string): string => {
      const key = `${stored}_rule_${this.rules.size}`;
      this.rules.set(key, rule);
      return `constraint ${key} ${sql}`;
    };
    const parts = [
      "_run integer not null",
      ...columns.map((c) => `${quoted(c.name)} ${c.getSQLType()}${c.notNull ? " not null" : ""}`),
      "primary key (_run, id)",
      ...Object.entries(checks?.(table as never) ?? {}).map(([rule, check]) =>
        constraint(rule, `check (${this.#dialect.sqlToQuery(check.inlineParams(), "indexes").sql})`),
      ),
      ...unique.map((fields) =>
        constraint(
          `no two ${name} have the same ${fields.join(" and ")}`,
          `unique (_run, ${fields.map(quoted).join(", ")})`,
        ),
      ),
    ];
    const all = columns.map((column) => quoted(column.name)).join(", ");
    this.#stored = stored;
    this.#alias = quoted(name);
    this.create = `create unlogged table ${stored} (${parts.join(", ")})`;
    this.insert = `insert into ${stored} select $1, ${all} from json_populate_recordset(null::${stored}, $2)`;
    this.update = `update ${stored} set (${all}) = (select ${all} from json_populate_record(null::${stored}, $3)) where _run = $1 and id = $2`;
    this.clear = `delete from ${stored} where _run = $1`;
    this.remove = `${this.clear} and id = $2`;
    this.vacuum = `vacuum ${stored}`;
  }

  /** The ids of one run's rows that meet a query, which starts at its `where`. */
  select(query: SQL, run: number): Statement {
    const { sql, params } = this.#dialect.sqlToQuery(query);
    const rows = `select * from ${this.#stored} where _run = $${params.length + 1}`;
    return [`select id from (${rows}) ${this.#alias} ${sql}`, ...params, run] as Statement;
  }
}
