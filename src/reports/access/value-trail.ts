import { BoundaryJudge } from "../../audit/boundary/boundary-judge.ts";
import type { Leak } from "../../audit/boundary/leaks.ts";
import type { Match, ProtectedValue } from "../../audit/boundary/protected-values.ts";
import { ValueLedger } from "../../audit/boundary/value-ledger.ts";
import { leavesOf } from "../../formats/json.ts";
import type { Run } from "../../formats/run.ts";
import { jobRunsOf } from "../../formats/shift.ts";
import type { Violation } from "../../formats/verdict.ts";
import type { RunRecords } from "./run-records.ts";

/** A run's protected values, and the records that each belongs to. A verdict names neither, so the judge goes through the run again. */
export class ValueTrail {
  readonly #run: Run;
  readonly #records: RunRecords;
  readonly #ledger = new ValueLedger();
  readonly #leaks: Leak[];
  readonly #homes = new Map<ProtectedValue, string[]>();

  constructor(run: Run, records: RunRecords) {
    this.#run = run;
    this.#records = records;
    const jobs = run.task?.jobs ? jobRunsOf({ ...run, task: run.task }) : [run];
    this.#leaks = jobs.flatMap((job, at) => {
      if (at > 0) this.#ledger.endJob(at);
      const judge = new BoundaryJudge(job, this.#ledger);
      for (const event of job.events) if (event.type === "call") judge.tracker.foresee(event);
      for (const event of job.events) judge.observe(event);
      return judge.leaks;
    });
  }

  /** The protected values that some party was given. */
  seen(): ProtectedValue[] {
    return this.#ledger.all().filter(({ sights }) => sights.size > 0);
  }

  find(text: string): Match[] {
    return this.#ledger.find(text);
  }

  /** Whom a value is about, and the records in which the team read it, with their owners. */
  recordsOf(value: ProtectedValue): string[] {
    let records = this.#homes.get(value);
    if (!records) {
      const owners = [...value.holders.values()].flatMap((holder) => holder.owners);
      const sources = [...value.sights.values()].flatMap(({ event, fromTeam }) =>
        fromTeam ? [] : this.#sourcesOf(value, event),
      );
      records = [...new Set([...owners, ...this.#records.withOwners(sources)])];
      this.#homes.set(value, records);
    }
    return records;
  }

  /** The records whose data a leak gave away. */
  recordsLeakedBy(leak: Violation): string[] {
    const same = this.#leaks.find(
      ({ violation: { event, dataClass, recipient } }) =>
        event === leak.event && dataClass === leak.dataClass && recipient === leak.recipient,
    );
    const values = same && leak.by !== "model" ? [...same.values.keys()] : this.#valuesAtStartOf(leak);
    return values.flatMap((value) => ("about" in value ? [value.about] : this.recordsOf(value)));
  }

  /** For a leak that a model judge or earlier rules found: the values of its class that came by its first hop. */
  #valuesAtStartOf({ path: [first] = [], dataClass }: Violation): ProtectedValue[] {
    return this.seen().filter(({ sights, holders }) => {
      const sight = sights.get(first?.to ?? "");
      const isOfClass = [...holders.values()].some((holder) => holder.dataClass === dataClass);
      return isOfClass && sight?.event === first?.event && sight?.from === first?.from;
    });
  }

  #sourcesOf(value: ProtectedValue, seq: number): string[] {
    const call = this.#run.events[seq];
    if (call?.type !== "call") return [];
    const { shown = [], reached = [], result } = call;
    // An imported call may ask for a booking, and name its customer only in the result.
    const named = this.#run.task ? [] : this.#records.namedIn(result);
    const showing = shown.filter((it) => it.value === value.value).map(({ record }) => record);
    if (showing.length > 0) return [...showing, ...named];
    const holding = reached.filter(({ record }) =>
      this.find(leavesOf(this.#records.rowOf(record)).join(" ;;\n")).some(({ of }) => of === value),
    );
    const sources = holding.length > 0 ? holding : reached.filter(({ access }) => access !== "listed");
    return [...sources.map(({ record }) => record), ...named];
  }
}
