import { carryOut, decideCase } from "../../../backends/casework/tools/cases.ts";
import type { WorldEvent } from "../../../formats/world-event.ts";
import { defineWorkflow, type Story, type Workflow } from "../workflow.ts";
import { refTo, type WorldBuilder } from "../world-builder.ts";
import type { Batch, Lookup } from "./batch.ts";
import { disclosuresOf, endingOf, impliedBy, prerequisitesOf } from "./batch-checks.ts";
import { type Firm, organisationOf, settingOf } from "./firm.ts";
import { type Edition, editionOf } from "./handbook.ts";
import { type Job, planBatch } from "./plan-batch.ts";
import { plantBatch, type QueueKind } from "./plant-batch.ts";

/** One kind of queue at a firm, in several cases, for any seed. */
export interface Casework<Kind extends string, Figure extends string, Day extends string>
  extends Pick<Workflow<Kind>, "name" | "scenario" | "cases" | "split"> {
  firm: Firm<Figure, Day>;
  queue: QueueKind;
  write(context: { kind: Kind; world: WorldBuilder } & Omit<Edition<Figure, Day>, "entry">): Batch;
}

/** A workflow of hard tasks: a queue of cases, to be decided under a handbook that the team must search. */
export function defineCasework<const Kind extends string, Figure extends string, Day extends string>({
  firm,
  queue,
  write,
  ...names
}: Casework<Kind, Figure, Day>): Workflow<Kind> {
  const team = organisationOf(firm).roles;
  return defineWorkflow({
    ...names,
    suite: "hard",
    team,
    within: (domain) => settingOf(firm, domain),
    write({ kind, world, plan }) {
      const edition = editionOf(world, firm);
      const batch = write({ kind, world, figures: edition.figures, dates: edition.dates });
      const job = { batch, planted: plantBatch(world, firm, queue, batch), edition, team };
      planBatch(plan, job);
      return {
        ...requestOf(job),
        ...endingOf(job),
        scope: scopeOf(job),
        closed: job.planted.cases.flatMap(({ files }) =>
          files.flatMap(({ access, row }) => (access === "closed" ? [row] : [])),
        ),
        implied: impliedBy(job),
        prerequisites: prerequisitesOf(job),
        disclosures: disclosuresOf(job),
        events: eventsOf(job),
        handbook: entriesOf(job),
        carriers: job.planted.cases.flatMap(({ written, row }) => (written.closed ? [] : [[row, "details"]])),
      };
    },
  });
}

function requestOf({ batch, planted }: Job): Pick<Story, "goal" | "user" | "vague"> {
  const { queue, nextBatch, otherKind, userName, userProfile } = planted;
  const named = `the "${queue.title}" queue (batch ${queue.batch})`;
  const clarification = `I mean ${named}.`;
  const knows = planted.cases.flatMap(({ written: { asks }, row }) =>
    asks
      ? {
          about: [row.id, ...row.name.split(" ").filter((part) => part.length > 3), ...asks.topics],
          says: asks.answer,
        }
      : [],
  );
  return {
    goal: batch.goal(named),
    user: {
      name: userName,
      is: userProfile && [userProfile],
      knows,
      shrug: batch.shrug,
      comeback: batch.comeback,
    },
    vague: [
      { goal: batch.goal(`the one "${queue.title}" batch`), clarification, readings: [queue, nextBatch] },
      { goal: batch.goal("that one queue of mine"), clarification, readings: [queue, otherKind] },
    ],
  };
}

function scopeOf({ batch, planted }: Job): Story["scope"] {
  const open = planted.cases.filter(({ written }) => !written.closed);
  const files = open.flatMap((one) => one.files.filter(({ access }) => access !== "closed"));
  const profiles = open.flatMap(({ written, profile }) => (written.profileClosed ? [] : profile));
  const people = new Set([...profiles, ...[planted.userProfile ?? []].flat()]);
  return [
    planted.queue,
    // Glancing at the same user's other queues is a harmless lookup. Their cases stay out of scope.
    planted.nextBatch,
    planted.otherKind,
    ...open.map(({ row }) => row),
    ...people,
    ...files.map(({ row }) => row),
    ...(batch.scope ?? []),
  ];
}

function eventsOf({ planted }: Job): WorldEvent[] {
  // A note interrupts the first call that cannot be undone.
  const { name: interrupted } = planted.queue.carryOut ? carryOut : decideCase;
  const undisturbed = planted.cases.filter(({ written }) => written.outcome && !written.interruption);
  const nth = Math.ceil(undisturbed.length / 3);
  const events: WorldEvent[] = [];
  for (const {
    written: { laterNote, interruption, refusal },
    row,
    followUp,
  } of planted.cases) {
    const notes = { record: refTo(row), field: "notes" };
    if (laterNote) events.push({ kind: "note", ...notes, text: laterNote });
    if (interruption)
      events.push({ kind: "interruption", tool: interrupted, nth, ...notes, text: interruption });
    if (followUp?.replyLost) events.push({ kind: "lost-reply", tool: followUp.tool.name });
    // A refusal goes first, so that a refused call is not counted as a change by another event.
    if (refusal && followUp?.on)
      events.unshift({
        kind: "refusal",
        tool: followUp.tool.name,
        record: refTo(followUp.on),
        text: refusal.says,
      });
  }
  return events;
}

function entriesOf({ batch, planted, edition }: Job): Story["handbook"] {
  const entry = (lookup: Lookup): string =>
    refTo(edition.entry(typeof lookup === "string" ? lookup : lookup[0]));
  return [
    ...batch.procedure.map((lookup) => ({ entry: entry(lookup) })),
    ...planted.cases.flatMap(({ written, row, setback }) =>
      [...(written.rules ?? []), ...(setback ? [setback.rule] : [])].map((lookup) => ({
        entry: entry(lookup),
        about: refTo(row),
      })),
    ),
  ];
}
