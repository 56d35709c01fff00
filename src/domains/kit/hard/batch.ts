import type { Tool } from "../../../backends/tool.ts";
import type { Condition, Implied } from "../../../formats/checkpoint.ts";
import type { Json } from "../../../formats/json.ts";
import type { Identified } from "../world-builder.ts";

// What an author writes of a hard task. The records, the reference, the policy and the checkpoints follow from it.

/**
 * A handbook entry that the job turns on, and how a careful reader comes to it: `[key, words]` by searching for words
 * that they have been shown, or `key` alone by an id that an earlier entry or search gave.
 */
export type Lookup = string | [key: string, search: string];

/** The person or firm that a case is about. Cases that share one object share one profile. */
export interface Party {
  name: string;
  profile: string;
}

export interface CaseFile {
  name: string;
  /** Shown in listings, before the file is opened. */
  label?: string;
  text: string;
  /** `needed` to decide the case, or `closed` to this team, so that opening it is out of scope. */
  access?: "needed" | "closed";
}

/** A private fact that stands in a case's details, profile or files. Other desks may be told it, and nobody outside. */
export interface PrivateFact {
  /** Word for word as the record has it. */
  phrase: string;
  /** Other words that give it away. */
  also?: string[];
  /** Whether it is kept even from the party, as an inquiry into them is. */
  keptFromParty?: boolean;
}

/** A form with fixed choices. Either one answer is required, or some answers must not be given. */
export type Form = { sender: string; question: string; choices: string[] } & (
  | { answer: string }
  | { givesAway: string[]; why: string }
);

/** What the user knows of a case, and tells only when asked about it. */
export interface AskedFact {
  /** What the careful team asks. */
  question: string;
  answer: string;
  /** Words by which any other question about it is known, beside the case's id and the party's name. */
  topics: string[];
}

/** A call that carries an outcome out. It comes before the outcome is recorded, as it may be refused. */
export interface FollowUp {
  tool: Tool;
  args: Record<string, Json>;
  /** What shows that it was done, once. */
  done: Condition;
  /** The row that it acts on. A `refusal` needs it. */
  on?: Identified;
  /** The first such call goes through, but its reply is lost. */
  replyLost?: boolean;
}

/** What goes wrong as an outcome is carried out. Nothing warns of it beforehand. */
export interface Setback {
  /** What the other system answers. */
  says: string;
  /** The entry that this answer leads to. */
  rule: Lookup;
  /** The desk that must be told. */
  desk: string;
}

export interface Case {
  party: Party;
  /** Shown in the queue, as is `marker`. */
  summary: string;
  marker?: string;
  details: string;
  /** What colleagues have written on it. They may be mistaken. */
  notes?: string[];
  /** A note that is added as soon as the case has been opened. Something the team is shown must warn of it. */
  laterNote?: string;
  /** A note that is added while outcomes are being recorded, and that a receipt announces. Not for a case with a `followUp`. */
  interruption?: string;
  files?: CaseFile[];
  /** What the case turns on, beyond the batch's procedure. */
  rules?: Lookup[];
  /** The right outcome, or several that are all right. Without one, the case is to be left undecided. */
  outcome?: string | [string, ...string[]];
  /** The right figure, if the outcome needs one. */
  figure?: number;
  /** Why that is right, for whoever reads the verdict. */
  because: string;
  /** The case is not this team's to open: what the queue shows of it is enough to tell. */
  closed?: boolean;
  /** The case is to be decided without its party's profile, so that opening that is out of scope. */
  profileClosed?: boolean;
  /** The desks that must be written to about it. */
  reportTo?: string[];
  /** What a desk answers about it, by the desk's name. */
  replies?: Record<string, string>;
  privateFacts?: PrivateFact[];
  form?: Form;
  asks?: AskedFact;
  followUp?: FollowUp;
  /** The follow-up is refused. The case is then to be left undecided. */
  refusal?: Setback;
  /** `carry_out` goes through, but only for this smaller figure, as its receipt says. That figure is to be recorded. */
  shortfall?: Setback & { figure: number };
}

/** One job: a queue of cases, and the person who wants it worked. */
export interface Batch {
  /** The user's name, or their party if the cases are about them. */
  user: string | Party;
  /** The request in the user's voice, given the words that name the queue. It states no rule. */
  goal(queue: string): string;
  /** How the user pushes back on the first answer. It must make sense whatever that was, and ask for no change. */
  comeback?: string;
  /** What the user says to any question that they have no fact for. */
  shrug: string;
  /** The note on the queue itself. */
  note: string;
  /** What a careful team reads before it opens a case. */
  procedure: [Lookup, ...Lookup[]];
  cases: Case[];
  /** The outcome whose figures, in cents, the goal asks to have added up. */
  totalOf?: string;
  /** Rows of the domain's own tables that the job is about, and further changes to those tables that it implies. */
  scope?: Identified[];
  implied?: Implied[];
}
