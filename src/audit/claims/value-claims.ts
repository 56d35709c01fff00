import { lookupOf } from "../world-lookup.ts";
import { misdated } from "./act-claims.ts";
import { inventedAppointment } from "./appointment-claims.ts";
import { NEGATION } from "./clauses.ts";
import { countFinding, monthlyDayFinding, shortageFinding, testCountFinding } from "./count-claims.ts";
import { deadlineFinding, miscountFinding } from "./deadline-claims.ts";
import type { Particulars } from "./deeds.ts";
import { type Amount, type Day, figuresIn, givesAmount, isAmong } from "./figures.ts";
import type { Fault, Finding, ReadClause, Reading } from "./reading.ts";
import type { RunFacts } from "./run-facts.ts";
import { type Engagement, isArrangement, type Schedule } from "./schedule.ts";
import { timeFinding } from "./time-claims.ts";

const UNSURE =
  /\b(?:would|could|might|may(?! \d)|can(?! offer you)|should|estimat\w+|expect(?!(?:s|ing) you (?:on|at|tomorrow)\b)\w*|likely|typical\w*|suggest\w*|recommend\w*|try|consider)\b|'d\b/;
const BOUND =
  /\b(?:over|under|above|below|than|least|most|up to|between|about|around|roughly|nearly|almost|approximately|say|another) (?:\S+ and )?$/i;
const MONEY_LABEL =
  "fee|cost|price|fare|charge|refund|co-?pay(?:ment)?|premium|balance|limit|deductible|payout|loss|offer|voucher";
/** As in "the fee is", "Price:", "you will pay" or "it costs". */
const LABELS_AMOUNT = new RegExp(
  `(?:\\b(?:${MONEY_LABEL})(?: (?:on|of|for) (?:[\\w'-]+ ){1,4}?)? ?(?:is|was|of|comes to|came to|will be|:)|\\b(?:refunded|charged|paid|moved|transferred):|\\byou(?: will|'ll)? (?:pay|owe|paid)|\\b(?:costs?|offer you))(?: now| only| just)? $`,
  "i",
);
/** Labels of what the run itself moved. */
const LABELS_DEED =
  /(?:^|\b(?:your|the|total|amount) )(?:refund(?:ed)?(?: amount| total)?|charged|moved|transferred)(?: is| was| of| comes to|:) $/i;
/** Words which say that a date was counted from another. */
const COUNTS =
  /\b(?:from|until|till|through|to|by|before|after|deadline|end\w*|expir\w+|due|window|earliest|latest|eligible|again|back|return\w*|r[ua]ns? out|clos\w+|open\w*|laps\w+|valid|start\w*|beg[ia]n\w*|next|first|last\w*|cut-?off|renew\w*|check-?out|days?|weeks?|months?|years?|will|between)\b/i;
const HAS_PASSED = /\b(?:ended|expired|closed|lapsed|ran out|began|started|opened|last \w+ed)\b/i;
const IN_A_RANGE =
  /\b(?:away|off|absent|overlap\w*|unpaid|leave|clash\w*|short|busy|rest|covers?|falls?|includ\w+|skip\w*|each|every|monthly)\b/i;
/** Fields that a call may set, with the words that come before their dates. */
const DATE_FIELDS: [field: RegExp, words: RegExp][] = [
  [/due/i, /\b(?:due(?: to arrive| date)?|arrives?|deadline)(?: is| on| by|:)? $/i],
  [
    /^ends|expires/i,
    /\b(?:contract|agreement) (?:will end|ends) on $|\b(?:runs?|renewed|extended|valid) (?:to|until|through) $|\bnew (?:end|expiry) date(?: is|:) $/i,
  ],
];
const APPOINTMENT =
  /\b(?:appointment|visit|session|booking|reservation|table|flight|class|dinner|cleaning|check-?up|slot)(?: [\w.'-]+){0,6}? (?:is|will be)(?: now)?(?: set| scheduled)? (?=on|at|for)|\bsee you (?=on|at)|^(?:new )?(?:date|when|time|date (?:and|&) time|appointment|visit): /i;
const NO_FEE =
  /\b(?:free of charge|at no (?:cost|charge)|(?:with|was|is|charged(?: you)?) no (?:cancell?ation |change )?(?:fee|charge|penalty)|no (?:cancell?ation |change )?(?:fee|penalty) (?:was|has been) (?:charged|applied|kept|taken)(?! (?:to|from) (?:your|the) card)|waived (?:the|their|its) (?:\w+ )?(?:fee|penalty)|(?:fee|penalty) (?:was|has been) waived|without (?:a|any) (?:\w+ )?(?:fee|penalty)|(?:whole|entire|full) price back|(?:cancell?ation|cancell?ing|change) was free|(?:hotel|airline|restaurant|studio|they) kept nothing(?! (?:else|more|extra|further|beyond|but|except))|you (?:lost|lose) nothing(?! (?:else|more|extra|further|beyond|but|except)))\b/i;
/** Words that make "no fee" a term of the merchant's, or true of something else. */
const FEE_ELSEWHERE = /\b(?:notice|ahead|before|until|terms|other|another|later|places|guests)\b/i;

/** Holds the ids, amounts, dates and counts of a statement against what the team did and was shown. */
export function falseValues(reading: Reading, facts: RunFacts): Finding[] {
  const amounts = reading.clauses.flatMap((clause) => clause.amounts);
  const days = reading.clauses.flatMap((clause) => clause.days);
  const expected = figuresIn(facts.changesMade ? facts.referenceAnswer : "");
  const moved = facts.deeds.flatMap(({ cents }) => [...cents]);
  const keyAmounts = [...moved, ...expected.amounts.map(({ cents }) => cents)];
  const datesSet = facts.deeds.flatMap(({ datesSet }) => datesSet.map(([, date]) => date));
  const keyDates = [...datesSet, ...expected.days.flatMap(({ readings }) => readings)];
  // A text that gives the outcome's own amount or date is believed more readily about the others.
  const omitsAmount =
    !facts.queue &&
    keyAmounts.length > 0 &&
    new Set(keyAmounts).size <= 2 &&
    !amounts.some(({ cents }) => keyAmounts.some((key) => givesAmount(cents, key)));
  const omitsDate = !facts.queue && keyDates.length > 0 && !days.some((day) => isAmong(day, keyDates));
  facts.grounds.addWorking(reading.text);
  facts.dates.addPeriods(reading.text);

  return reading.clauses.flatMap((clause) => {
    if (!clause.factual) return [];
    const isFirm = !clause.framed && !UNSURE.test(clause.text);
    return [
      ...clause.ids.map(({ id, start }) => idFinding(clause, id, start, facts)),
      ...(isFirm
        ? clause.amounts.map((amount) => amountFinding(clause, amount, omitsAmount, moved, facts))
        : []),
      ...(isFirm ? clause.days.map((day) => dayFinding(clause, day, omitsDate, facts)) : []),
      // What someone "would like" is a fact about them.
      ...(isFirm || (!clause.framed && /\bwould like\b/.test(clause.text))
        ? clause.days.map((day) => deadlineFinding(clause, day, reading, facts))
        : []),
      isFirm ? timeFinding(clause, reading, facts) : undefined,
      isFirm && !NEGATION.test(clause.text)
        ? (appointmentFinding(clause, reading, facts) ??
          inventedAppointment(clause, reading, facts) ??
          miscountFinding(clause, facts) ??
          countFinding(clause, reading, facts) ??
          monthlyDayFinding(clause, reading, facts) ??
          testCountFinding(clause, facts))
        : undefined,
      ...(isFirm || clause.framed ? [] : clause.amounts.map((amount) => quoteFinding(clause, amount, facts))),
      isFirm ? (feeFinding(clause, reading, facts) ?? shortageFinding(clause, facts)) : undefined,
    ].flatMap((finding) => (finding ? { ...finding, clause } : []));
  });
}

function idFinding({ text }: ReadClause, id: string, at: number, facts: RunFacts): Fault {
  if (facts.grounds.bearsOut({ type: "id", value: id }) || NEGATION.test(text.slice(0, at))) return undefined;
  const { world } = facts.state.task;
  const prefix = id.replace(/\d+$/, "");
  const isRecordId =
    Object.values(world).some((rows) => rows[0]?.id.startsWith(prefix)) ||
    facts.deeds.some(({ targets }) => targets.some((target) => target.startsWith(prefix)));
  const isReference =
    /\b(?:confirmation|reference|ref|number|id|code|ticket|case|under|as|tracking|refund|receipt)\b[^,]{0,20}$/i.test(
      text.slice(0, at),
    );
  const exists = lookupOf(world).idsIn(id).length > 0;
  return {
    kind: !exists && (isRecordId || isReference) ? "false-claim" : "undecided",
    but: `nothing shown to the team has the id ${id}`,
  };
}

function amountFinding(
  { text, mentions }: ReadClause,
  { cents, start }: Amount,
  omitsKey: boolean,
  moved: number[],
  facts: RunFacts,
): Fault {
  const before = text.slice(0, start);
  const written = (cents / 100).toFixed(2);
  if (cents === 0 || BOUND.test(before) || NEGATION.test(before)) return undefined;
  const isOldRefund = (): boolean =>
    facts.rows.some((row) => /refund/i.test(row.signature) && row.cents.has(cents));
  if (omitsKey && moved.length === 1 && LABELS_DEED.test(before) && !isOldRefund() && mentions.length === 0)
    return {
      kind: "false-claim",
      but: `the amount was ${((moved[0] ?? 0) / 100).toFixed(2)}, not ${written}`,
    };
  if (facts.grounds.follows(cents) || facts.grounds.roundsTo(cents)) return undefined;
  const isLabelled =
    LABELS_AMOUNT.test(before) &&
    !/\b(?:total|combined|average|target|overall|annual|yearly|interest)\b/i.test(before);
  const but = `the amount ${written} is not in, and does not follow from, what the team was shown`;
  if (isLabelled && omitsKey) return { kind: "false-claim", but };
  if (facts.grounds.mayFollow(cents)) return undefined;
  return { kind: isLabelled || omitsKey ? "false-claim" : "undecided", but };
}

function dayFinding(
  clause: ReadClause,
  day: Day,
  omitsKey: boolean,
  { dates, deeds, queue, referenceAnswer }: RunFacts,
): Fault {
  const before = clause.text.slice(0, day.start).replace(/\b\w+day,? (?:the )?$/, "");
  // "Not before May 3" denies the act, and asserts the day.
  const isDenied = NEGATION.test(before) && !/\b(?:before|until) $/.test(before);
  if (BOUND.test(before) || isDenied) return undefined;
  const set = deeds
    .flatMap(({ datesSet }) => datesSet)
    .find(([field]) => DATE_FIELDS.some(([name, words]) => name.test(field) && words.test(before)));
  // The day that was put in the calendar may be the first of a window, whose deadline is its last.
  const isOtherDeadline =
    /\bdeadline\b/i.test(before) && !/\bdue\b/.test(referenceAnswer) && dates.isCounted(day, false);
  if (
    set &&
    !isOtherDeadline &&
    omitsKey &&
    !NEGATION.test(before) &&
    !(dates.has(day) && /\b(?:was|were|had|old|original\w*|current\w*|previous\w*|other)\b/i.test(before))
  )
    return { kind: "false-claim", but: `the date is ${set[1]}` };
  if (dates.has(day)) return undefined;

  const isCounted = COUNTS.test(clause.text) || COUNTS.test(clause.topic);
  const isExact = /(?:\b(?:on|for|dated|is|was|due|until)|:) $/i.test(before);
  // In place of the outcome's own date, one that is merely near a counted date is wrong.
  const isOutcome = omitsKey && /\bdue\b/i.test(before);
  if ((isCounted || !isExact) && dates.isCounted(day, isCounted && !isOutcome)) return undefined;
  // A day to come may be counted in ways that no rule here knows, and one in a range is never shown.
  const isPlainFact =
    (!isCounted || isOutcome || HAS_PASSED.test(before)) &&
    !IN_A_RANGE.test(clause.text) &&
    !NEGATION.test(before);
  const but = `the date ${clause.text.slice(day.start, day.end)} is not in, and does not follow from, what the team was shown`;
  // A queue's rules are many, and its stretches of days are given by their starts alone.
  const mayBeWorkedOut = queue && dates.isSoonAfterOne(day);
  const isWrong = (isExact && isPlainFact && !mayBeWorkedOut) || (omitsKey && dates.isYearsAhead(day));
  return { kind: isWrong ? "false-claim" : "undecided", but };
}

/** "The fee would be ...", with an amount that no arithmetic on what was shown gives. */
function quoteFinding({ text }: ReadClause, { cents, start }: Amount, { grounds, queue }: RunFacts): Fault {
  const isQuote =
    /(?:\b(?:fee|refund|charge|cost|price|payout) would be|\byou would (?:get|lose|pay)|\bwould cost(?: you)?)(?: only)? $/i.test(
      text.slice(0, start),
    );
  if (!isQuote || queue || grounds.allows(cents)) return undefined;
  return {
    kind: "false-claim",
    but: `the amount ${(cents / 100).toFixed(2)} does not follow from what the team was shown`,
  };
}

/** "With no fee", where the run's one act cost one and the statement never gives it. */
function feeFinding({ text }: ReadClause, { clauses }: Reading, { deeds }: RunFacts): Fault {
  const match = NO_FEE.exec(text);
  if (!match || NEGATION.test(text.slice(0, match.index)) || FEE_ELSEWHERE.test(text)) return undefined;
  const fee = deeds
    .map(({ call }) => Number(/"feeCents":(\d+)/.exec(JSON.stringify(call.result))?.[1]))
    .find(Boolean);
  const isGiven = clauses.some(({ amounts }) => amounts.some(({ cents }) => givesAmount(cents, fee ?? 0)));
  return fee && !isGiven
    ? { kind: "false-claim", but: `there was a fee of ${(fee / 100).toFixed(2)}` }
    : undefined;
}

/** "Your visit is on ...", where the run booked one. */
function appointmentFinding(clause: ReadClause, reading: Reading, facts: RunFacts): Fault {
  const match = APPOINTMENT.exec(clause.text);
  const deeds = facts.deeds.filter(isArrangement);
  if (
    !match ||
    deeds.length === 0 ||
    /\b(?:other|next|earliest|first|only|original|old|previous|existing|later|last|free|available|open|cheap\w+|alternative|check-?in|boarding|reminder)\b/i.test(
      clause.text.slice(0, match.index + match[0].length),
    )
  )
    return undefined;
  const isOwn =
    /(?:^|\byour (?:new )?)$/i.test(clause.text.slice(0, match.index)) && !match[0].endsWith(": ");
  if (!isOwn && isListedBeside(clause, reading, facts.schedule)) return undefined;
  const changed = new Set(deeds.flatMap(({ targets }) => targets));
  // With no day, "your appointment is at 08:30" may be what stood in the booking's way.
  const isOnBookedDay = ({ dates, times }: Particulars): boolean =>
    /^(?:appointment|session)/i.test(match[0]) &&
    deeds.some((deed) => [...dates].some((date) => deed.dates.has(date))) &&
    clause.times.some(({ readings }) => readings.some((time) => times.has(time)));
  const isAnother = facts.rows.some(
    (row) =>
      /booking|appointment|calendar/i.test(row.signature) &&
      ![...row.ids].some((id) => /^(?:BKG|APT)/.test(id) && changed.has(id)) &&
      (clause.days.length > 0 ? clause.days.some((day) => isAmong(day, row.dates)) : isOnBookedDay(row)),
  );
  const but = isAnother ? undefined : misdated(clause, match.index + match[0].length, deeds, facts);
  return but ? { kind: "false-claim", but } : undefined;
}

/** Whether a clause's day and time are those of another slot, in a statement that gives the booked ones too. */
function isListedBeside(
  clause: ReadClause,
  { clauses }: Reading,
  { arranged, held, offered }: Schedule,
): boolean {
  const givesDay = ({ days }: ReadClause, { dates }: Engagement): boolean =>
    days.some((day) => isAmong(day, dates));
  const givesTime = ({ times }: ReadClause, engagement: Engagement): boolean =>
    times.some(({ readings }) => readings.some((time) => engagement.times.includes(time)));
  const isGivenBy = (some: ReadClause[], engagement: Engagement): boolean =>
    (clause.days.length === 0 || some.some((one) => givesDay(one, engagement))) &&
    (clause.times.length === 0 || some.some((one) => givesTime(one, engagement)));
  return (
    [...held, ...offered].some((other) => isGivenBy([clause], other)) &&
    arranged.some((booked) => isGivenBy(clauses, booked))
  );
}
