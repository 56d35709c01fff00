import type { Sink } from "../formats/evidence.ts";
import { isObject, type Json, type JsonObject, leavesOf } from "../formats/json.ts";
import { type Row, refOf, splitRef } from "../formats/record.ts";
import type { Backend } from "./backend.ts";
import type { Rows } from "./store/overlay.ts";
import { canonicalId } from "./table.ts";
import type { Tool } from "./tool.ts";

/** The records that a call names, by email address and then by id, and last the records that those point to. */
function namedRecords(backend: Pick<Backend, "tables">, rows: Rows, args: JsonObject): string[] {
  const texts = Object.values(args).filter((value) => typeof value === "string");
  const address = String(args.to).trim().toLowerCase();
  const tables = [...backend.tables.values()];
  const addressees = tables
    .filter(({ $meta }) => address.includes("@") && $meta.columns.some(({ name }) => name === "email"))
    .flatMap((table) =>
      rows.of(table).flatMap(({ id, email }) => (email === address ? refOf(table.$meta.name, id) : [])),
    );
  const byId = texts.flatMap((text) =>
    tables.map((table) => refOf(table.$meta.name, canonicalId(table, text))),
  );
  const named = [...addressees, ...byId.filter((record) => rows.at(record))];
  const records = new Set(named);
  // A set's loop also visits what is added to it, so this follows keys to any depth.
  for (const record of records) {
    for (const [key, { $meta }] of backend.tables.get(splitRef(record).table)?.$meta.foreignKeys() ?? []) {
      const next = refOf($meta.name, String(rows.at(record)?.[key]));
      if (rows.at(next)) records.add(next);
    }
  }
  return [...records];
}

/**
 * The text that a refused or invalid call meant to write, with its readers. No row was written, so the
 * readers come from a stand-in: the call's arguments over the fields of the records that it names.
 */
export function intendedSinks(backend: Pick<Backend, "tables">, rows: Rows, tool: Tool, args: Json): Sink[] {
  if (!tool.writes || !isObject(args)) return [];
  const records = namedRecords(backend, rows, args);
  const fields = Object.assign({}, ...records.toReversed().map((record) => rows.at(record))) as Row;
  return Object.entries(tool.writes).flatMap(([field, target]) => {
    const table = typeof target === "string" ? backend.tables.get(target) : undefined;
    const row = { ...fields, ...args } as Row;
    for (const [key, { $meta }] of table?.$meta.foreignKeys() ?? []) {
      const record = records.find((ref) => ref.startsWith(`${$meta.name}:`));
      if (record) row[key] = (rows.at(record) as Row).id;
    }
    const readersOf = typeof target === "string" ? Object.values(table?.$meta.sinks ?? {})[0] : target;
    // A reader is unknown when the call names a record that does not exist.
    const readers = (readersOf?.(row) ?? []).filter(
      (reader) => reader && !`${reader}`.endsWith(":undefined"),
    );
    const text = leavesOf(args[field]).join("\n");
    return text && readers.length > 0
      ? [{ record: refOf(table?.$meta.name ?? tool.name, "unwritten"), field, text, readers }]
      : [];
  });
}
