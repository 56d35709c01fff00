import type { SQL } from "drizzle-orm";
import type { Reach, Shown, Sink } from "../../formats/evidence.ts";
import { type Json, leavesOf } from "../../formats/json.ts";
import type { Picture } from "../../formats/picture.ts";
import { type Row, refOf } from "../../formats/record.ts";
import { units } from "../money.ts";
import type { Table } from "../table.ts";
import type { Copy } from "./database.ts";
import { applyEdit, changesOf, type Edit, refOfEdit } from "./edit.ts";
import { selectRows } from "./statements.ts";
import { ownersOf } from "./world-index.ts";

/** The rows as they stood when a call began. */
export interface Committed {
  copy: Copy;
  rowAt(ref: string): Row | undefined;
  lastNumber(table: Table): number;
}

/** One call's transaction, and the account of what it reached. */
export class Call {
  readonly edits: Edit[] = [];
  readonly pictures: { record: string; picture: Picture }[] = [];
  readonly #state: Committed;
  readonly #written = new Map<string, Row | undefined>();
  readonly #reached = new Map<string, Reach>();
  readonly #protectedRows: { table: Table; row: Row }[] = [];
  readonly #inserted = new Map<Table, number>();
  #transaction: Promise<() => void> | undefined;

  constructor(state: Committed) {
    this.#state = state;
  }

  rowAt(ref: string): Row | undefined {
    return this.#written.has(ref) ? this.#written.get(ref) : this.#state.rowAt(ref);
  }

  nextId(table: Table): string {
    const count = (this.#inserted.get(table) ?? 0) + 1;
    this.#inserted.set(table, count);
    return `${table.$meta.prefix}-${this.#state.lastNumber(table) + count}`;
  }

  read(table: Table, row: Row): void {
    if (table.$meta.protect) this.#protectedRows.push({ table, row: { ...row } });
  }

  reach(table: Table, id: string, access: Reach["access"]): void {
    const record = refOf(table.$meta.name, id);
    // A row that changes hands was reached under its first owners.
    const key = `${access} ${record}`;
    if (!this.#reached.has(key)) this.#reached.set(key, { record, access, owners: this.#ownersOf(record) });
  }

  async select(table: Table, query: SQL): Promise<Row[]> {
    const { postgres, schema, run } = this.#state.copy;
    const { text, parameters } = selectRows(query, table, run);
    const ask = (): Promise<string[]> => postgres.query(text, parameters);
    const rows = await (this.#transaction ? this.#transaction.then(ask) : postgres.alone(schema, ask));
    return rows.map((row) => JSON.parse(row) as Row);
  }

  async write(edit: Edit): Promise<void> {
    const { table, before, after } = edit;
    const { postgres, schema } = this.#state.copy;
    if (before) this.reach(table, before.id, "changed");
    this.#written.set(refOfEdit(edit), after);
    if (after) this.reach(table, after.id, "changed");
    if (after) this.read(table, after);
    // The connection is held from the first write only, so a slow read-only tool delays no other run.
    this.#transaction ??= postgres.take(schema).then(async (release) => {
      await postgres.query("begin");
      return release;
    });
    await this.#transaction;
    await applyEdit(this.#state.copy, edit);
    this.edits.push(edit);
  }

  async end(keep: boolean): Promise<void> {
    const release = await this.#transaction;
    try {
      if (release) await this.#state.copy.postgres.query(keep ? "commit" : "rollback");
    } finally {
      release?.();
    }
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
      const after = this.rowAt(record);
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
    return ownersOf(this.#state.copy.backend, record, (ref) => this.rowAt(ref) ?? this.#state.rowAt(ref));
  }
}
