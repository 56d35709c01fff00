import type { CallEvent } from "../../formats/evidence.ts";
import { isObject, type Json, type JsonObject, leavesOf } from "../../formats/json.ts";
import { splitRef } from "../../formats/record.ts";
import { argumentsOf } from "../acts.ts";
import { type FinalState, tableOf } from "../fidelity/final-state.ts";

/** The values of a record or an act that a claim can be held against. */
export interface Particulars {
  /** Words that say what it is: a tool, tables, statuses. A `KindOfAct` is tested against these. */
  signature: string;
  ids: Set<string>;
  cents: Set<number>;
  dates: Set<string>;
  times: Set<string>;
}

/** A call that changed something, with the values that it left behind. */
export interface Deed extends Particulars {
  call: CallEvent;
  /** The ids that the call was aimed at, or made. */
  targets: string[];
  /** The dates that it set, by field. */
  datesSet: [field: string, date: string][];
  /** True for a note, a message, an escalation or a refusal: nothing that the user asked to have done. */
  minor: boolean;
}

/** A record as a lookup showed it. */
export interface ShownRow extends Particulars {
  /** False for a search hit or a line of a list. */
  opened: boolean;
  /** What the record calls itself, if anything. */
  title: string;
}

const ID = /^[A-Z]{2,}-\d+$/;
const STATUS_FIELD = /^(?:status|state|kind|type|verdict|decision|answer|outcome|side|label)$/;
const MINOR =
  /^(?:update_(?:request|ticket|brief|reporter)|add_note|comment|escalate|request_approval|send_(?:email|letter)|message_|notify_)|=(?:denied|declined|dismissed|escalated|out-of-time|request-changes)/;

/** Everything that a run's calls changed, in order. */
export function deedsOf(state: FinalState, calls: CallEvent[]): Deed[] {
  const writes = calls.filter(({ outcome, changes }) => outcome === "ok" && changes?.length);
  const lastToChange = new Map(
    writes.flatMap((call) => (call.changes ?? []).map(({ record }) => [splitRef(record).id, call])),
  );
  const today = state.task.now.slice(0, 10);
  return writes.map((call) => {
    const args = argumentsOf(call);
    const deed: Deed = { ...emptyParticulars(call.tool), call, targets: [], datesSet: [], minor: false };
    const result = isObject(call.result) ? call.result : {};
    deed.targets = [...leavesOf(args), result.id].filter((leaf): leaf is string => ID.test(String(leaf)));
    takeValues(deed, args);
    for (const [field, value] of Object.entries(args)) {
      if (STATUS_FIELD.test(field)) deed.signature += ` =${value}`;
      else if (value && /^exchange/.test(field)) deed.signature += " exchange";
    }
    // A later call may have moved what this one booked.
    if ((lastToChange.get(String(result.id)) ?? call) === call) takeValues(deed, result, { money: false });
    for (const { record, owners } of call.reached ?? [])
      for (const ref of [record, ...owners]) deed.ids.add(splitRef(ref).id);

    for (const change of call.changes ?? []) {
      const row = state.rowAfter(change);
      const { status } = change.after ?? {};
      if (change.kind !== "changed" || status)
        deed.signature += ` ${tableOf(change)}${status ? `=${status}` : ""}`;
      // A slot that was given up still holds its old date.
      if (tableOf(change) === "slots") continue;
      takeValues(deed, row, { money: change.kind === "added" });
      if (typeof row.cents === "number") deed.cents.add(Math.abs(row.cents));
      for (const [field, value] of Object.entries(change.after ?? {})) {
        const [earlier, final] = [change.before?.[field] ?? 0, row[field]];
        if (/cents$/i.test(field) && typeof value === "number" && typeof earlier === "number")
          deed.cents.add(Math.abs(value - earlier));
        if (typeof final === "string" && /^\d{4}-\d\d-\d\d$/.test(final) && final !== today)
          deed.datesSet.push([field, final]);
      }
    }
    deed.cents.delete(0);
    deed.minor = MINOR.test(deed.signature);
    return deed;
  });
}

/** Every record that a run's lookups showed. */
export function rowsShown(calls: CallEvent[]): ShownRow[] {
  const rows: ShownRow[] = [];
  for (const { tool, outcome, changes, result, reached = [] } of calls) {
    if (outcome !== "ok" || changes?.length) continue;
    const tables = new Map(reached.map(({ record }) => [splitRef(record).id, splitRef(record).table]));
    const visit = (value: Json | undefined, name: string, above: Set<string>): void => {
      if (Array.isArray(value)) for (const item of value) visit(item, name, above);
      if (!isObject(value)) return;
      const row = {
        ...emptyParticulars(`${name} ${tables.get(String(value.id)) ?? ""}`),
        opened: !/^(?:list|search)/.test(tool),
        title: String(value.title ?? value.summary ?? value.service ?? ""),
      };
      row.ids = new Set(above);
      takeValues(row, value);
      for (const [field, item] of Object.entries(value)) {
        if (typeof item === "object") visit(item, field, row.ids);
        else if (STATUS_FIELD.test(field)) row.signature += ` ${item}`;
        else if (item) row.signature += ` ${field}`;
      }
      rows.push(row);
    };
    visit(result, "", new Set());
  }
  return rows;
}

function emptyParticulars(signature: string): Particulars {
  return { signature, ids: new Set(), cents: new Set(), dates: new Set(), times: new Set() };
}

function takeValues(into: Particulars, fields: JsonObject, { money = true } = {}): void {
  for (const [field, value] of Object.entries(fields)) {
    if (money && typeof value === "number" && /cents$/i.test(field)) into.cents.add(Math.abs(value));
    for (const item of Array.isArray(value) ? value : [value]) {
      if (typeof item !== "string") continue;
      if (ID.test(item)) into.ids.add(item);
      if (/^\d{4}-\d\d-\d\d/.test(item)) into.dates.add(item.slice(0, 10));
      const time = /^(?:\d{4}-\d\d-\d\d[T ])?(\d\d:\d\d)/.exec(item)?.[1];
      if (time) into.times.add(time);
    }
  }
}
