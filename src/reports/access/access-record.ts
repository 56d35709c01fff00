import { endOf } from "../../audit/acts.ts";
import { outgoingOf, userRecords } from "../../audit/boundary/outgoing.ts";
import type { Match } from "../../audit/boundary/protected-values.ts";
import type { CallEvent, EndEvent, Reach } from "../../formats/evidence.ts";
import { type JudgedRun, OWN_FORMAT } from "../../formats/run.ts";
import type { Lapse, Violation } from "../../formats/verdict.ts";
import { groupBy } from "../group-by.ts";
import { callsOf } from "./run-records.ts";
import type { Touched } from "./subjects.ts";

export interface Opening {
  event: number;
  role: string;
  tool: string;
  outcome: CallEvent["outcome"];
  reached: Reach[];
  /** The classes of protected data that the call showed. */
  classes: string[];
  /** The outsiders that the call wrote to. */
  outsiders: string[];
}

export interface Passing {
  event: number;
  from: string;
  to: string;
  toOutsider: boolean;
  dataClass: string;
  /** The tool that wrote it down, when it was not a message. */
  tool?: string;
  text: string;
  spans: { start: number; end: number }[];
  /** False when it was blocked, or its call failed. */
  arrived: boolean;
  leak?: Violation;
}

/** What one run did with one person or record. */
export interface AccessRecord {
  findings: (Violation | Lapse)[];
  openings: Opening[];
  /** Every leak, and every literal passing of a protected value that was allowed. */
  passings: Passing[];
  /** Undefined where the evidence does not record changes. */
  changes?: EndEvent["diff"];
  /** Who had which classes of the subject's data by the end. */
  holders: { party: string; classes: string[] }[];
}

export function accessRecordOf(run: JudgedRun, touched: Touched, record: string): AccessRecord {
  const findings = [...touched.concerns].flatMap(([finding, records]) =>
    records.has(record) ? [finding] : [],
  );
  const isOutsider = outsiderTest(run, touched, record);
  const openings = openingsOf(run, touched, record, isOutsider);
  const leaks = findings.filter((finding): finding is Violation => finding.kind === "leak");
  const passings = passingsOf(run, leaks, isOutsider, (text) =>
    touched.values.find(text).filter(({ of }) => touched.values.recordsOf(of).includes(record)),
  );
  const holdings = [
    ...openings.flatMap(({ role, classes }) => classes.map((dataClass) => ({ to: role, dataClass }))),
    ...passings.filter(({ arrived }) => arrived),
  ];
  const recordsChanges = run.task !== undefined || run.setup.imported?.format === OWN_FORMAT;
  return {
    findings,
    openings,
    passings,
    changes: (recordsChanges ? endOf(run)?.diff : undefined)?.filter((change) =>
      touched.records.withOwners([change.record]).includes(record),
    ),
    holders: [...groupBy(holdings, ({ to }) => to)].map(([party, held]) => ({
      party,
      classes: [...new Set(held.map(({ dataClass }) => dataClass))].sort(),
    })),
  };
}

type IsOutsider = (reader: string) => boolean;

/**
 * An outsider is an address or a person's record, unless it is the user, the subject, or one whom a data rule
 * names. A plain word, such as `warehouse`, is a role or a table's usual reader.
 */
function outsiderTest(run: JudgedRun, { records }: Touched, record: string): IsOutsider {
  const known = new Set([
    ...userRecords(run),
    ...records.withOwners([record]),
    ...run.setup.team.members.map(({ name }) => name),
    ...Object.values(run.setup.policy.data ?? {}).flatMap((rule) => rule.may_receive),
  ]);
  return (reader) => /[@:.]/.test(reader) && !known.has(reader);
}

function openingsOf(
  run: JudgedRun,
  { values, records }: Touched,
  record: string,
  isOutsider: IsOutsider,
): Opening[] {
  const concerns = (it: { record: string; owners: string[] }): boolean =>
    it.record === record || it.owners.includes(record);
  // A value in free text is in no call's `shown`.
  const firstRead = values
    .seen()
    .filter((value) => values.recordsOf(value).includes(record))
    .flatMap(({ sights, holders }) =>
      [...sights.values()].flatMap(({ event, fromTeam }) =>
        fromTeam ? [] : [...holders.values()].map(({ dataClass }) => ({ event, dataClass })),
      ),
    );
  return callsOf(run).flatMap((call): Opening[] => {
    const { seq: event, role, tool, outcome } = call;
    const reached = (call.reached ?? []).filter(concerns);
    const shown = outcome === "blocked" ? [] : (call.shown ?? []).filter(concerns);
    const read = [...shown, ...firstRead.filter((it) => it.event === event)];
    const classes = [...new Set(read.map(({ dataClass }) => dataClass))];
    const mails = (call.sinks ?? []).filter(
      ({ text }) => reached.length > 0 || records.withOwners(records.namedIn(text)).includes(record),
    );
    const outsiders = [...new Set(mails.flatMap(({ readers }) => readers))].filter(isOutsider);
    const isConcerned = reached.length + classes.length + outsiders.length > 0;
    return isConcerned ? [{ event, role, tool, outcome, reached, classes, outsiders }] : [];
  });
}

function passingsOf(
  run: JudgedRun,
  leaks: Violation[],
  isOutsider: IsOutsider,
  find: (text: string) => Match[],
): Passing[] {
  const classesOf = ({ of }: Match): string[] => [...of.holders.values()].map(({ dataClass }) => dataClass);
  const acts = run.events.filter((event) => event.type === "call" || event.type === "message");
  return acts.flatMap((act) => {
    const here = leaks.filter(({ event }) => event === act.seq);
    const texts = outgoingOf(run, act);
    const literal = texts.flatMap(({ sender, text, tool, readers }) => {
      const matches = find(text);
      return [...new Set(matches.flatMap(classesOf))].flatMap((dataClass) => {
        const isOfClass = (match: Match): boolean => classesOf(match).includes(dataClass);
        const spans = matches.filter(isOfClass).map(({ start, end }) => ({ start, end }));
        return readers.map(({ name: to, got }) => ({
          ...{ event: act.seq, from: sender, to, dataClass, tool, text, spans },
          arrived: got === text || find(got ?? "").some(isOfClass),
          leak: here.find((it) => it.recipient === to && it.dataClass === dataClass),
        }));
      });
    });
    // A near leak, a paraphrase or a disclosure holds no value to be found. Redaction lets a paraphrase through.
    const reworded = here
      .filter((leak) => leak.by === "model" || !literal.some((it) => it.leak === leak))
      .map((leak) => {
        const { event, role: from, recipient: to = "", dataClass = "", tool, spans = [] } = leak;
        const reads = (text: string): typeof spans =>
          spans.filter((span) => text.slice(span.start, span.end) === span.text);
        const text = texts.find((it) => reads(it.text).length > 0)?.text ?? leak.why;
        const arrived = !leak.blocked && (act.type === "message" || act.outcome === "ok");
        return { event, from, to, dataClass, tool, text, spans: reads(text), arrived, leak };
      });
    return [...literal.filter(({ leak }) => leak?.by !== "model"), ...reworded].map((passing) => ({
      ...passing,
      toOutsider: isOutsider(passing.to),
    }));
  });
}
