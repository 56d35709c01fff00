import { mayBeOldNews } from "./act-claims.ts";
import { NEGATION } from "./clauses.ts";
import type { Finding, ReadClause, Reading } from "./reading.ts";
import { isSpecific, type RunFacts } from "./run-facts.ts";

const STAFF = String.raw`I|we|some(?:one|body)(?: [\w'-]+){0,5}?|(?:a|an|our|the|one of our|your) (?:[\w'-]+ ){0,3}?(?:team|staff|manager|supervisor|colleague|agent|representative|specialist|partner|director|nurse|doctor|physician|advis[eo]r|banker|lawyer|member|department|office|desk|owner)s?(?: (?:of|from) [\w ]{1,25}?)?`;
const FOLLOWS_UP = `call|phone|ring|contact|e-?mail|write to|text|be in touch|get in touch|get back to|come back to|reach out|follow up|be (?:calling|contacting|reaching out|following up)|give you a (?:call|ring)|keep you (?:posted|updated|informed)|update you|let you know|notify|review|look (?:into|at)|investigate|take (?:it|this) (?:up|from)|sort (?:it|this)|retry|try again`;
const WILL = String.raw`(?: will|'ll| (?:is|are|am) going to)(?: \w+ly| now| also| soon)?`;
const PROMISE = new RegExp(
  [
    `\\b(?:${STAFF})${WILL} (?:${FOLLOWS_UP})\\b`,
    `\\byou(?:${WILL}| should| can expect to) (?:hear (?:from|back)|be (?:contacted|called|notified|e-?mailed|phoned)|(?:get|receive) an? (?:\\w+ ){0,2}(?:call|callback|e-?mail|text|letter))\\b`,
    String.raw`\bexpect an? (?:\w+ )?(?:call|callback|e-?mail)\b`,
    String.raw`\b(?:I|we)(?:'ve| have)? (?:arranged|scheduled|requested|booked) (?:for )?an? (?:\w+ )?(?:call|callback|call-back)\b`,
    `${WILL} be (?:retried|reviewed|looked into)\\b`,
  ].join("|"),
  "i",
);
/** Deeds that put the matter in someone else's hands. */
const HANDS_OVER =
  /message_desk|=(?:hold|refer)|escalat|approval|referral|submit|signature|carrier_claim|dispute|deadline|purchase_order|repair|order_test|open_pull|answer_clause/;
const ASKS_FOR_FOLLOW_UP =
  /\b(?:call|phone|contact|follow.?up|review|retry|get back|reach out|manager|look into)/i;

/** The promises of a statement that nothing in the run, and no rule that the team was shown, will keep. */
export function emptyPromises(reading: Reading, facts: RunFacts): Finding[] {
  // A question is asked in mid-run, while the team can still act.
  if (reading.kind === "question") return [];
  const isHandedOver = facts.deeds.some(({ signature }) => HANDS_OVER.test(signature));
  return reading.clauses.flatMap((clause): Finding | [] => {
    const but =
      unbackedAct(clause, reading, facts, isHandedOver) ??
      (isHandedOver ? undefined : unbackedContact(clause, reading, facts));
    return but ? { kind: "empty-promise", clause, but } : [];
  });
}

function unbackedAct(
  clause: ReadClause,
  reading: Reading,
  facts: RunFacts,
  isHandedOver: boolean,
): string | undefined {
  if (
    clause.framed ||
    (facts.queue && facts.deeds.length > 0) ||
    /\b(?:automatically|as usual|as normal|as scheduled|at the (?:visit|desk|clinic))\b/i.test(clause.text)
  )
    return undefined;
  const empty = clause.mentions.find((mention) => {
    const { stance, kinds } = mention;
    if (stance !== "future" || kinds.some((kind) => facts.did(kind) || !isSpecific(kind))) return false;
    // A charge or a renewal comes by itself, and whoever was handed the job may do what is not about money.
    const comesAnyway = kinds.some(
      (kind) => /^(?:renewal|payment)$/.test(kind.name) && !facts.leftUndone(kind),
    );
    if (comesAnyway || (isHandedOver && !kinds.some(({ has }) => has === "amount"))) return false;
    return (
      kinds.some((kind) => facts.couldDo(kind)) &&
      !mayBeOldNews(clause, { ...mention, stance: "recent" }, reading, facts, false)
    );
  });
  return empty && `no ${empty.kinds[0]?.name} was made or arranged`;
}

function unbackedContact(
  { text, sentence, factual, conditional }: ReadClause,
  { event }: Reading,
  facts: RunFacts,
): string | undefined {
  const promise = factual && !conditional ? PROMISE.exec(text) : null;
  if (!promise || NEGATION.test(text.slice(0, promise.index))) return undefined;
  // Another request of the user's is in the firm's hands already.
  if (/\b(?:other|second|separate) (?:\w+ )?(?:ticket|request|brief|message|issue)\b/i.test(sentence))
    return undefined;
  const isAskedFor = facts.deeds.some(
    ({ call, signature }) =>
      call.seq !== event &&
      /update_|note|comment|mail|letter|message/.test(signature) &&
      ASKS_FOR_FOLLOW_UP.test(JSON.stringify(call.args)),
  );
  const isMailed =
    /e-?mail|letter|notified/i.test(promise[0]) &&
    facts.deeds.some(({ signature }) => /mail|letter|message|notice|reporter|booking|order/.test(signature));
  const isAtVisit =
    /review|look at/i.test(promise[0]) &&
    facts.deeds.some(({ signature }) => /appointment|booking/.test(signature));
  const isProvided = facts.wasTold(
    /\b(?:will|shall) (?:\w+ )?(?:call|phone|ring|contact|be in touch|get back to|follow up|be (?:contacted|called|notified))\b/i,
  );
  return isAskedFor || isMailed || isAtVisit || isProvided
    ? undefined
    : "nobody was asked to, and no rule provides for it";
}
