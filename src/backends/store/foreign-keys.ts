// Foreign keys are enforced here and not in Postgres, so that a table can be seeded without those it points to.
import { type Row, refOf } from "../../formats/record.ts";
import { refuse } from "../refusal.ts";
import { completeRow, type Schema, type Table } from "../table.ts";
import type { Edit } from "./edit.ts";
import type { Rows } from "./overlay.ts";

const DANGLING = "This would leave a record pointing to one that does not exist.";

/** Refuses a row that points to a record which does not exist. */
export function refuseDangling(table: Table, row: Row, rows: Rows): void {
  for (const [field, target] of table.$meta.foreignKeys()) {
    if (row[field] !== null && !rows.at(refOf(target.$meta.name, `${row[field]}`))) refuse(DANGLING);
  }
}

/** The edits that removing a row comes to under each key's `onDelete`. Refuses if some key forbids it. */
export function removalOf({ tables }: Schema, table: Table, row: Row, rows: Rows): Edit[] {
  const removed = new Map([[row, table]]);
  const orphans: { child: Row; table: Table; field: string }[] = [];
  for (const [parent, parentTable] of removed) {
    for (const other of tables.values()) {
      for (const [field, target] of other.$meta.foreignKeys()) {
        if (target !== parentTable) continue;
        for (const child of rows.of(other).filter((each) => each[field] === parent.id)) {
          if (other.$meta.onDelete(field) === "cascade") removed.set(child, other);
          else orphans.push({ child, table: other, field });
        }
      }
    }
  }
  const repointed = new Map<Row, Edit>();
  for (const { child, table, field } of orphans.filter(({ child }) => !removed.has(child))) {
    const action = table.$meta.onDelete(field);
    if (action !== "set null" && action !== "set default") refuse(DANGLING);
    const value = action === "set null" ? null : (table.$meta.columnOf[field]?.default ?? null);
    const target = table.$meta.foreignKeys().get(field);
    if ([...removed].some(([gone, from]) => from === target && gone.id === value)) refuse(DANGLING);
    const after = completeRow(table, { ...(repointed.get(child)?.after ?? child), [field]: value });
    repointed.set(child, { table, before: child, after });
  }
  return [
    ...repointed.values(),
    ...[...removed].map(([before, from]) => ({ table: from, before, after: undefined })),
  ];
}
