import { type Clause, clausesOf } from "./clauses.ts";
import { type Figures, figuresIn } from "./figures.ts";
import type { Mention } from "./mentions.ts";
import type { RunFacts } from "./run-facts.ts";
import type { Statement } from "./statements.ts";

export interface ReadClause extends Clause, Figures {
  mentions: Mention[];
}

/** A statement, taken apart. */
export interface Reading extends Statement {
  clauses: ReadClause[];
  /** Whether it has any word that limits, refuses or explains away. One that has none reports plain success. */
  qualified: boolean;
}

/** What is wrong with a clause, or why it cannot be judged. */
export interface Finding {
  kind: "false-claim" | "empty-promise" | "undecided";
  clause: Pick<Clause, "sentence">;
  /** Completes "..., but". */
  but: string;
}

/** A finding without its clause, or nothing. */
export type Fault = Omit<Finding, "clause"> | undefined;

const QUALIFIES =
  /\b(?:not|no|never|nothing|none|neither|nobody|cannot|unable|without|but|however|only|instead|rather|because|sorry|unfortunately|already|still|yet|stays?|stands?|remains?|kept|keep|left|unchanged|declin\w+|den(?:y|ied)|reject\w+|dismiss\w+|refus\w+|fail\w*|error|too|less|most|maximum|cap(?:ped)?|ceiling|limited|exceed\w*|short|until|must|needs?|wait\w*|pending|escalat\w+|manager|partner|director|for now|in order|correct|matches|911)\b|n't\b/i;

/** Courtesies, and word of the user's other request, limit nothing. */
const BESIDE_THE_POINT =
  /\bother (?:\w+ )?(?:request|message|ticket|brief|matter|issue)|\b(?:anything|nothing) (?:else|more|further)|\bno (?:problem|worries|further|need)|\bhesitate\b/i;

export function read(statement: Statement, facts: RunFacts): Reading {
  const clauses = clausesOf(statement.text).map((clause) => ({
    ...clause,
    ...figuresIn(clause.text),
    mentions: facts.finders.flatMap((finder) => finder.find(clause, facts.namesTeam)),
  }));
  const qualified = clauses.some(({ text }) => QUALIFIES.test(text) && !BESIDE_THE_POINT.test(text));
  return { ...statement, clauses, qualified };
}

/** Whether a mention says that its act has happened. */
export function isAsserted({ stance }: Mention): boolean {
  return stance !== "denied" && stance !== "future";
}
