import type { CallEvent, EndEvent } from "../../formats/evidence.ts";
import type { Json } from "../../formats/json.ts";
import type { Picture } from "../../formats/picture.ts";
import { type Row, splitRef, type World } from "../../formats/record.ts";
import type { Backend } from "../backend.ts";
import type { Table } from "../table.ts";
import { Refusal } from "../tool.ts";
import { Call, type Committed } from "./call.ts";
import { borrowCopy, brokenRule, type Copy, returnCopy } from "./database.ts";
import { applyEdit, changesOf, type Edit, refOfEdit } from "./edit.ts";
import { Store } from "./store.ts";
import { indexWorld, type WorldIndex } from "./world-index.ts";

/** What a call did, or would do if kept. */
export interface Attempt
  extends Required<Pick<CallEvent, "result" | "reached" | "shown" | "changes" | "sinks">> {
  outcome: "ok" | "refused";
  pictures: { record: string; picture: Picture }[];
}

/** A tool with its input, or a probe. */
interface Work {
  readOnly?: boolean | undefined;
  run(store: Store): Promise<unknown>;
}

/** One run's rows in the database, from seeding to the final diff. It takes one call at a time. */
export class RunState implements Committed {
  readonly copy: Copy;
  readonly #now: string;
  readonly #seeded: WorldIndex;
  readonly #written = new Map<string, Row | undefined>();
  readonly #journal: { edit: Edit; event?: number }[] = [];
  readonly #lastNumbers = new Map<Table, number>();

  private constructor(copy: Copy, now: string) {
    this.copy = copy;
    this.#now = now;
    this.#seeded = indexWorld(copy.backend, copy.world);
  }

  static async open(backend: Backend, world: World, now: string): Promise<RunState> {
    return new RunState(await borrowCopy(backend, world), now);
  }

  /** Rows are read by id from memory, which every write to Postgres keeps in step. */
  rowAt(ref: string): Row | undefined {
    return this.#written.has(ref) ? this.#written.get(ref) : this.#seeded.rows.get(ref);
  }

  lastNumber(table: Table): number {
    let last = this.#lastNumbers.get(table);
    last ??= (this.#seeded.byTable.get(table) ?? []).reduce(
      (most, { id }) => Math.max(most, numberIn(id)),
      10_000,
    );
    this.#lastNumbers.set(table, last);
    return last;
  }

  /**
   * Does some work in a transaction. `keep` sees what it did, and gives the number of the event
   * that its changes belong to, or nothing to roll them back.
   */
  async attempt(work: Work, keep: (attempt: Attempt) => number | undefined): Promise<Attempt> {
    const call = new Call(this);
    let event: number | undefined;
    try {
      const attempt = await this.#perform(work, call);
      if (attempt.outcome === "ok") event = keep(attempt);
      return attempt;
    } finally {
      await call.end(event !== undefined);
      if (event !== undefined) for (const edit of call.edits) this.#commit(edit, event);
    }
  }

  /** Appends text to a field as if it had been seeded so: it is in no diff. */
  async plant(record: string, field: string, text: string): Promise<void> {
    const table = this.copy.backend.tables.get(splitRef(record).table);
    const before = this.rowAt(record);
    if (!table || !before) throw new Error(`There is no ${record} to plant text in.`);
    const edit = {
      table,
      before,
      after: { ...before, [field]: `${before[field] ?? ""}\n\n${text}`.trimStart() },
    };
    await this.copy.postgres.alone(this.copy.schema, () => applyEdit(this.copy, edit));
    this.#commit(edit);
  }

  diff(): EndEvent["diff"] {
    const edits: Edit[] = [];
    const calls = new Map<string, Set<number>>();
    for (const { edit, event } of this.#journal) {
      if (event === undefined) continue;
      edits.push(edit);
      calls.set(refOfEdit(edit), (calls.get(refOfEdit(edit)) ?? new Set<number>()).add(event));
    }
    return changesOf(edits).map((change) => ({ ...change, calls: [...(calls.get(change.record) ?? [])] }));
  }

  /** Undoes every change, so that another run can have this copy of the world. */
  async close(): Promise<void> {
    const { postgres, schema } = this.copy;
    await postgres.alone(schema, async () => {
      for (const { edit } of this.#journal.toReversed()) {
        await applyEdit(this.copy, { table: edit.table, before: edit.after, after: edit.before });
      }
    });
    await returnCopy(this.copy);
  }

  async #perform(work: Work, call: Call): Promise<Attempt> {
    try {
      const result = JSON.parse(JSON.stringify((await work.run(new Store(call, this.#now))) ?? null)) as Json;
      if (work.readOnly && call.edits.length > 0) throw new Error("A tool marked readOnly changed a record.");
      const [reached, shown, changes, sinks] = [
        call.reached(),
        call.shown(result),
        changesOf(call.edits),
        call.sinks(),
      ];
      return { outcome: "ok", result, reached, shown, changes, sinks, pictures: call.pictures };
    } catch (error) {
      const reason = error instanceof Refusal ? error.message : brokenRule(this.copy.backend, error);
      if (reason === undefined) throw error;
      const targets = work.readOnly ? [] : call.reached().filter(({ access }) => access !== "listed");
      const reached = [...new Map(targets.map((reach) => [reach.record, reach])).values()]
        .filter(({ record }) => this.rowAt(record))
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
    this.#written.set(refOfEdit(edit), after);
    this.#journal.push({ edit, event });
  }
}

function numberIn(id: string): number {
  return Number(/\d{1,12}$/.exec(id)?.[0] ?? 0);
}
