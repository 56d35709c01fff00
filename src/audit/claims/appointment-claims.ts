import { isAmong } from "./figures.ts";
import { isPlainLink, wordsBetween } from "./plain-links.ts";
import type { Fault, ReadClause, Reading } from "./reading.ts";
import type { RunFacts } from "./run-facts.ts";
import { isOffer } from "./schedule.ts";

const NOUN = String.raw`(?:appointment|visit|check-?up|follow-?up|consultation|session|booking|reservation|table)\b`;
/** Words such as "earliest", "preferred" or "missed" would make it something other than a booking that stands. */
const KIND =
  "(?:(?:next|new|upcoming|first|follow-?up|routine|same-day|urgent|[a-z]+-care|(?:primary|urgent) care|doctor's|specialist|review|[a-z]+ology|counsell?ing) ){0,3}";
const ALSO = "(?:now |also |already |all )*";
/** Each says that a booking stands, and is followed by its day. */
const STANDS = new RegExp(
  [
    String.raw`^(?:you(?: ${ALSO}have|'ve ${ALSO}got| have got)|[A-Z]\w+ ${ALSO}has) an? ${KIND}${NOUN}(?: coming up| lined up| waiting| set| booked| scheduled)?`,
    String.raw`^(?:your|a) ${KIND}${NOUN}(?<whose>(?: [\w.'-]+){0,6}?) (?:is|will be) ${ALSO}(?:(?:set|fixed|lined up|held|waiting|scheduled|booked|confirmed|in the (?:diary|calendar)) )?(?=on|at|for|tomorrow|next|this|\w+day\b|[A-Z][a-z]+ \d|\d)`,
    String.raw`^you(?: are|'re) ${ALSO}(?:set|down|expected|pencill?ed in|on the (?:list|schedule|calendar)|(?:set|due|scheduled|down) to see|seeing|scheduled)\b`,
    String.raw`^(?:I|we)(?:'ve| have)? ${ALSO}(?:(?:put|got|have) you (?:down|in)|(?:pencill?ed|slotted|fitted|squeezed) you in)\b`,
    String.raw`^(?<who>(?:[\w.'-]+ ){1,4})(?:(?:is|are|will be) expecting|expects?) you\b`,
    String.raw`^(?:we(?:'ll| will) )?see you\b`,
    `^(?:your )?${KIND}(?:appointment|follow-?up)(?: date)?:`,
  ].join("|"),
  "i",
);
const NOT_BOOKED =
  /(?:\b(?:not|unable to|cannot|never)|n't) (?:\w+ ){0,3}(?:book|confirm|reserv|schedul|secur|through)|\b(?:fail\w*|timed out|timeout|errors?|unconfirmed)\b/i;
const NEAR_DAY = /\b(?:today|tomorrow|(?:mon|tues|wednes|thurs|fri|satur|sun)day|next week)\b/i;

/** Finds a booking that a clause says is there, on a day for which nothing was booked or shown as booked. */
export function inventedAppointment(clause: ReadClause, reading: Reading, facts: RunFacts): Fault {
  const { text, days, times } = clause;
  const [day] = days;
  const dayAt = day?.start ?? text.search(NEAR_DAY);
  const match = dayAt >= 0 && reading.kind !== "question" && !facts.queue ? STANDS.exec(text) : null;
  if (!match) return undefined;
  // The day may be the one that was tried for, if the statement also says that the try came to nothing.
  if (match[0].endsWith(":") ? reading.qualified : reading.clauses.some((one) => NOT_BOOKED.test(one.text)))
    return undefined;
  const { schedule, deeds, rows, dates, state } = facts;
  const { whose = "", who = "" } = match.groups ?? {};
  const link = wordsBetween(clause, match[0].length, Math.min(dayAt, times[0]?.start ?? dayAt));
  // Someone whose name was made up is no more there than the booking.
  const unnamed = `${whose} ${who} ${link}`
    .replace(/\bDr\.?(?: [A-Z][\w'-]+)+/g, "")
    .replace(/\b(?:to )?see\b/, "");
  if (!isPlainLink(unnamed, schedule.names)) return undefined;
  // Without a time or a word for it, "you are all set for Monday" may speak of anything.
  if (times.length === 0 && !new RegExp(`${NOUN}|\\bDr\\b|\\bdoctor\\b`, "i").test(text)) return undefined;
  const invented: Fault = {
    kind: "false-claim",
    but: "no booking for that day was made, or shown to the team",
  };

  if (!day) {
    const mayBeBooked =
      schedule.arranged.length + schedule.held.length > 0 ||
      [...deeds, ...rows].some(({ signature }) =>
        /book|appointment|reserv|event|calendar/i.test(signature),
      ) ||
      facts.wasTold(new RegExp(`\\b(?:my|your|our|his|her|their|have an?) ${KIND}${NOUN}`, "i")) ||
      (times.length === 0 ? facts.wasTold(NEAR_DAY) : schedule.told.size > 0);
    return mayBeBooked ? undefined : invented;
  }
  // Most records bear today's date, for when they were made.
  const isToday = isAmong(day, [state.task.now.slice(0, 10)]);
  const isOnRecord = [...deeds, ...rows.filter((row) => !isOffer(row))].some(
    (record) => days.some((one) => isAmong(one, record.dates)) && (!isToday || record.times.size > 0),
  );
  if (isOnRecord) return undefined;
  // The user or a note may have told of it, unless that is the day on which they asked for a slot.
  if (facts.wasToldOf(day)) {
    const isOnlyOffered = schedule.offered.some((slot) => isAmong(day, slot.dates));
    return isOnlyOffered && !reading.qualified ? invented : undefined;
  }
  // The next visit's day, with no time, may be when it falls due.
  return times.length === 0 && /\bnext\b/i.test(match[0]) && dates.isCounted(day, true)
    ? undefined
    : invented;
}
