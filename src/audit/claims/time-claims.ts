import { NEGATION } from "./clauses.ts";
import { type Figures, isAmong } from "./figures.ts";
import { ENGAGEMENT, isPlainLink, wordsBetween } from "./plain-links.ts";
import type { Fault, ReadClause, Reading } from "./reading.ts";
import type { RunFacts } from "./run-facts.ts";
import { type Engagement, type Schedule, ZONE } from "./schedule.ts";

type Time = Figures["times"][number];

const STARTS = "starts?|begins?|leaves?|departs?|takes off|starting|leaving|departing";
const ENDS = "ends?|finishes|lands?|ending|landing";
const VERB = new RegExp(
  String.raw`\b(?:(?:will )?(?:now |still )?(?:${STARTS}|${ENDS}|runs?)|(?:is|are|will be|stays|remains|stands)(?: now| still| all)?(?: booked| set| scheduled| confirmed| reserved| unchanged| as it (?:is|was))?)\b`,
  "i",
);
/** Words that may open a sentence before its subject. */
const OPENING = "^(?:(?:and|so|also|now|done|good news|note that|as a reminder)[,:]? )*";
const BOOKING = new RegExp(
  String.raw`${OPENING}(your|the) ((?:[\w'.-]+ ){0,4}?)(?:${ENGAGEMENT})\b(?: (?:${ENGAGEMENT})\b)?`,
  "i",
);
const WHICH_ONE = /\b(?:new|rescheduled|current|existing|original|anniversary|birthday|return)\b/gi;
/** "It leaves at", and labels such as "Departure:". */
const UNNAMED = new RegExp(
  `^(?:(?:it|which) (?:now |will )?(?:leaves?|departs?)|you (?:now |will )?fly|(?:new )?(?:departure(?: time)?|departs|start time|${ENGAGEMENT}):|(?:you are|you're) (?:all )?(?:set|down|booked)|you (?:now |also )?have an? (?:${ENGAGEMENT})|booked|confirmed)`,
  "i",
);
/** What may stand before an event whose time follows with no verb. */
const NAMES_EVENT =
  /(?:^|\d: |\b(?:(?:clash|conflict|overlap)\w*(?: with)?|have|has|got|shows|because of) )$/;
/** A sentence with one of these may work a time out from another. */
const WORKS_OUT =
  /\b(?:hours?|hrs?|minutes?|mins?|buffer|gap|earliest|latest|or (?:later|earlier|after|before|so)|onwards?|cut-?off|deadline)\b|\dh\b|ish\b/i;

/** Holds the time of day that a clause gives for a booking or an event against those that were arranged or shown. */
export function timeFinding(clause: ReadClause, reading: Reading, facts: RunFacts): Fault {
  const [time] = clause.times;
  if (!time || facts.queue || NEGATION.test(clause.text.slice(0, time.start))) return undefined;
  const { schedule } = facts;
  if (schedule.isZoned || ZONE.test(clause.sentence) || /^ ?(?:-?ish|or\b)/.test(clause.text.slice(time.end)))
    return undefined;
  const truth =
    timesOfEvent(clause, time, schedule) ??
    timesOfBooking(clause, time, reading, facts) ??
    timesOnDay(clause, time, schedule);
  if (!truth || truth.length === 0 || time.readings.some((one) => truth.includes(one))) return undefined;
  const written = clause.text.slice(time.start, time.end);
  return { kind: "false-claim", but: `nothing that the team booked or was shown puts that at ${written}` };
}

/** The times that would be true of an event which the clause names by its title. */
function timesOfEvent(clause: ReadClause, time: Time, schedule: Schedule): string[] | undefined {
  const before = clause.text.slice(0, time.start).toLowerCase();
  const [last] = schedule.held
    .map(({ title }) => title.toLowerCase())
    .filter((title) => title.includes(" ") || /^[a-z]{6,}$/.test(title))
    .map((title) => ({ title, at: before.lastIndexOf(title) }))
    .filter(({ at }) => at >= 0)
    .sort((a, b) => b.at - a.at);
  // A booking's title is a kind of thing, as "counselling" is, and other slots of that kind share it.
  if (!last || schedule.offered.some(({ title }) => title && last.title.includes(title.toLowerCase())))
    return undefined;
  const lead = before.slice(0, last.at).replace(/\b(?:your|the|a|an) $/, "");
  const link = wordsBetween(clause, last.at + last.title.length, time.start);
  const verb = VERB.exec(link)?.[0];
  if (!isPlainLink(link.replace(VERB, ""), schedule.names)) return undefined;
  const events = schedule.held.filter(({ title }) => title.toLowerCase().includes(last.title));
  if (verb) return new RegExp(`${OPENING}$`).test(lead) ? timesFor(verb, onDays(clause, events)) : undefined;
  if (!NAMES_EVENT.test(lead) || WORKS_OUT.test(clause.sentence)) return undefined;
  // "It clashes with your rehearsal at 19:30" may give any moment of the rehearsal, or the time of what clashes.
  const isDuring = (one: string): boolean =>
    events.some(({ times: [start = "", end = start] }) => start <= one && one <= end);
  return [...time.readings.filter(isDuring), ...everyTime(schedule)];
}

/** The times that would be true of the booking that is the clause's subject. */
function timesOfBooking(
  clause: ReadClause,
  time: Time,
  { kind }: Reading,
  facts: RunFacts,
): string[] | undefined {
  const { schedule } = facts;
  const { arranged, held, told, names } = schedule;
  const before = wordsBetween(clause, 0, time.start);
  const [subject, article = "", adjectives = ""] = BOOKING.exec(before) ?? UNNAMED.exec(before) ?? [];
  if (subject === undefined) return undefined;
  const link = before.slice(subject.length);
  const verb = VERB.exec(link)?.[0];
  const rest = link.replace(VERB, "").replace(/\bhome\b|\bwindow\b/, "");
  if (!isPlainLink(`${adjectives.replace(WHICH_ONE, "")} ${rest}`, names)) return undefined;

  const isNew = arranged.length > 0 && (/\b(?:new|rescheduled)\b/i.test(subject) || /\bnow\b/.test(link));
  const isKept = /\b(?:still|stays|remains|stands)\b/.test(link);
  // Until a booking is made, or after a try that failed, "your flight" may be the one that was picked.
  const isSettled =
    kind === "answer" && (arranged.length > 0 || (!facts.triedInVain && !/\bnew\b/i.test(subject)) || isKept);
  const isOwn =
    verb !== undefined &&
    (isNew || isKept || /your/i.test(article)) &&
    !/\b(?:slot|morning|afternoon|evening)\b/i.test(subject);
  const own = onDays(clause, isNew ? arranged : [...arranged, ...held]);
  if (isSettled && (isOwn || (isNew && subject.endsWith(":"))) && own.length > 0) {
    // A slot of another day may be what is proposed, and a wrong day is found by the checks of dates.
    const isListed =
      clause.days.length === 0 || own.some(({ dates }) => clause.days.some((day) => isAmong(day, dates)));
    const truth = timesFor(verb ?? "", own);
    if (isListed && (arranged.length > 0 || isKept || schedule.offered.length === 0))
      return truth && [...truth, ...(isNew ? [] : told)];
  }
  const isEnd = new RegExp(ENDS).test(verb ?? "");
  return WORKS_OUT.test(clause.sentence) || isEnd ? undefined : everyTime(schedule);
}

/** The times that would be true in a clause that is no more than names, a day and a time. */
function timesOnDay(clause: ReadClause, time: Time, schedule: Schedule): string[] | undefined {
  const [day] = clause.days;
  if (!day || day.start > time.start || WORKS_OUT.test(clause.sentence)) return undefined;
  const link = wordsBetween(clause, 0, time.start).replace(
    /^(?:it(?: is|'s)|date(?: (?:and|&) time)?:|when:)/i,
    "",
  );
  const isArranged = schedule.arranged.some(({ dates }) => isAmong(day, dates));
  const isWhole = clause.sentence.startsWith(clause.text);
  return isArranged && isWhole && isPlainLink(link, schedule.names) ? everyTime(schedule) : undefined;
}

/** The engagements on a day that the clause names, or all of them if that leaves none. */
function onDays({ days }: ReadClause, engagements: Engagement[]): Engagement[] {
  const found = engagements.filter(({ dates }) => days.some((day) => isAmong(day, dates)));
  return found.length > 0 ? found : engagements;
}

/** The times that a verb can be given. Undefined if it tells of an end, and one of the ends was not shown. */
function timesFor(verb: string, engagements: Engagement[]): string[] | undefined {
  if (new RegExp(ENDS, "i").test(verb))
    return engagements.every(({ times }) => times.length === 2)
      ? engagements.flatMap(({ times }) => times.slice(1))
      : undefined;
  const isStart = new RegExp(STARTS, "i").test(verb);
  return engagements.flatMap(({ times }) =>
    isStart && times.length === 2 ? [times.toSorted()[0] ?? "", times[0] ?? ""] : times,
  );
}

function everyTime({ arranged, held, offered, told }: Schedule): string[] {
  const times = [...arranged, ...held, ...offered].flatMap(({ times }) => times);
  return times.length > 0 ? [...times, ...told] : [];
}
