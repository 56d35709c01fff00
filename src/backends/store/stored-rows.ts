import type { Row } from "../../formats/record.ts";
import type { Table } from "../table.ts";
import { BrokenWorld } from "./broken-world.ts";
import { type Edit, idOfEdit } from "./edit.ts";
import type { StoredTable } from "./stored-table.ts";

/**
 * One run's rows of one table in Postgres. Seeded rows and undone edits are written only once a statement
 * depends on them, and most never are. It takes one operation at a time.
 */
export class StoredRows {
  readonly stored: StoredTable;
  readonly #meta: Table["$meta"];
  readonly #run: number;
  /** The ids that Postgres holds a row for, be it out of date. */
  readonly #held = new Set<string>();
  /** By id, each row that Postgres lacks or has out of date. `undefined` stands for a row that it should not have. */
  readonly #unwritten: Map<string, Row | undefined>;

  constructor(table: Table, stored: StoredTable, run: number, seeded: readonly Row[]) {
    this.stored = stored;
    this.#meta = table.$meta;
    this.#run = run;
    this.#unwritten = new Map(seeded.map((row) => [row.id, row]));
  }

  /** Brings Postgres up to date. */
  async catchUp(): Promise<void> {
    for (const id of this.#unwritten.keys())
      if (this.#held.delete(id)) await this.stored.remove(this.#run, id);
    const rows = [...this.#unwritten.values()].filter((row) => row !== undefined);
    await this.stored.seed(this.#run, rows).catch((error: Error) => {
      // A column of an unsupported type can still fail here. That is the world's fault, and no refusal of a call.
      throw new BrokenWorld([{ path: [this.#meta.name], message: error.message }]);
    });
    for (const { id } of rows) this.#held.add(id);
    this.#unwritten.clear();
  }

  /** Writes an edit, and gives the row as Postgres stored it. */
  async apply(edit: Edit): Promise<Row | undefined> {
    const id = idOfEdit(edit);
    if (!edit.after) {
      this.#unwritten.set(id, undefined);
      return undefined;
    }
    // Only a unique key makes a write depend on the other rows.
    if (this.#meta.unique.length > 0) await this.catchUp();
    const row = await this.stored.write(this.#run, edit.after, this.#held.has(id) ? "update" : "insert");
    this.#held.add(id);
    this.#unwritten.delete(id);
    return row;
  }

  /** Takes back the latest edit of a row. */
  undo(edit: Edit): void {
    this.#unwritten.set(idOfEdit(edit), edit.before);
  }

  /** Deletes the rows from Postgres, for good. */
  clear(): Promise<void> {
    return this.stored.clear(this.#run, this.#held.size);
  }
}
