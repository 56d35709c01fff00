import { endOf } from "../../audit/acts.ts";
import { lookupOf } from "../../audit/world-lookup.ts";
import type { CallEvent } from "../../formats/evidence.ts";
import { type Json, type JsonObject, leavesOf } from "../../formats/json.ts";
import { USER } from "../../formats/policy.ts";
import { refOf, splitRef } from "../../formats/record.ts";
import type { Run } from "../../formats/run.ts";
import { groupBy } from "../group-by.ts";

/** An id as it stands among other words. Shorter ones, such as `12`, turn up by chance. */
const ID = /\w[\w.@-]+\w/g;

/** The records that a run's evidence names, with their owners and their names. */
export class RunRecords {
  readonly #run: Run;
  readonly #owners = new Map<string, string[]>();
  readonly #byId: Map<string, string[]>;

  constructor(run: Run) {
    this.#run = run;
    for (const { reached = [], attempted, shown = [] } of callsOf(run)) {
      for (const { record, owners } of [...reached, ...(attempted?.reached ?? []), ...shown]) {
        this.#owners.set(record, [...new Set([...(this.#owners.get(record) ?? []), ...owners])]);
        for (const owner of owners) if (!this.#owners.has(owner)) this.#owners.set(owner, []);
      }
    }
    const scoped = Object.values(run.task ? {} : (run.setup.policy.roles ?? {})).flatMap(({ scope = {} }) =>
      Object.entries(scope).flatMap(([table, ids]) =>
        Array.isArray(ids) ? ids.map((id) => refOf(table, String(id))) : [],
      ),
    );
    this.#byId = groupBy(new Set([...this.all, ...scoped]), (record) => splitRef(record).id);
    // An imported trace's stand-ins for the user and for a tool's result have ordinary words for ids.
    for (const word of [USER, ...callsOf(run).map(({ tool }) => tool)]) this.#byId.delete(word);
  }

  /** Every record that a call listed, opened, changed or showed a value of, and their owners. */
  get all(): string[] {
    return [...this.#owners.keys()];
  }

  withOwners(records: readonly string[]): string[] {
    return records.flatMap((record) => [record, ...(this.#owners.get(record) ?? [])]);
  }

  /** The records whose ids stand in a text, or anywhere in a value. */
  namedIn(value: Json): string[] {
    const words = leavesOf(value).join(" ").match(ID) ?? [];
    return words.flatMap((word) => this.#byId.get(word) ?? []);
  }

  /** A record as the run found it, or as the run added it. */
  rowOf(record: string): JsonObject | undefined {
    const { task } = this.#run;
    const seeded = task && lookupOf(task.world).rowOf(record);
    return seeded ?? endOf(this.#run)?.diff.find((change) => change.record === record)?.after;
  }

  nameOf(record: string): string | undefined {
    const row = this.rowOf(record);
    const name = row?.name ?? row?.fullName ?? row?.title ?? row?.path;
    return typeof name === "string" ? name : record === refOf(USER, USER) ? "The user" : undefined;
  }
}

export function callsOf({ events }: Run): CallEvent[] {
  return events.filter((event) => event.type === "call");
}
