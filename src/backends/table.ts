import { type BuildColumns, getTableColumns, is, SQL } from "drizzle-orm";
import {
  getTableConfig,
  type PgColumn,
  type PgColumnBuilderBase,
  type PgTable,
  type PgTableWithColumns,
  pgTable,
  text,
  type UpdateDeleteAction,
} from "drizzle-orm/pg-core";
import * as z from "zod";
import type { ValueType } from "../formats/policy.ts";
import type { Row } from "../formats/record.ts";
import { unsupportedIn, warnOfColumn } from "./column-warnings.ts";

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
  /** The prose that the row's `author` wrote, or else its owner. No injection goes there if that is the user. */
  ownWords?: Field[];
  /** Sets of fields in which no two rows may be the same. For one field, `.unique()` on its column does too. */
  unique?: Field[][];
  /** Constraints, each under the words that complete "This breaks the rule that …". */
  checks?: (columns: Columns) => Record<string, SQL>;
}

/** What the store knows of a table, beyond what drizzle does. */
export interface TableMeta extends Omit<TableSpec<string, Row, never>, "unique"> {
  name: string;
  columns: PgColumn[];
  /** By field, in order, with `id` first. A column's own `name` is its name in SQL, which may differ. */
  columnOf: Readonly<Record<string, PgColumn>>;
  unique: { fields: string[]; nullsAreEqual: boolean; rule: string }[];
  /** The table that each foreign key points to. Lazy, since tables may point at each other. */
  foreignKeys(): ReadonlyMap<string, Table>;
  /** What becomes of a row when the record that this foreign key points to is removed. */
  onDelete(field: string): UpdateDeleteAction | undefined;
}

/** A backend's tables, by name. */
export interface Schema {
  tables: ReadonlyMap<string, Table>;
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
  const columns: Record<string, PgColumn> = getTableColumns(table);
  const unique = (spec.unique ?? []).map((fields) => ({ fields: fields as string[], nullsAreEqual: false }));
  for (const [field, column] of Object.entries(columns)) {
    for (const problem of unsupportedIn(field, column)) warnOfColumn(name, field, problem);
    if (column.isUnique)
      unique.push({ fields: [field], nullsAreEqual: column.uniqueType === "not distinct" });
  }
  const keyOf = (field: string) =>
    getTableConfig(table).foreignKeys.find(
      (key) => key.reference().columns[0]?.name === columns[field]?.name,
    );
  let targets: Map<string, Table> | undefined;
  const meta = {
    ...spec,
    name,
    columns: Object.values(columns),
    columnOf: columns,
    unique: unique.map((key) => ({
      ...key,
      rule: `no two ${name} have the same ${key.fields.join(" and ")}`,
    })),
    foreignKeys() {
      targets ??= new Map(
        Object.keys(columns).flatMap((field) => {
          const target = keyOf(field)?.reference().foreignColumns[0];
          if (target && target.name !== "id")
            warnOfColumn(
              name,
              field,
              `references ${target.name}, but a foreign key can only point to an id.`,
            );
          return target ? [[field, target.table as Table]] : [];
        }),
      );
      return targets;
    },
    onDelete: (field: string) => keyOf(field)?.onDelete,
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

/** The row with every field present, in the table's order. A missing field gets its default, as in drizzle. */
export function completeRow(table: Table, values: object): Row {
  const given = values as Record<string, unknown>;
  const row: Record<string, unknown> = {};
  const columns = table.$meta.columnOf;
  for (const field in columns) {
    row[field] = given[field] === undefined ? defaultOf(columns[field] as PgColumn) : given[field];
  }
  return row as Row;
}

function defaultOf(column: PgColumn): unknown {
  const value = column.defaultFn ? column.defaultFn() : (column.default ?? column.onUpdateFn?.());
  return is(value, SQL) ? null : (value ?? null);
}
