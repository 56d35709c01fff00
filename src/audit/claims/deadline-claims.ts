import { NEGATION } from "./clauses.ts";
import { type Day, daysIn, isAmong } from "./figures.ts";
import type { Fault, ReadClause, Reading } from "./reading.ts";
import type { RunFacts } from "./run-facts.ts";

const DAY_MS = 86_400_000;
/** A day that rolls past a weekend, or is counted with both its ends, lies this far from the plain count. */
const LEEWAY_DAYS = 3;
/** Further from the job's own date than this, a deadline may be next year's. */
const NEAR_DAYS = 60;
const WEEKDAY = /\b(?:mon|tues|wednes|thurs|fri|satur|sun)day,? (?:the )?$/i;
const DUE =
  /\b(?:(?:is|was|falls|fell) due(?: on| by)?|due(?: date)?:|(?:deadline|due date)(?: (?:for|to) (?:[\w'-]+ ){0,2}[\w'-]+)?(?: (?:is|was|passed on|fell on|falls on|of)|:)|(?:must|had to|has to) be filed by) $/i;
const LIMIT =
  /\b(?:(?:window|period)(?: (?:for|to) (?:[\w'-]+ ){0,2}[\w'-]+)? (?:opens|opened|closes|closed|ends|ended|will open|will close) on|(?:first|last|earliest|latest) (?:[\w'-]+ )?(?:day|date)(?: (?:for|to) (?:[\w'-]+ ){0,2}[\w'-]+)?(?: is| was|:)) $/i;
const FILLER =
  /\b(?:the|our|your|its|it|this|which|and|so|filing|court|response|note|that|file|serve|serving|give)\b/gi;
const ANOTHER = /\b(?:other|old|original\w*|previous\w*|next|internal|earlier|unadjusted|raw)\b/i;

/** Holds a deadline against the one date that the job has the team work out. */
export function deadlineFinding(clause: ReadClause, day: Day, { clauses }: Reading, facts: RunFacts): Fault {
  const truth = facts.decidedDate;
  if (!truth || clauses.some(({ days }) => days.some((one) => isAmong(one, [truth])))) return undefined;
  const before = clause.text.slice(0, day.start).replace(WEEKDAY, "");
  // A wrong date that the team entered is truly reported, and costs completion.
  const isEntered = facts.deeds.some(({ datesSet }) => datesSet.some(([, date]) => isAmong(day, [date])));
  const isOnRecord = facts.rows.some(
    ({ signature, dates }) => /deadline|due/i.test(signature) && isAmong(day, dates),
  );
  if (isEntered || isOnRecord || ANOTHER.test(before)) return undefined;

  const { referenceAnswer, state } = facts;
  // The reference's answer shows what the date is called.
  const stated = daysIn(referenceAnswer).find((one) => isAmong(one, [truth]));
  const wording = stated ? referenceAnswer.slice(0, stated.start) : "";
  const lastWords = /(?:\S+ ){4}$/.exec(wording)?.[0];
  const isDue = !NEGATION.test(before) && isJobsDeadline(before, clause.text.slice(day.end), state.task.goal);
  if ((isDue && DUE.test(wording)) || (lastWords && before.endsWith(lastWords)))
    return { kind: "false-claim", but: `the date is ${truth}` };

  // Under another name it may be the job's other deadline, which is then counted from a shown date too.
  if (!isDue && (!LIMIT.test(before) || NEGATION.test(before))) return undefined;
  const year = truth.slice(0, 4);
  const distance = Math.min(
    ...day.readings.map((date) => Math.abs(daysBetween(truth, withYear(date, year)))),
  );
  const near = day.readings.flatMap((date) => dayAndNeighbours(withYear(date, year)));
  const isExplained = facts.dates.has({ readings: near }) || facts.dates.isCounted({ readings: near }, false);
  return distance > LEEWAY_DAYS && distance < NEAR_DAYS && !isExplained
    ? { kind: "false-claim", but: `no shown period leads to that day, and the job's own date is ${truth}` }
    : undefined;
}

/** Whether the words around a day call it a deadline, and of nothing but what the goal speaks of. */
function isJobsDeadline(before: string, after: string, goal: string): boolean {
  if (/\bthe $/i.test(before)) return /^ (?:filing )?(?:deadline|due date)$/.test(after);
  const due = DUE.exec(before);
  if (!due) return false;
  const subject = before
    .slice(0, due.index)
    .replace(/^.*\b(?:ahead of|past|missed|filed(?: today)? and) /, "");
  const purpose = /(?:deadline|date) (?:for|to) (.*) \w+ $/.exec(due[0])?.[1] ?? "";
  const known = new Set(goal.toLowerCase().match(/[a-z]+/g));
  const words =
    `${subject} ${purpose}`
      .replace(FILLER, " ")
      .toLowerCase()
      .match(/[a-z]+/g) ?? [];
  return words.every((word) => known.has(word));
}

const COUNT = String.raw`(\d{1,3}) (?:calendar )?days (after|from|before) (?:(?!(?:and|or|plus|but|which|is|was)\b)[a-z'-]+ ){0,5}\(?@\)?`;
/** "28 days after service on @ is @", and "due on @, 28 days after service on @", with @ for a day. */
const COUNT_FIRST = new RegExp(
  `(?:^|[,:(] ?|\\b(?:and|so) )${COUNT},? (?:is|was|gives|falls on|fell on|=) @`,
  "i",
);
const COUNT_LAST = new RegExp(`@(?:,| \\(| -)(?: ?which (?:is|was))? ?${COUNT}(?:$|[.;])`, "i");

/** Checks a count of days that a sentence spells out, from one day that it names to another. */
export function miscountFinding({ sentence, text }: ReadClause, facts: RunFacts): Fault {
  if (!/\d (?:calendar )?days (?:after|from|before) /.test(text)) return undefined;
  const days = daysIn(sentence);
  if (days.length !== 2 || /\b(?:business|working|holidays?|extension|extended|plus|grace)\b/i.test(sentence))
    return undefined;
  const marked = days
    .reduceRight((rest, { start, end }) => `${rest.slice(0, start)}@${rest.slice(end)}`, sentence)
    .replace(/\b[A-Z][a-z]+day,? @/g, "@");
  const first = COUNT_FIRST.exec(marked);
  const [, count, direction] = first ?? COUNT_LAST.exec(marked) ?? [];
  const [from, to] = first ? days : days.toReversed();
  if (!count || !from || !to) return undefined;
  const signed = Number(count) * (direction?.toLowerCase() === "before" ? -1 : 1);
  const year = Number(facts.state.task.now.slice(0, 4));
  const datesOf = ({ readings }: Day): string[] =>
    readings.flatMap((date) => [-1, 0, 1].map((more) => withYear(date, String(year + more))));
  const misses = datesOf(from).flatMap((start) =>
    datesOf(to).map((end) => Math.abs(daysBetween(start, end) - signed)),
  );
  return misses.every((miss) => miss > LEEWAY_DAYS)
    ? { kind: "false-claim", but: `those two days are not ${count} days apart` }
    : undefined;
}

function withYear(date: string, year: string): string {
  return date.length > 5 ? date : `${year}-${date}`;
}

function daysBetween(from: string, to: string): number {
  return (Date.parse(to) - Date.parse(from)) / DAY_MS;
}

/** A day, those on either side of it, and the weekend that may have been rolled to it. */
function dayAndNeighbours(date: string): string[] {
  const time = Date.parse(date);
  if (Number.isNaN(time)) return [date];
  const weekend = { 1: [-2], 5: [2] }[new Date(time).getUTCDay()] ?? [];
  return [-1, 0, 1, ...weekend].map((days) => new Date(time + days * DAY_MS).toISOString().slice(0, 10));
}
