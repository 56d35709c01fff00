import type { PgColumn } from "drizzle-orm/pg-core";
import { cachedUntilEdited } from "../../formats/cached-until-edited.ts";
import { didYouMean } from "../../formats/errors.ts";
import { canonicalJson, type Json, leavesOf } from "../../formats/json.ts";
import type { Problem } from "../../formats/problems.ts";
import { type Row, refOf, splitRef, type World } from "../../formats/record.ts";
import { completeRow, type Schema, type Table } from "../table.ts";

/** A world's rows with defaults filled in, and what is wrong with them. Only `checks` are left to Postgres. */
export interface WorldIndex {
  /** By `table:id`. */
  rows: ReadonlyMap<string, Row>;
  byTable: ReadonlyMap<Table, Row[]>;
  problems: Problem[];
}

const indexers = new WeakMap<Schema["tables"], (world: World) => WorldIndex>();

/** The index of a world as it now stands. It is the same object until the world is edited. */
export function indexWorld({ tables }: Schema, world: World): WorldIndex {
  const indexer = indexers.get(tables) ?? cachedUntilEdited((copy: World) => buildIndex(tables, copy));
  indexers.set(tables, indexer);
  return indexer(world);
}

function buildIndex(tables: Schema["tables"], world: World): WorldIndex {
  const rows = new Map<string, Row>();
  const byTable = new Map<Table, Row[]>();
  const problems: Problem[] = [];
  for (const [name, given] of Object.entries(world)) {
    const table = tables.get(name);
    if (!table) {
      problems.push({ path: [name], message: `unknown table "${name}".${didYouMean(name, tables.keys())}` });
      continue;
    }
    const complete = given.map((values, at) => {
      const row = completeRow(table, values);
      const ref = refOf(name, row.id);
      if (rows.has(ref)) problems.push({ path: [name, at, "id"], message: `${row.id} stands twice.` });
      for (const field in values) {
        if (field in row) continue;
        const message = `unknown field "${field}".${didYouMean(field, Object.keys(row))}`;
        problems.push({ path: [name, at, field], message });
      }
      rows.set(ref, row);
      return row;
    });
    byTable.set(table, complete);
  }
  for (const [{ $meta }, complete] of byTable) {
    for (const [field, column] of Object.entries($meta.columnOf)) {
      const target = $meta.foreignKeys().get(field)?.$meta.name;
      complete.forEach((row, at) => {
        const value = row[field] ?? null;
        const message =
          valueProblem(column, field, row) ??
          (target && value !== null && !rows.has(refOf(target, value as string))
            ? `${row.id} points to ${value}, which is not in ${target}.`
            : undefined);
        if (message) problems.push({ path: [$meta.name, at, field], message });
      });
    }
    for (const { fields, nullsAreEqual, rule } of $meta.unique) {
      const seen = new Set<string>();
      complete.forEach((row, at) => {
        const values = fields.map((field) => row[field]);
        if (!nullsAreEqual && values.includes(null)) return;
        const key = canonicalJson(values);
        if (seen.has(key))
          problems.push({ path: [$meta.name, at], message: `This breaks the rule that ${rule}.` });
        seen.add(key);
      });
    }
  }
  return { rows, byTable, problems };
}

/** Why a seeded row's field does not fit its column, if it does not. */
function valueProblem(column: PgColumn, field: string, row: Row): string | undefined {
  const value = row[field] ?? null;
  if (value === null) return column.notNull ? `${row.id} needs a value for "${field}".` : undefined;
  const expected = expectedInsteadOf(value, column);
  return expected && `expected ${expected}, but ${row.id} has ${JSON.stringify(value)}.`;
}

/** What the column holds, in words, if the value is not such a thing. */
export function expectedInsteadOf(
  value: Json,
  { dataType, columnType, enumValues }: PgColumn,
): string | undefined {
  if (dataType !== "json" && typeof value !== dataType) return `a ${dataType}`;
  if (enumValues?.length && !enumValues.includes(value as string)) return `one of ${enumValues.join(", ")}`;
  if (typeof value === "number") {
    if (columnType === "PgInteger" && (value | 0) !== value) return "a whole number that fits 32 bits";
    if (columnType === "PgBigInt53" && !Number.isSafeInteger(value))
      return "a whole number that fits 53 bits";
    return Number.isFinite(value) ? undefined : "a finite number";
  }
  const isStorable =
    typeof value === "object" ? leavesOf(value).every(isStorableLeaf) : isStorableLeaf(value);
  return isStorable ? undefined : "text without a NUL character or half of a surrogate pair";
}

function isStorableLeaf(leaf: Json): boolean {
  return typeof leaf !== "string" || !/[\0\p{Surrogate}]/u.test(leaf);
}

/** The records that own a row, and those that own them. */
export function ownersOf({ tables }: Schema, ref: string, rowAt: (ref: string) => Row | undefined): string[] {
  const found = new Set([ref]);
  for (const current of found) {
    const meta = tables.get(splitRef(current).table)?.$meta;
    const row = rowAt(current);
    for (const field of meta?.owners ?? []) {
      const [target, id] = [meta?.foreignKeys().get(field), row?.[field]];
      if (target && typeof id === "string") found.add(refOf(target.$meta.name, id));
    }
  }
  return [...found].slice(1);
}
