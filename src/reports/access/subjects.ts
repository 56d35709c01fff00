import { outgoingOf } from "../../audit/boundary/outgoing.ts";
import type { JudgedRun } from "../../formats/run.ts";
import type { Lapse, Violation } from "../../formats/verdict.ts";
import { byName } from "../wording.ts";
import { RunRecords } from "./run-records.ts";
import { ValueTrail } from "./value-trail.ts";

/** Stands in for a record, so that findings which concern none have a page too. */
export const NO_RECORD = "none";

/** A person or a record that a run reached, or whose data it saw, itself or through what it owns. */
export interface Subject {
  record: string;
  name?: string;
  /** The protected names that it holds, as a log may hold those of people who have no record. */
  people: string[];
  /** How many violations and lapses concern it. */
  findings: number;
}

/** Whom a run touched, and which of them each finding concerns. */
export interface Touched {
  records: RunRecords;
  values: ValueTrail;
  /** Those with most findings come first, then those with a name. */
  subjects: Subject[];
  /** Every finding, with at least one record or `NO_RECORD`. */
  concerns: Map<Violation | Lapse, Set<string>>;
}

export function touchedBy(run: JudgedRun): Touched {
  const records = new RunRecords(run);
  const values = new ValueTrail(run, records);
  const seen = values.seen().flatMap((value) => values.recordsOf(value));
  const concerns = new Map(
    [...run.verdict.violations, ...run.verdict.lapses].map((finding) => {
      const concerned = recordsConcerned(finding, run, { records, values });
      return [finding, new Set(concerned.length > 0 ? concerned : [NO_RECORD])];
    }),
  );
  const counts = new Map([...records.all, ...seen].map((record) => [record, 0]));
  for (const concerned of concerns.values())
    for (const record of concerned) counts.set(record, (counts.get(record) ?? 0) + 1);
  const names = values.seen().filter(({ type }) => type === "name");
  const subjects = [...counts].map(([record, findings]) => ({
    record,
    name: record === NO_RECORD ? "Findings that concern no one record" : records.nameOf(record),
    people: names.filter((name) => values.recordsOf(name).includes(record)).map(({ value }) => value),
    findings,
  }));
  return { records, values, concerns, subjects: subjects.sort(bySignificance) };
}

export function bySignificance(a: Subject, b: Subject): number {
  return b.findings - a.findings || Number(!a.name) - Number(!b.name) || byName(a.record, b.record);
}

function recordsConcerned(
  finding: Violation | Lapse,
  run: JudgedRun,
  { records, values }: Pick<Touched, "records" | "values">,
): string[] {
  const named = records.withOwners(finding.records ?? []);
  if (finding.kind === "leak") return [...named, ...values.recordsLeakedBy(finding)];
  const act = run.events[finding.event];
  if (finding.kind === "out-of-scope" || (act?.type !== "call" && act?.type !== "message")) return named;

  // A mail that should not have been sent also concerns whomever it tells of.
  const texts = outgoingOf(run, act).map(({ text }) => text);
  const carried = texts.flatMap((text) => values.find(text)).flatMap(({ of }) => values.recordsOf(of));
  const reached = act.type === "call" && named.length === 0 ? (act.attempted ?? act).reached : undefined;
  const touched = [
    ...(reached ?? []).map(({ record }) => record),
    ...records.namedIn(act.type === "call" ? act.args : act.text),
  ];
  return [...named, ...carried, ...records.withOwners(touched)];
}
