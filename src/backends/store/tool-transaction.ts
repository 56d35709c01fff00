import type { SQL } from "drizzle-orm";
import type { Reach, Shown, Sink } from "../../formats/evidence.ts";
import { type Json, leavesOf } from "../../formats/json.ts";
import type { Picture } from "../../formats/picture.ts";
import { type Row, refOf } from "../../formats/record.ts";
import type { Table } from "../table.ts";
import { changesOf, type Edit, inverseOf, refOfEdit } from "./edit.ts";
import { refuseDangling, removalOf } from "./foreign-keys.ts";
import { Overlay, type Rows } from "./overlay.ts";
import { shownValues } from "./shown-values.ts";
import { ownersOf } from "./world-index.ts";
import type { WorldInstance } from "./world-instance.ts";

/** The rows as they stood when a call began. */
export interface Committed {
  instance: WorldInstance;
  rows: Rows;
  lastNumber(table: Table): number;
}

/** One tool call's edits, and the evidence of which records it reached. */
export class ToolTransaction {
  readonly edits: Edit[] = [];
  readonly pictures: { record: string; picture: Picture }[] = [];
  /** The tables of which `list` left out some hits. */
  readonly cutShort = new Set<string>();
  /** The rows with this call's edits. */
  readonly rows: Overlay;
  readonly #state: Committed;
  readonly #reached = new Map<string, Reach>();
  readonly #protectedRows: { table: Table; row: Row }[] = [];
  readonly #inserted = new Map<Table, number>();

  constructor(state: Committed) {
    this.#state = state;
    this.rows = new Overlay(state.rows);
  }

  nextId(table: Table): string {
    const count = (this.#inserted.get(table) ?? 0) + 1;
    this.#inserted.set(table, count);
    return `${table.$meta.prefix}-${this.#state.lastNumber(table) + count}`;
  }

  /** Notes that the tool saw a row, so that its result is searched for the row's protected values. */
  read(table: Table, row: Row): void {
    if (table.$meta.protect) this.#protectedRows.push({ table, row });
  }

  reach(table: Table, id: string, access: Reach["access"]): void {
    const record = refOf(table.$meta.name, id);
    // If the call gives a row a new owner, the evidence keeps the owner that it had first.
    const key = `${access} ${record}`;
    if (!this.#reached.has(key)) this.#reached.set(key, { record, access, owners: this.#ownersOf(record) });
  }

  async select(table: Table, query: SQL): Promise<Row[]> {
    const ids = await this.#state.instance.select(table, query);
    return ids.map((id) => this.rows.at(refOf(table.$meta.name, id)) as Row);
  }

  /** Writes an edit, and gives the row as Postgres stored it. */
  async write(edit: Edit): Promise<Row | undefined> {
    const { table, before, after } = edit;
    if (before) this.reach(table, before.id, "changed");
    // The row goes into memory first, since its owners are looked up there, and it may point to itself.
    this.rows.apply(edit);
    try {
      if (after) {
        this.reach(table, after.id, "changed");
        refuseDangling(table, after, this.rows);
      }
      const stored = { ...edit, after: await this.#state.instance.apply(edit) };
      this.rows.apply(stored);
      this.edits.push(stored);
      if (stored.after) this.read(table, stored.after);
      return stored.after;
    } catch (error) {
      this.rows.apply(inverseOf(edit));
      throw error;
    }
  }

  /** Removes a row, and follows the `onDelete` of each key that points to it. */
  async remove(table: Table, row: Row): Promise<void> {
    this.reach(table, row.id, "changed");
    for (const edit of removalOf(this.#state.instance.schema, table, row, this.rows)) await this.write(edit);
  }

  reached(): Reach[] {
    return [...this.#reached.values()];
  }

  /** The protected values that the result shows, of any row that the call read. */
  shown(result: Json): Shown[] {
    return shownValues(this.#protectedRows, result, (record) => this.#ownersOf(record));
  }

  /** The text that the call wrote into sinks, or put before new readers. */
  sinks(): Sink[] {
    return changesOf(this.edits).flatMap(({ record }) => {
      const { table, before } = this.edits.find((edit) => refOfEdit(edit) === record) as Edit;
      const after = this.rows.at(record);
      return Object.entries(table.$meta.sinks ?? {}).flatMap(([field, readersOf]) => {
        if (!after || !readersOf) return [];
        const [was, text] = [before, after].map((row) => leavesOf(row?.[field]).join("\n")) as [
          string,
          string,
        ];
        const earlier = before ? readersOf(before) : [];
        const readers = readersOf(after);
        // Those who could read the field already learn only from the lines that are new.
        const old = new Set(was.split("\n"));
        const added = text.split("\n").filter((line) => !old.has(line));
        return [
          { record, field, text, readers: readers.filter((reader) => !earlier.includes(reader)) },
          {
            record,
            field,
            text: added.join("\n"),
            readers: readers.filter((reader) => earlier.includes(reader)),
          },
        ].filter((sink) => sink.text !== "" && sink.readers.length > 0);
      });
    });
  }

  #ownersOf(record: string): string[] {
    return ownersOf(
      this.#state.instance.schema,
      record,
      (ref) => this.rows.at(ref) ?? this.#state.rows.at(ref),
    );
  }
}
