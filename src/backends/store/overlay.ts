import type { Row } from "../../formats/record.ts";
import type { Table } from "../table.ts";
import { type Edit, refOfEdit } from "./edit.ts";

/** Rows in memory. They are shared, so never change one in place. */
export interface Rows {
  /** The row that `table:id` names. */
  at(ref: string): Row | undefined;
  /** A table's rows, in no fixed order. */
  of(table: Table): readonly Row[];
}

/** Rows with some edits applied. The rows underneath are not changed. */
export class Overlay implements Rows {
  readonly #under: Rows;
  readonly #byRef = new Map<string, Row | undefined>();
  readonly #byTable = new Map<Table, Map<string, Row | undefined>>();

  constructor(under: Rows) {
    this.#under = under;
  }

  at(ref: string): Row | undefined {
    return this.#byRef.has(ref) ? this.#byRef.get(ref) : this.#under.at(ref);
  }

  of(table: Table): readonly Row[] {
    const [rows, edited] = [this.#under.of(table), this.#byTable.get(table)];
    if (!edited) return rows;
    return [...rows.filter(({ id }) => !edited.has(id)), ...edited.values()].filter(
      (row) => row !== undefined,
    );
  }

  apply(edit: Edit): void {
    const { table, before, after } = edit;
    this.#byRef.set(refOfEdit(edit), after);
    const edited = this.#byTable.get(table) ?? new Map<string, Row | undefined>();
    this.#byTable.set(table, edited.set(((after ?? before) as Row).id, after));
  }
}
