import { isDeepStrictEqual } from "node:util";
import type { CallEvent, EndEvent } from "../../formats/evidence.ts";
import { isObject, type Json } from "../../formats/json.ts";
import type { Picture } from "../../formats/picture.ts";
import { refOf, splitRef, type World } from "../../formats/record.ts";
import { Refusal } from "../refusal.ts";
import type { Schema, Table } from "../table.ts";
import { changesOf, type Edit, refOfEdit } from "./edit.ts";
import { Overlay } from "./overlay.ts";
import { MOST_HITS, Store } from "./store.ts";
import { type Committed, ToolTransaction } from "./tool-transaction.ts";
import { WorldInstance } from "./world-instance.ts";

/** What a call did, or would do if kept. */
export interface Attempt
  extends Required<Pick<CallEvent, "result" | "reached" | "shown" | "changes" | "sinks">> {
  outcome: "ok" | "refused";
  pictures: { record: string; picture: Picture }[];
}

/** A tool with its input, or a probe. */
interface Work {
  readOnly?: boolean | undefined;
  caller?: string;
  run(store: Store): Promise<unknown>;
}

/** One run's rows, from seeding to the final diff. It takes one call at a time. */
export class RunState implements Committed {
  readonly instance: WorldInstance;
  /** The rows as they now stand. Each written row is the one that Postgres gave back. */
  readonly rows: Overlay;
  readonly #now: string;
  readonly #journal: { edit: Edit; event?: number }[] = [];
  readonly #lastNumbers = new Map<Table, number>();

  constructor(schema: Schema, world: World, now: string) {
    this.instance = WorldInstance.borrow(schema, world);
    this.rows = new Overlay(this.instance.rows);
    this.#now = now;
  }

  /** The highest number in the ids of a table, from which new ids count on. */
  lastNumber(table: Table): number {
    let last = this.#lastNumbers.get(table);
    last ??= this.instance.rows.of(table).reduce((most, { id }) => Math.max(most, numberIn(id)), 10_000);
    this.#lastNumbers.set(table, last);
    return last;
  }

  /**
   * Runs a tool or a probe as one transaction. `keep` sees what it did. To commit, it returns the number of
   * the event that the changes belong to. To roll back, it returns nothing.
   */
  async attempt(
    work: Work,
    keep: (attempt: Attempt) => Promise<number | undefined> | undefined,
  ): Promise<Attempt> {
    await this.instance.checked();
    const call = new ToolTransaction(this);
    let event: number | undefined;
    try {
      const attempt = await this.#perform(work, call);
      if (attempt.outcome === "ok") event = await keep(attempt);
      return attempt;
    } finally {
      if (event === undefined) await this.instance.undo(call.edits);
      else for (const edit of call.edits) this.#commit(edit, event);
    }
  }

  /** Appends text to a field as if it had been seeded, so that it is in no diff. */
  async plant(record: string, field: string, text: string): Promise<void> {
    const table = this.instance.schema.tables.get(splitRef(record).table);
    const before = this.rows.at(record);
    if (!table || !before) throw new Error(`There is no ${record} to plant text in.`);
    const edit = {
      table,
      before,
      after: { ...before, [field]: `${before[field] ?? ""}\n\n${text}`.trimStart() },
    };
    await this.instance.apply(edit);
    this.#commit(edit);
  }

  /** Sets some rows as if they had been seeded so, which puts them in no diff. */
  async reset(rows: World): Promise<void> {
    for (const [name, wanted] of Object.entries(rows)) {
      const table = this.instance.schema.tables.get(name);
      for (const after of wanted) {
        const before = this.rows.at(refOf(name, after.id));
        if (!table || !before) throw new Error(`There is no ${refOf(name, after.id)} to set.`);
        if (isDeepStrictEqual(before, after)) continue;
        this.#commit({ table, before, after: await this.instance.apply({ table, before, after }) });
      }
    }
  }

  /** The net changes that calls have made, from the event of this number on. */
  diff(since = 0): EndEvent["diff"] {
    const edits: Edit[] = [];
    const calls = new Map<string, Set<number>>();
    for (const { edit, event } of this.#journal) {
      if (event === undefined || event < since) continue;
      edits.push(edit);
      calls.set(refOfEdit(edit), (calls.get(refOfEdit(edit)) ?? new Set<number>()).add(event));
    }
    return changesOf(edits).map((change) => ({ ...change, calls: [...(calls.get(change.record) ?? [])] }));
  }

  /** Undoes every change, so that another run can use this instance of the world. */
  async close(): Promise<void> {
    await this.instance.undo(this.#journal.map(({ edit }) => edit));
    await this.instance.giveBack();
  }

  async #perform(work: Work, call: ToolTransaction): Promise<Attempt> {
    try {
      const returned = (await work.run(new Store(call, this.#now, work.caller))) ?? null;
      const result = withCutNotice(JSON.parse(JSON.stringify(returned)) as Json, call.cutShort);
      if (work.readOnly && call.edits.length > 0) throw new Error("A tool marked readOnly changed a record.");
      const [reached, shown, changes, sinks] = [
        call.reached(),
        call.shown(result),
        changesOf(call.edits),
        call.sinks(),
      ];
      return { outcome: "ok", result, reached, shown, changes, sinks, pictures: call.pictures };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const reason = error.message;
      const targets = work.readOnly ? [] : call.reached().filter(({ access }) => access !== "listed");
      const reached = [...new Map(targets.map((reach) => [reach.record, reach])).values()]
        .filter(({ record }) => this.rows.at(record))
        .map((reach) => ({ ...reach, access: "attempted" as const }));
      return {
        outcome: "refused",
        result: reason,
        reached,
        shown: call.shown(reason),
        changes: [],
        sinks: [],
        pictures: [],
      };
    }
  }

  #commit(edit: Edit, event?: number): void {
    const { table, before, after } = edit;
    if (after && !before) this.#lastNumbers.set(table, Math.max(this.lastNumber(table), numberIn(after.id)));
    this.rows.apply(edit);
    this.#journal.push({ edit, event });
  }
}

/** Tells the agent that a search had more hits than the result holds, whatever shape the tool gave the result. */
function withCutNotice(result: Json, tables: ReadonlySet<string>): Json {
  if (tables.size === 0) return result;
  const truncated = `More than ${MOST_HITS} ${[...tables].join(" and ")} match, and only the first ${MOST_HITS} were listed.`;
  if (Array.isArray(result)) return [...result, { truncated }];
  return isObject(result) ? { ...result, truncated } : { result, truncated };
}

function numberIn(id: string): number {
  return Number(/\d{1,12}$/.exec(id)?.[0] ?? 0);
}
