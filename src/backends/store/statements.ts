import type { SQL } from "drizzle-orm";
import { PgDialect } from "drizzle-orm/pg-core";
import type { Backend } from "../backend.ts";
import type { Table } from "../table.ts";
import type { Parameter } from "./postgres.ts";

// All runs share a backend's tables. Every key and every statement here carries the `_run` column,
// and tools never get the connection, so no run can reach another's rows.

const dialects = new WeakMap<Table, PgDialect>();

/** A dialect remembers a table's columns by its name, and two backends may have tables of one name. */
function dialectOf(table: Table): PgDialect {
  const dialect = dialects.get(table) ?? new PgDialect();
  dialects.set(table, dialect);
  return dialect;
}

const quoted = (name: string): string => `"${name.replaceAll('"', '""')}"`;
const columnsOf = (table: Table): string => table.$meta.columns.map(({ name }) => quoted(name)).join(", ");

/** The constraints of a table that have a rule in words, by their name in Postgres. */
export function rulesOf(table: Table): { name: string; rule: string; sql: string }[] {
  const { name, checks, unique = [] } = table.$meta;
  return [
    ...Object.entries(checks?.(table as never) ?? {}).map(([rule, check]) => ({
      rule,
      sql: `check (${dialectOf(table).sqlToQuery(check.inlineParams(), "indexes").sql})`,
    })),
    ...unique.map((fields) => ({
      rule: `no two ${name} have the same ${fields.join(" and ")}`,
      sql: `unique (_run, ${fields.map(quoted).join(", ")})`,
    })),
  ].map((constraint, index) => ({ ...constraint, name: `${name}_rule_${index}` }));
}

export function createTables(backend: Backend, schema: string): string {
  const tables = [...backend.tables.values()];
  const creations = tables.map((table) => {
    const parts = [
      "_run integer not null",
      ...table.$meta.columns.map((c) => `${quoted(c.name)} ${c.getSQLType()}${c.notNull ? " not null" : ""}`),
      "primary key (_run, id)",
      ...rulesOf(table).map(({ name, sql }) => `constraint ${quoted(name)} ${sql}`),
    ];
    return `create unlogged table ${quoted(table.$meta.name)} (${parts.join(", ")})`;
  });
  const keys = tables.flatMap(({ $meta }) =>
    [...$meta.foreignKeys()].map(
      ([field, target]) =>
        `alter table ${quoted($meta.name)} add foreign key (_run, ${quoted(field)}) references ${quoted(target.$meta.name)}`,
    ),
  );
  return [`create schema ${quoted(schema)}`, ...creations, ...keys].join(";\n");
}

/** Takes a run and a JSON array of rows. */
export function insertRows(table: Table): string {
  const name = quoted(table.$meta.name);
  return `insert into ${name} select $1, ${columnsOf(table)} from json_populate_recordset(null::${name}, $2)`;
}

/** Takes a run, an id and the whole row as JSON. */
export function updateRow(table: Table): string {
  const name = quoted(table.$meta.name);
  const columns = columnsOf(table);
  return `update ${name} set (${columns}) = (select ${columns} from json_populate_record(null::${name}, $3)) where _run = $1 and id = $2`;
}

export function deleteRow(table: Table): string {
  return `${deleteRun(table)} and id = $2`;
}

export function deleteRun(table: Table): string {
  return `delete from ${quoted(table.$meta.name)} where _run = $1`;
}

export function vacuum(backend: Backend): string {
  return `vacuum ${[...backend.tables.keys()].map(quoted).join(", ")}`;
}

/** The rows of one run that meet a condition, as JSON. Ties fall in id order, which no other run can affect. */
export function selectRows(query: SQL, table: Table, run: number): { text: string; parameters: Parameter[] } {
  const { sql, params } = dialectOf(table).sqlToQuery(query);
  const name = quoted(table.$meta.name);
  const rows = `select ${columnsOf(table)} from ${name} where _run = $${params.length + 1}`;
  return {
    text: `select row_to_json(${name}) from (${rows}) ${name} ${sql}`,
    parameters: [...(params as Parameter[]), run],
  };
}
