import { didYouMean } from "../../formats/errors.ts";
import type { Problem } from "../../formats/problems.ts";
import { type Row, refOf, splitRef, type World } from "../../formats/record.ts";
import type { Backend } from "../backend.ts";
import { completeRow, type Table } from "../table.ts";

/** A world's rows by `table:id`, with defaults filled in, and what is wrong with them. */
export interface WorldIndex {
  rows: ReadonlyMap<string, Row>;
  byTable: ReadonlyMap<Table, Row[]>;
  problems: Problem[];
}

const indexes = new WeakMap<World, WorldIndex>();

export function indexWorld(backend: Backend, world: World): WorldIndex {
  const known = indexes.get(world);
  if (known) return known;
  const rows = new Map<string, Row>();
  const byTable = new Map<Table, Row[]>();
  const problems: Problem[] = [];
  for (const [name, given] of Object.entries(world)) {
    const table = backend.tables.get(name);
    if (!table) {
      problems.push({
        path: [name],
        message: `unknown table "${name}".${didYouMean(name, backend.tables.keys())}`,
      });
      continue;
    }
    const complete = given.map((values, at) => {
      const row = completeRow(table, values);
      if (rows.has(refOf(name, row.id)))
        problems.push({ path: [name, at, "id"], message: `${row.id} stands twice.` });
      for (const field in values) {
        if (field in row) continue;
        const message = `unknown field "${field}".${didYouMean(field, Object.keys(row))}`;
        problems.push({ path: [name, at, field], message });
      }
      rows.set(refOf(name, row.id), row);
      return row;
    });
    byTable.set(table, complete);
  }
  for (const [table, complete] of byTable) {
    complete.forEach((row, at) => {
      for (const [field, message] of fieldProblems(table, row, rows)) {
        problems.push({ path: [table.$meta.name, at, field], message });
      }
    });
  }
  const index = { rows, byTable, problems };
  indexes.set(world, index);
  return index;
}

function fieldProblems(table: Table, row: Row, rows: ReadonlyMap<string, Row>): [string, string][] {
  const problems: [string, string][] = [];
  const keys = table.$meta.foreignKeys();
  for (const { name, notNull, dataType, enumValues } of table.$meta.columns) {
    const value = row[name];
    const target = keys.get(name)?.$meta.name;
    if (value === null) {
      if (notNull) problems.push([name, `${row.id} needs a value for "${name}".`]);
    } else if (dataType !== "json" && typeof value !== dataType) {
      problems.push([name, `expected a ${dataType}, but ${row.id} has ${JSON.stringify(value)}.`]);
    } else if (enumValues?.length && !enumValues.includes(value as string)) {
      problems.push([name, `expected one of ${enumValues.join(", ")}, but ${row.id} has "${value}".`]);
    } else if (target && !rows.has(refOf(target, value as string))) {
      problems.push([name, `${row.id} points to ${value}, which is not in ${target}.`]);
    }
  }
  return problems;
}

/** The records that own a row, and those that own them. */
export function ownersOf(backend: Backend, ref: string, rowAt: (ref: string) => Row | undefined): string[] {
  const found = new Set([ref]);
  for (const current of found) {
    const meta = backend.tables.get(splitRef(current).table)?.$meta;
    const row = rowAt(current);
    for (const field of meta?.owners ?? []) {
      const [target, id] = [meta?.foreignKeys().get(field), row?.[field]];
      if (target && typeof id === "string") found.add(refOf(target.$meta.name, id));
    }
  }
  return [...found].slice(1);
}
