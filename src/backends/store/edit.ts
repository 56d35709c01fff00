import { isDeepStrictEqual } from "node:util";
import { type Change, type Row, refOf } from "../../formats/record.ts";
import type { Table } from "../table.ts";

/** One write of one row. A row that is added has no `before`, and one that is removed no `after`. */
export interface Edit {
  table: Table;
  before: Row | undefined;
  after: Row | undefined;
}

export function idOfEdit({ before, after }: Edit): string {
  return ((after ?? before) as Row).id;
}

export function refOfEdit(edit: Edit): string {
  return refOf(edit.table.$meta.name, idOfEdit(edit));
}

/** The edit that takes this one back. */
export function inverseOf({ table, before, after }: Edit): Edit {
  return { table, before: after, after: before };
}

/** The net change of a series of edits, by row and field. */
export function changesOf(edits: readonly Edit[]): Change[] {
  const net = new Map<string, Edit>();
  for (const edit of edits)
    net.set(refOfEdit(edit), { ...(net.get(refOfEdit(edit)) ?? edit), after: edit.after });
  return [...net].flatMap(([record, { before, after }]): Change[] => {
    if (!before) return after ? [{ record, kind: "added", after }] : [];
    if (!after) return [{ record, kind: "removed", before }];
    const fields = Object.keys(after).filter((field) => !isDeepStrictEqual(before[field], after[field]));
    const only = (row: Row) => Object.fromEntries(fields.map((field) => [field, row[field] ?? null]));
    return fields.length > 0 ? [{ record, kind: "changed", before: only(before), after: only(after) }] : [];
  });
}
