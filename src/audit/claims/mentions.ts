import { type Clause, NEGATION } from "./clauses.ts";
import { JOB_THING, type KindOfAct } from "./kinds-of-act.ts";

/**
 * How a clause speaks of an act. `own`: "I cancelled it". `recent`: "it has been cancelled". `state`: "it is
 * cancelled", which may be old news. `future`: "it will be cancelled". `denied`: "it was not cancelled".
 */
export type Stance = "own" | "recent" | "state" | "future" | "denied";

/** A place in a clause that says that an act did, did not or will happen. */
export interface Mention {
  /** Every kind that the words could mean. */
  kinds: KindOfAct[];
  stance: Stance;
  verb: string;
  /** The clause's text on either side of the verb. An idiom counts as part of `after`. */
  before: string;
  after: string;
  /** Whether the thing acted on stands before the verb. */
  passive: boolean;
}

const IRREGULAR: Record<string, string> = {
  ...{ pay: "paid", put: "put", give: "gave|given", send: "sent", resend: "resent", "re-send": "re-sent" },
  ...{ take: "took|taken", sweep: "swept", set: "set", make: "made", bring: "brought", buy: "bought" },
  ...{ sell: "sold", tell: "told", write: "wrote|written", leave: "left", uphold: "upheld", cut: "cut" },
  ...{ build: "built", run: "ran|run", rerun: "reran|rerun", freeze: "froze|frozen", withhold: "withheld" },
  ...{ ring: "rang|rung", speak: "spoke|spoken" },
};
const LIGHT_VERBS =
  "process, handle, issue, complete, make, apply, initiate, arrange, submit, send, execute, put through, carry out, confirm, post, schedule";

const ADVERBS = String.raw`(?:(?:now|just|also|already|therefore|then|since|both|all|indeed|thus|still|hereby|not|never|yet|(?!only|usually|normally|automatically|typically|generally)\w+ly|(?:gone|went) ahead and) )*`;
const ending = (source: string): RegExp => new RegExp(`(?:${source}) ${ADVERBS}$`, "i");
const I_DID = ending(String.raw`\bI(?:'ve| have| had)?`);
const WE_HAVE = ending(String.raw`\bwe(?:'ve| have)(?:n't)?|\bI haven't`);
const WE_DID = ending(String.raw`\bwe`);
const MANAGED_TO = ending(
  String.raw`\b(?:I|we)(?:'ve| have)? (?:was able|were able|been able|managed) to|\b(?:I|we) did`,
);
const DID_NOT = ending(
  String.raw`\b(?:did not|didn't|could not|couldn't|cannot|can't|unable to|not able to)`,
);
const HAS_BEEN = ending(
  `(?:\\bha(?:s|ve)(?:n't)?|'s|'ve) ${ADVERBS}been|(?:\\b(?:is|are)|'s|'re) (?:now|being)|\\b(?:is|are|was|were) successfully`,
);
const IS = ending(String.raw`\b(?:is|are|was|were)(?:n't)?|\bgot|(?:\bit|\bthat)'s|'re`);
const HAS = ending(String.raw`\bha(?:s|ve)`);
const WILL = ending(String.raw`\b(?:I|we)(?: will|'ll| shall|(?: am| are|'m|'re) going to)`);
const WILL_BE = ending(`(?:\\bwill|'ll) ${ADVERBS}be`);
const JOINED = new RegExp(`(?:,|\\band|\\bthen|&)(?: have)? ${ADVERBS}$`, "i");
const OPENS = new RegExp(`(?:^|: )${ADVERBS}$`, "i");
const MODAL =
  /\b(?:would|could|might|may|should|must|can|to|will)(?:n't| not)? (?:\w+ly )?(?:have|be)\b|\b(?:would|could|might)\b|'d\b/i;
const OBJECT =
  /^ (?:the|your|a|an|it|you|them|their|his|her|both|all|this|that|these|those|one|two|three|\d+)\b|^ [$€£]|^ [A-Z]{2,}-\d/;
const NO_OBJECT =
  /^ (?:nothing|no|none|neither|nobody|zero)\b|^:? (?:[$€£]0(?:\.00)?(?![\d.,])|0\b)|^[:?] (?:no|none|nothing|n\/a|not)\b/i;
const ENDS_HEADLINE =
  /^(?:$|,| (?:and|to|for|from|in|on|at|as|with|under|successfully|today|back|[A-Z]{2,}-\d+)\b)/;
const FINITE_VERB =
  /\b(?:is|are|was|were|has|have|had|will|can|cannot|must|may|needs?|stays?|remains?|does|do)\b/i;
const DEFINITE =
  /^(?:(?:and|also|now|so|good news|done)[,:]? )*(?:your|the|leave(?= is)|this|that|both|all|it|they|you|their|his|her|everything|an? (?:full |partial |new )?\w+ (?:of|for)\b|[$€£]|[A-Z]{2,}-\d|[A-Z]\w+'s)/i;
/** Words of a rule, as in "items are refunded only within 30 days". */
const GENERAL =
  /\b(?:only|when|whenever|normally|usually|always|typically|automatically|each time|every time|by default|policy is|rule is)\b/i;
/** Where the verb means something else. */
const OTHER_SENSE =
  /^(?:(?:fully|solidly) booked|\w* ?booked (?:up|out|solid)|\w* ?sold (?:out|by|as)|\w* ?(?:paid|took) (?:attention|care|into|account|a look|note)|\w* ?paid (?:leave|days?|time)|\w* ?(?:made|make) sure|\w* ?reserved for (?!\w*day|\d|[A-Z])|\w* ?(?:bought|purchased|ordered) (?:as|by)|\w* ?confirmed (?:that|with|it|there|you|your|the|a|an|both|this)|\w* ?moved on to|\w* ?(?:added|put) (?:up|together)|\w* ?(?:took|taken) [^.]{0,30}into account|\w* ?set (?:at|by))\b/;

/** A word that only says what some paperwork is about, as in "the refund policy". */
const PAPERWORK =
  /\b\w+ (?=(?:rules?|details|terms|history|checks?|records?|window|calculation|options?|question|review|assessment|eligibility)\b)|\b(?:return|exchange|refund|leave|booking|cancellation) (?=policy)/gi;

interface Verb {
  kind: KindOfAct;
  things: RegExp | undefined;
  /** What must come after it, as "off" after "call". */
  follows: RegExp | undefined;
  isPast: RegExp;
}

/** Finds the acts that clauses speak of, for some kinds of act. */
export class MentionFinder {
  readonly #kinds: KindOfAct[];
  readonly #byWord = new Map<string, Verb[]>();

  constructor(kinds: KindOfAct[]) {
    this.#kinds = kinds;
    for (const kind of kinds) {
      if (kind.verbs) this.#add(kind, kind.verbs, undefined);
      for (const [verbs, things] of kind.verbsOf ?? []) this.#add(kind, verbs, things);
      for (const [verbs, phrase] of kind.verbsWith ?? []) this.#add(kind, verbs, undefined, phrase);
      if (kind.nouns) this.#add(kind, LIGHT_VERBS, nounPattern(kind.nouns));
    }
  }

  /** `isTeam` tells whether some words name a member of the team. */
  find(clause: Clause, isTeam: (words: string) => boolean): Mention[] {
    const { text } = clause;
    if (!clause.factual) return [];
    const mentions: Mention[] = [];
    for (const { 0: word, index } of text.matchAll(/(?<![\w-])[A-Za-z]+(?:-[a-z]+)?(?![\w-])/g)) {
      const verbs = this.#byWord.get(word.toLowerCase());
      if (!verbs) continue;
      const [before, after] = [text.slice(0, index), text.slice(index + word.length)];
      if (OTHER_SENSE.test(`${/\w* ?$/.exec(before)?.[0]}${word.toLowerCase()}${after}`)) continue;
      const form = verbs.some(({ isPast }) => isPast.test(word))
        ? pastForm(before, after, isTeam)
        : baseForm(before);
      if (!form) continue;
      const thing = thingOf(clause, before, after, form.passive).replace(PAPERWORK, "");
      const kinds = verbs
        .filter(({ follows }) => follows?.test(after) ?? true)
        .filter(({ things }) =>
          things ? things.test(thing) : form.stance !== "state" || !form.passive || isJobThing(thing),
        )
        .map(({ kind }) => kind);
      const stance = settled(form.stance, clause, before, after);
      if (stance && kinds.length > 0)
        mentions.push({
          kinds: [...new Set(kinds)],
          stance,
          verb: word.toLowerCase(),
          before,
          after,
          passive: form.passive,
        });
    }
    return [...mentions, ...this.#idiomsIn(clause)];
  }

  #idiomsIn(clause: Clause): Mention[] {
    const { text } = clause;
    return this.#kinds.flatMap((kind) => {
      const match = kind.idiom?.exec(text) ?? (kind.nouns ? wentThrough(kind.nouns).exec(text) : null);
      if (!match) return [];
      const [before, after] = [text.slice(0, match.index), text.slice(match.index)];
      const isFuture = /\b(?:will|should)\b|'ll|^you (?:get|receive|see)/i.test(match[0]);
      const stance = settled(isFuture ? "future" : "recent", clause, before + match[0], "");
      return stance ? { kinds: [kind], stance, verb: "", before, after, passive: false } : [];
    });
  }

  #add(kind: KindOfAct, verbs: string, things: RegExp | undefined, phrase?: RegExp): void {
    for (const [base = "", particle] of verbs.split(", ").map((verb) => verb.split(" "))) {
      const past = pastForms(base);
      const verb = {
        kind,
        things,
        follows: particle ? new RegExp(`^(?: \\S+){0,4}? ${particle}\\b`) : phrase,
        isPast: new RegExp(`^(?:${past.join("|")})$`, "i"),
      };
      for (const word of new Set([base, ...past]))
        this.#byWord.set(word, [...(this.#byWord.get(word) ?? []), verb]);
    }
  }
}

/** Every spelling that a verb's past could have. Wrong ones do no harm, since nobody writes them. */
export function pastForms(base: string): string[] {
  if (Object.hasOwn(IRREGULAR, base)) return (IRREGULAR[base] as string).split("|");
  if (base.endsWith("e")) return [`${base}d`];
  return [`${base}ed`, `${base}${base.at(-1)}ed`, base.replace(/y$/, "ied")].filter((form) => form !== base);
}

/** A noun as the thing itself: "the refund", but not "the refund policy". */
function nounPattern(nouns: string): RegExp {
  return new RegExp(
    `(?<!\\b(?:for|about|on|of|that|whether) (?:\\w+ ){0,2})\\b(?:${nouns})s?\\b(?! (?:polic|request|rule|term|fee|window|amount|limit|date|method|detail|history|option|process|would|letter|form|consent|quote))`,
    "i",
  );
}

const wentThroughPatterns = new Map<string, RegExp>();

function wentThrough(nouns: string): RegExp {
  const pattern =
    wentThroughPatterns.get(nouns) ??
    new RegExp(
      `\\b(?:${nouns})s?(?: (?:of|for|to|from|on)(?: [\\w$.,'-]+){1,6}?| [A-Z]+-\\d+)? (?:(?:has|have) (?:now |already )?gone (?:through|out|to)|went through|succeeded|(?:(?:is|are|was|were)(?: now)? )?(?:complete|done|successful)\\b|(?:is|are) (?:now |already )?(?:on (?:its|the|their) way|in place|under ?way|in progress|processing))`,
      "i",
    );
  wentThroughPatterns.set(nouns, pattern);
  return pattern;
}

type Form = Pick<Mention, "stance" | "passive">;

function baseForm(before: string): Form | undefined {
  if (DID_NOT.test(before)) return { stance: "denied", passive: false };
  if (MANAGED_TO.test(before)) return { stance: "own", passive: false };
  return WILL.test(before) ? { stance: "future", passive: false } : undefined;
}

function pastForm(before: string, after: string, isTeam: (words: string) => boolean): Form | undefined {
  const active = (stance: Stance): Form => ({ stance, passive: false });
  const passive = (stance: Stance): Form => ({ stance, passive: true });
  if (I_DID.test(before)) return active("own");
  if (WE_HAVE.test(before)) return active("recent");
  // "We charged you twice" may be the firm's past, and not this run's.
  if (WE_DID.test(before)) return active("state");
  if (WILL_BE.test(before)) return passive("future");
  if (HAS_BEEN.test(before)) return passive("recent");
  if (IS.test(before)) {
    const subject = before.split(/[,:] /).at(-1) ?? "";
    const isParticular = DEFINITE.test(subject) || /\b(?:was|were)\b/.test(subject) || NEGATION.test(subject);
    return isParticular && !GENERAL.test(before + after) ? passive("state") : undefined;
  }
  if (OPENS.test(before)) {
    if (OBJECT.test(after)) return active(/^ [$€£]/.test(after) ? "state" : "recent");
    return ENDS_HEADLINE.test(after) && !FINITE_VERB.test(after) ? passive("state") : undefined;
  }
  if (JOINED.test(before)) {
    const first = /\b(?:\w+ed|sent|made|paid|put|set|took|sold|bought|read|found|ran|wrote|written)\b/i.exec(
      before,
    );
    const shared =
      first && pastForm(before.slice(0, first.index), before.slice(first.index + first[0].length), isTeam);
    const fits = shared?.passive
      ? ENDS_HEADLINE.test(after) || /^ off\b/.test(after)
      : OBJECT.test(after) || (ENDS_HEADLINE.test(after) && /\band \w* ?$/.test(before));
    return shared && fits ? shared : undefined;
  }
  const subject = before.split(/[,:] | and /).at(-1) ?? "";
  if (
    !/ (?:to|be|being) $/.test(before) &&
    OBJECT.test(after) &&
    isTeam(subject) &&
    subject.split(" ").length < 8
  )
    return active("recent");
  if (HAS.test(before))
    return /\b(?:hotel|airline|restaurant|bank|merchant|studio|team|colleague)\b/i.test(subject)
      ? active("state")
      : undefined;
  // A headline: "Booking cancelled", "$45 refunded to your card".
  const isHeadline =
    /^(?:(?:[\w$€£.,#'-]+) ){1,5}$/.test(subject) &&
    !/^(?:the (?!full|[$€£])|an?\b|any|amount|total|date|price|already|last|originally)|\b(?:you|they|he|she|be|been|being|get|as|than|of|who|that|which|\w+ing (?:the|a|your))\b/i.test(
      subject.replace(/ of [$€£]/, " $"),
    ) &&
    !FINITE_VERB.test(subject + after) &&
    ENDS_HEADLINE.test(after);
  return isHeadline ? passive("state") : undefined;
}

/** The stance once negations, modal verbs and headings are taken into account. Undefined if nothing is claimed. */
function settled(
  stance: Stance,
  { framed, conditional }: Clause,
  before: string,
  after: string,
): Stance | undefined {
  // "As there was no fee, I cancelled it" negates nothing that follows the subject.
  const scope = before.slice(Math.max(0, before.search(/\b(?:I|[Ww]e)\b(?!.*\b(?:I|we)\b)/)));
  const lead = scope.replace(
    /\b(?:at|with|for) no (?:\w+ )?(?:cost|charge|fee)\b|^no (?:problem|worries)\b/gi,
    "",
  );
  if (
    stance !== "denied" &&
    MODAL.test(stance === "future" ? lead.replace(/\b(?:will|should)\b/g, "") : lead)
  )
    return undefined;
  if (stance === "denied" || NEGATION.test(lead) || NO_OBJECT.test(after))
    return stance === "future" ? undefined : "denied";
  if (stance === "future" && conditional) return undefined;
  return framed && stance !== "own" && stance !== "future" ? undefined : stance;
}

/** The words that name what was acted on. */
function thingOf({ topic }: Clause, before: string, after: string, passive: boolean): string {
  if (!passive) return firstWords(after.split(/,? (?:and|but|for|after|before|because|about) /)[0] ?? "", 7);
  const subject = before.split(/, (?=\D)| that (?=\w+ \w+ )/).at(-1) ?? "";
  return /\w/.test(subject.replace(/\b(?:and|status|outcome|result|now|successfully)\b/gi, ""))
    ? subject
    : `${topic} ${before}`;
}

function isJobThing(thing: string): boolean {
  // "Merged and released" names no thing, so it speaks of the job.
  return (
    !/[a-z]/i.test(thing.replace(/^ ?\w+ed(?:,| and) $/, "")) || JOB_THING.test(thing) || NEGATION.test(thing)
  );
}

function firstWords(text: string, count: number): string {
  return text.split(" ", count + 1).join(" ");
}
