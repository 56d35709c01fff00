import type { SQL } from "drizzle-orm";
import { PgDialect } from "drizzle-orm/pg-core";
import type { Table } from "../table.ts";

const quoted = (name: string): string => `"${name.replaceAll('"', '""')}"`;
const literal = (text: string): string => `'${text.replaceAll("'", "''")}'`;

/**
 * The SQL of one table. All runs share the table, so every key and every statement carries the `_run` column.
 * Rows come and go as JSON, keyed by field. In Postgres each column has its own name, which may differ.
 */
export class Statements {
  readonly create: string;
  /** Takes a run and a JSON array of rows. */
  readonly seed: string;
  /** Takes a run and a JSON array of one row. Gives the stored values as a JSON array, in column order. */
  readonly insert: string;
  /** Takes and gives the same as `insert`. */
  readonly update: string;
  /** Takes a run and an id. */
  readonly remove: string;
  /** Takes a run. */
  readonly clear: string;
  readonly vacuum: string;
  /** Finds rows that break one of the table's `checks`, without storing them. */
  readonly findBroken:
    | {
        /** Takes a JSON array of rows. Gives `[id, rule]` as JSON for each row that breaks a rule. */
        text: string;
        /** The only fields that it reads. */
        fields: string[];
      }
    | undefined;
  /** Each constraint in words, by its name in Postgres. */
  readonly rules = new Map<string, string>();
  readonly #runRows: (parameter: number) => string;
  // A dialect remembers a table's columns by its name, and two backends may have tables of one name.
  readonly #dialect = new PgDialect();

  /** `stored` is the table's name in Postgres. */
  constructor(table: Table, stored: string) {
    const { name, columnOf: columns, checks, unique } = table.$meta;
    const fields = Object.keys(columns);
    const named = (some: string[]): string =>
      some.map((field) => quoted(columns[field]?.name ?? field)).join(", ");
    const fromJson = (parameter: number, some: string[]): string =>
      `(select * from json_to_recordset($${parameter}) as given(${some.map((field) => `${quoted(field)} ${columns[field]?.getSQLType()}`).join(", ")})) as given(${named(some)})`;
    const constraint = (rule: string, sql: string): string => {
      const key = `${stored}_rule_${this.rules.size}`;
      this.rules.set(key, rule);
      return `constraint ${key} ${sql}`;
    };

    const conditions = Object.entries(checks?.(table as never) ?? {}).map(([rule, check]) => ({
      rule,
      sql: this.#dialect.sqlToQuery(check.inlineParams(), "indexes").sql,
    }));
    const parts = [
      "_run integer not null",
      ...Object.entries(columns).map(([field, { notNull, enumValues }]) => {
        const choices = enumValues?.length
          ? constraint(
              `${field} is one of ${enumValues.join(", ")}`,
              `check (${named([field])} in (${enumValues.map(literal).join(", ")}))`,
            )
          : "";
        return `${named([field])} ${columns[field]?.getSQLType()} ${notNull ? "not null" : ""} ${choices}`;
      }),
      "primary key (_run, id)",
      ...conditions.map(({ rule, sql }) => constraint(rule, `check (${sql})`)),
      ...unique.map((key) =>
        constraint(
          key.rule,
          `unique ${key.nullsAreEqual ? "nulls not distinct" : ""} (_run, ${named(key.fields)})`,
        ),
      ),
    ];
    const all = named(fields);
    const returning = `returning to_json(array[${fields.map((field) => `to_json(${named([field])})`).join(", ")}])`;
    this.create = `create unlogged table ${stored} (${parts.join(", ")})`;
    this.seed = `insert into ${stored} select $1, ${all} from ${fromJson(2, fields)}`;
    this.insert = `${this.seed} ${returning}`;
    this.update = `update ${stored} set (${all}) = (select ${all} from ${fromJson(2, fields)}) where _run = $1 and id = $2::json -> 0 ->> 'id' ${returning}`;
    this.clear = `delete from ${stored} where _run = $1`;
    this.remove = `${this.clear} and id = $2`;
    this.vacuum = `vacuum ${stored}`;
    this.#runRows = (parameter) =>
      `${quoted(name)} as not materialized (select ${all} from ${stored} where _run = $${parameter})`;

    const checked = fields.filter(
      (field) =>
        field === "id" ||
        conditions.some(({ sql }) => sql.toLowerCase().includes(`${columns[field]?.name.toLowerCase()}`)),
    );
    const firstBroken = `case ${conditions.map(({ rule, sql }) => `when not (${sql}) then ${literal(rule)}`).join(" ")} end`;
    this.findBroken = conditions[0] && {
      text: `select json_build_array(id, ${firstBroken}) from ${fromJson(1, checked)} where ${firstBroken} is not null`,
      fields: checked,
    };
  }

  /** A drizzle query on this table, as text and parameters. */
  render(query: SQL): { sql: string; params: unknown[] } {
    return this.#dialect.sqlToQuery(query);
  }

  /** A `with` item that gives one run's rows the table's own name. The run is the parameter of this number. */
  runRows(parameter: number): string {
    return this.#runRows(parameter);
  }
}
