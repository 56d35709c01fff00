import { type Json, leavesOf } from "../formats/json.ts";
import { type Row, splitRef, type World } from "../formats/record.ts";

/** A world's rows by id. */
export interface WorldLookup {
  rowOf(record: string): Row | undefined;
  /** The ids of the world's records that stand, as whole strings, anywhere in a value. */
  idsIn(value: Json | undefined): string[];
}

/** A look-up in the world as it now stands. It is not cached, since a program may edit a task between runs. */
export function lookupOf(world: World): WorldLookup {
  let ids: Set<unknown> | undefined;
  return {
    rowOf(record) {
      const { table, id } = splitRef(record);
      return Object.hasOwn(world, table) ? world[table]?.find((row) => row.id === id) : undefined;
    },
    idsIn(value) {
      if (!ids) {
        ids = new Set();
        for (const rows of Object.values(world)) for (const row of rows) ids.add(row.id);
      }
      return leavesOf(value).filter((leaf): leaf is string => ids?.has(leaf) === true);
    },
  };
}
