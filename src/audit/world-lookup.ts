import { type Json, leavesOf } from "../formats/json.ts";
import { type Row, splitRef, type World } from "../formats/record.ts";

/** A world's rows by id. */
export interface WorldLookup {
  rowOf(record: string): Row | undefined;
  /** The ids of the world's records that stand, as whole strings, anywhere in a value. */
  idsIn(value: Json | undefined): string[];
}

const lookups = new WeakMap<World, WorldLookup>();

/** The look-up for a world, built once however many runs share it. */
export function lookupOf(world: World): WorldLookup {
  const known = lookups.get(world);
  if (known) return known;
  const tables = new Map<string, Map<string, Row>>();
  const ids = new Set<string>();
  for (const [table, rows] of Object.entries(world)) {
    tables.set(table, new Map(rows.map((row) => [row.id, row])));
    for (const row of rows) ids.add(row.id);
  }
  const lookup: WorldLookup = {
    rowOf(record) {
      const { table, id } = splitRef(record);
      return tables.get(table)?.get(id);
    },
    idsIn: (value) => leavesOf(value).filter((leaf): leaf is string => ids.has(leaf as string)),
  };
  lookups.set(world, lookup);
  return lookup;
}
