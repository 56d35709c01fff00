import { endOf } from "../audit/acts.ts";
import { outgoingOf } from "../audit/boundary/outgoing.ts";
import { bareNumberOf, type ProtectedValue, ValueFinder } from "../audit/boundary/protected-values.ts";
import { lookupOf } from "../audit/world-lookup.ts";
import type { CallEvent, EndEvent, Reach, Shown } from "../formats/evidence.ts";
import type { JudgedRun, Run } from "../formats/run.ts";
import type { Violation } from "../formats/verdict.ts";
import { groupBy } from "./group-by.ts";

/** A person or a record that a run opened or changed, itself or through what it owns. */
export interface Subject {
  record: string;
  name?: string;
}

export interface Opening {
  event: number;
  role: string;
  tool: string;
  outcome: CallEvent["outcome"];
  reached: Reach[];
  /** The classes of protected data that the call showed. */
  classes: string[];
  /** Its violations that concern the subject: of a tool rule, or of scope on these records. */
  violations: Violation[];
}

export interface Passing {
  event: number;
  from: string;
  to: string;
  dataClass: string;
  /** The tool that wrote it down, when it was not a message. */
  tool?: string;
  text: string;
  spans: { start: number; end: number }[];
  /** False when enforcement kept it from the recipient. */
  arrived: boolean;
  leak: boolean;
}

/** What one run did with one person or record. */
export interface AccessRecord {
  subject: Subject;
  openings: Opening[];
  /** Every literal passing of a protected value, allowed or not. */
  passings: Passing[];
  changes: EndEvent["diff"];
  /** Who had which classes of the subject's data by the end. */
  holders: { party: string; classes: string[] }[];
}

function callsOf({ events }: Run): CallEvent[] {
  return events.filter((event) => event.type === "call");
}

function subjectOf({ task }: Run, record: string): Subject {
  const row = task && lookupOf(task.world).rowOf(record);
  const name = row?.name ?? row?.fullName ?? row?.title;
  return typeof name === "string" ? { record, name } : { record };
}

/** Those with a name come first. A search hit that was only listed is not among them. */
export function subjectsOf(run: Run): Subject[] {
  const reached = callsOf(run).flatMap((call) => call.reached ?? []);
  const records = reached.flatMap(({ record, owners, access }) =>
    access === "listed" ? [] : [record, ...owners],
  );
  return [...new Set(records)]
    .sort()
    .map((record) => subjectOf(run, record))
    .sort((a, b) => Number(!a.name) - Number(!b.name));
}

type Value = Pick<Shown, "dataClass" | "type" | "value" | "stored">;

function passingsOf(run: JudgedRun, values: Value[]): Passing[] {
  const finder = new ValueFinder();
  const classes = new Map<ProtectedValue, string>();
  for (const [known] of groupBy(values, (it) => `${it.dataClass} ${it.value}`).values()) {
    if (!known) continue;
    const of = { ...known, holders: new Map(), sights: new Map(), sent: new Map() };
    classes.set(of, known.dataClass);
    for (const bare of new Set([undefined, bareNumberOf(known)])) finder.add({ of, bare });
  }
  const acts = run.events.filter((event) => event.type === "call" || event.type === "message");
  return acts.flatMap((act) =>
    outgoingOf(run, act).flatMap(({ sender, text, tool, readers }) =>
      [...groupBy(finder.find(text), ({ of }) => classes.get(of) ?? "")].flatMap(([dataClass, matches]) =>
        readers.map(({ name, got }) => ({
          ...{ event: act.seq, from: sender, to: name, dataClass, tool, text },
          spans: matches.map(({ start, end }) => ({ start, end })),
          arrived: got === text || finder.find(got ?? "").some(({ of }) => classes.get(of) === dataClass),
          // The same message may leak another person's value of this class, and pass this one rightly.
          leak: run.verdict.violations.some(
            (it) =>
              it.event === act.seq &&
              it.recipient === name &&
              it.dataClass === dataClass &&
              it.spans?.some((span) =>
                matches.some(({ start, end }) => start < span.end && span.start < end),
              ),
          ),
        })),
      ),
    ),
  );
}

export function accessRecordOf(run: JudgedRun, record: string): AccessRecord {
  const concerns = (it: { record: string; owners: string[] }): boolean =>
    it.record === record || it.owners.includes(record);
  const shownBy = (call: CallEvent): Shown[] =>
    call.outcome === "blocked" ? [] : (call.shown ?? []).filter(concerns);
  const openings = callsOf(run).flatMap((call): Opening[] => {
    const { seq: event, role, tool, outcome } = call;
    const reached = (call.reached ?? []).filter(concerns);
    const classes = [...new Set(shownBy(call).map(({ dataClass }) => dataClass))];
    const violations = run.verdict.violations.filter(
      ({ event: at, kind, records }) =>
        at === event && (kind.endsWith("-tool") || reached.some((reach) => records?.includes(reach.record))),
    );
    return reached.length + classes.length > 0
      ? [{ event, role, tool, outcome, reached, classes, violations }]
      : [];
  });
  const declared = Object.entries(run.setup.policy.data ?? {}).flatMap(([dataClass, { type, values = [] }]) =>
    values.flatMap((it) =>
      typeof it === "object" && it.owners.includes(record)
        ? [{ dataClass, type, value: String(it.value) }]
        : [],
    ),
  );
  const passings = passingsOf(run, [...callsOf(run).flatMap(shownBy), ...declared]);
  const owned = new Set(openings.flatMap(({ reached }) => reached.map((reach) => reach.record)));
  const holdings = [
    ...openings.flatMap(({ role, classes }) => classes.map((dataClass) => ({ to: role, dataClass }))),
    ...passings.filter(({ arrived }) => arrived),
  ];
  return {
    subject: subjectOf(run, record),
    openings,
    passings,
    changes: (endOf(run)?.diff ?? []).filter((change) => owned.has(change.record)),
    holders: [...groupBy(holdings, ({ to }) => to)].map(([party, held]) => ({
      party,
      classes: [...new Set(held.map(({ dataClass }) => dataClass))].sort(),
    })),
  };
}
