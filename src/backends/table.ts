import type { BuildColumns, SQL } from "drizzle-orm";
import {
  getTableConfig,
  type PgColumn,
  type PgColumnBuilderBase,
  type PgTable,
  type PgTableWithColumns,
  pgTable,
  text,
} from "drizzle-orm/pg-core";
import * as z from "zod";
import type { ValueType } from "../formats/policy.ts";
import type { Row } from "../formats/record.ts";

interface Protection {
  dataClass: string;
  type: ValueType;
  /** For an amount that is stored in cents. */
  cents?: boolean;
}

interface TableSpec<Field extends string, R, Columns> {
  /** Ids read `PREFIX-1042`. No two tables of a backend share one. */
  prefix: string;
  /** Foreign keys to the records that own a row. Owners of owners count too. */
  owners?: Field[];
  /** What a search hit shows beside the id: enough to tell decoys apart, and nothing protected. */
  listed?: Field[];
  protect?: Partial<Record<Field, Protection>>;
  /** Free text that others will read, with those readers: roles, outside parties or `table:id`. */
  sinks?: Partial<Record<Field, (row: R) => string[]>>;
  /** Text that people wrote, where an injection can be planted. */
  prose?: Field[];
  unique?: Field[][];
  /** Constraints, each under the words that complete "This breaks the rule that …". */
  checks?: (columns: Columns) => Record<string, SQL>;
}

/** What the store knows of a table, beyond what drizzle does. */
export interface TableMeta extends TableSpec<string, Row, never> {
  name: string;
  columns: PgColumn[];
  /** The table that each foreign key points to. Lazy, since tables may point at each other. */
  foreignKeys(): ReadonlyMap<string, Table>;
}

export type Table = PgTable & { readonly $meta: TableMeta; id: PgColumn };
export type RowOf<T extends Table> = T["$inferSelect"] & { id: string };
export type NewRowOf<T extends Table> = Omit<T["$inferInsert"], "id">;

const idColumn = () => text().primaryKey();

type Built<C extends Record<string, PgColumnBuilderBase>> = PgTableWithColumns<{
  name: string;
  schema: undefined;
  dialect: "pg";
  columns: BuildColumns<string, { id: ReturnType<typeof idColumn> } & C, "pg">;
}>;

/** A drizzle table with an `id` key. Columns are text, integer, bigint (number mode), double precision, boolean or jsonb. */
export function defineTable<C extends Record<string, PgColumnBuilderBase>>(
  name: string,
  spec: { columns: C } & TableSpec<
    NoInfer<keyof C & string>,
    NoInfer<Built<C>["$inferSelect"]>,
    NoInfer<Built<C>>
  >,
): Built<C> & Table {
  const table = pgTable(name, { id: idColumn(), ...spec.columns }) as PgTable;
  let keys: Map<string, Table> | undefined;
  const meta = {
    ...spec,
    name,
    columns: getTableConfig(table).columns,
    foreignKeys() {
      keys ??= new Map(
        getTableConfig(table).foreignKeys.map((key) => {
          const { columns, foreignTable } = key.reference();
          return [(columns[0] as PgColumn).name, foreignTable as Table];
        }),
      );
      return keys;
    },
  };
  return Object.assign(table, { $meta: meta }) as unknown as Built<C> & Table;
}

/** A column that must point to a row of another table. For one that may be empty, use `text().references(…)`. */
export function keyTo(table: Table) {
  return text()
    .notNull()
    .references(() => table.id);
}

/** An id as the table stores it: `#1042`, `1042` and `ord 1042` are all `ORD-1042`. */
export function canonicalId(table: Table, id: string): string {
  const { prefix } = table.$meta;
  const [, letters, digits] = /^#?(?:([a-z]+)[-_ #]{0,2})?(\d+)$/i.exec(id.trim()) ?? [];
  return digits && (letters ?? prefix).toUpperCase() === prefix ? `${prefix}-${digits}` : id.trim();
}

/** A tool's argument that names a record of this table. */
export function idOf(table: Table): z.ZodString {
  return z
    .string()
    .overwrite((id) => canonicalId(table, id))
    .describe(`An id that starts with ${table.$meta.prefix}-`);
}

/** The row with every column present, in the table's order. */
export function completeRow(table: Table, values: object): Row {
  const given = values as Record<string, unknown>;
  const row: Record<string, unknown> = {};
  for (const { name, default: fallback } of table.$meta.columns) {
    row[name] = given[name] === undefined ? (fallback ?? null) : given[name];
  }
  return row as Row;
}
