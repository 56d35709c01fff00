import type { SQL } from "drizzle-orm";
import type { Reach, Shown, Sink } from "../../formats/evidence.ts";
import { type Json, leavesOf } from "../../formats/json.ts";
import type { Picture } from "../../formats/picture.ts";
import { type Row, refOf } from "../../formats/record.ts";
import { units } from "../money.ts";
import type { Table } from "../table.ts";
import { refuse } from "../tool.ts";
import { changesOf, type Edit, inverseOf, refOfEdit } from "./edit.ts";
import { Overlay, type Rows } from "./overlay.ts";
import { ownersOf } from "./world-index.ts";
import type { WorldInstance } from "./world-instance.ts";

/** The rows as they stood when a call began. */
export interface Committed {
  copy: WorldInstance;
  rows: Rows;
  lastNumber(table: Table): number;
}

/** One call's edits, and the account of what it reached. */
export class ToolTransaction {
  readonly edits: Edit[] = [];
  readonly pictures: { record: string; picture: Picture }[] = [];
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

  read(table: Table, row: Row): void {
    if (table.$meta.protect) this.#protectedRows.push({ table, row });
  }

  reach(table: Table, id: string, access: Reach["access"]): void {
    const record = refOf(table.$meta.name, id);
    // A row that changes hands was reached under its first owners.
    const key = `${access} ${record}`;
    if (!this.#reached.has(key)) this.#reached.set(key, { record, access, owners: this.#ownersOf(record) });
  }

  async select(table: Table, query: SQL): Promise<Row[]> {
    const ids = await this.#state.copy.select(table, query);
    return ids.map((id) => this.rows.at(refOf(table.$meta.name, id)) as Row);
  }

  async write(edit: Edit): Promise<void> {
    const { table, before, after } = edit;
    if (before) this.reach(table, before.id, "changed");
    this.rows.apply(edit);
    try {
      if (after) this.reach(table, after.id, "changed");
      if (after) this.read(table, after);
      if (this.#dangles(edit)) refuse("This would leave a record pointing to one that does not exist.");
      await this.#state.copy.apply(edit);
    } catch (error) {
      this.rows.apply(inverseOf(edit));
      throw error;
    }
    this.edits.push(edit);
  }

  reached(): Reach[] {
    return [...this.#reached.values()];
  }

  /** The protected values, of all the rows that the call read in any way, that its result holds. */
  shown(result: Json): Shown[] {
    if (this.#protectedRows.length === 0) return [];
    const leaves = new Set(leavesOf(result));
    const text = [...leaves].filter((leaf) => typeof leaf === "string").join("\n");
    const shown = new Map<string, Shown>();
    for (const { table, row } of this.#protectedRows) {
      const record = refOf(table.$meta.name, row.id);
      for (const [field, protection] of Object.entries(table.$meta.protect ?? {})) {
        for (const held of leavesOf(row[field])) {
          const present =
            typeof held === "string" ? held !== "" && text.includes(held) : held !== 0 && leaves.has(held);
          if (!protection || !present) continue;
          const { dataClass, type, cents } = protection;
          const spelled = cents
            ? { value: units(Number(held)), stored: String(held) }
            : { value: String(held) };
          const owners = [record, ...this.#ownersOf(record)];
          shown.set(`${record} ${field} ${held}`, { dataClass, type, ...spelled, record, field, owners });
        }
      }
    }
    return [...shown.values()];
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

  /** Foreign keys are held here and not in Postgres, so that a table can be seeded without those it points to. */
  #dangles({ table, before, after }: Edit): boolean {
    if (after) {
      return [...table.$meta.foreignKeys()].some(
        ([field, target]) =>
          after[field] !== null && !this.rows.at(refOf(target.$meta.name, `${after[field]}`)),
      );
    }
    return [...this.#state.copy.backend.tables.values()].some((other) =>
      [...other.$meta.foreignKeys()].some(
        ([field, target]) => target === table && this.rows.of(other).some((row) => row[field] === before?.id),
      ),
    );
  }

  #ownersOf(record: string): string[] {
    return ownersOf(this.#state.copy.backend, record, (ref) => this.rows.at(ref) ?? this.#state.rows.at(ref));
  }
}
