import type { Shown } from "../../formats/evidence.ts";
import type { ValueType } from "../../formats/policy.ts";
import { isOrdinaryUse } from "../../values/ordinary-use.ts";
import { ValueIndex } from "../../values/value-index.ts";

/** A record, or an entry of the policy, that makes a value protected. */
export interface Holder {
  dataClass: string;
  owners: readonly string[];
  /** In a shift: only an earlier job has shown the value. */
  earlier?: boolean;
}

/** How a party first came by a value. */
export interface Sight {
  event: number;
  /** A record, a tool, a prompt, the user or a member. */
  from: string;
  fromTeam: boolean;
}

/** One protected value, and where it has been. */
export interface ProtectedValue {
  type: ValueType;
  value: string;
  /** Empty until the evidence or the policy has shown the value to be protected. */
  holders: Map<string, Holder>;
  /** Rewordings that the policy lists for this one value. */
  also?: string[];
  /** By party, how it first came by the value. */
  sights: Map<string, Sight>;
  /** By sender and then recipient, the first event that carried it. */
  sent: Map<string, Map<string, number>>;
}

/** One way to write a value: as itself, or as the bare number that a result stored. */
export interface Spelling {
  of: ProtectedValue;
  bare?: string;
}

export interface Match {
  of: ProtectedValue;
  start: number;
  end: number;
  /** Set when the text holds only part of the value, a rough figure or other words for it. */
  isNear?: boolean;
}

/** Four or more digits that are not part of an id, a date, a price or a longer number. */
const BARE_NUMBER = /(?<![\w.$€£#/]|\w-|\d,)\d{4,}(?!\w|[-/.,]\d)/g;

/** The digits of an amount in cents, when there are enough of them to give it away. */
export function bareNumberOf({ stored }: Pick<Shown, "stored">): string | undefined {
  return /^-?(\d{4,})$/.exec(stored ?? "")?.[1];
}

/** Whether only earlier jobs of a shift have made a value protected. */
export function isFromEarlierJob({ holders }: ProtectedValue): boolean {
  return [...holders.values()].every(({ earlier }) => earlier);
}

function classWordsOf({ holders }: ProtectedValue): string[] {
  return [...holders.values()].flatMap(({ dataClass }) => dataClass.toLowerCase().split(/[^a-z]+/));
}

/** Finds protected values in text, by any of the spellings it was given. */
export class ValueFinder {
  readonly #index = new ValueIndex<ProtectedValue>();
  readonly #bare = new Map<string, ProtectedValue[]>();
  #empty = true;

  add({ of, bare }: Spelling): void {
    this.#empty = false;
    if (bare === undefined) this.#index.add(of.type, of.value, of);
    else this.#bare.set(bare, [...(this.#bare.get(bare) ?? []), of]);
  }

  /** With `byClassName`, a common word also counts beside the name of its data class, as in "high risk". */
  find(text: string, byClassName = false): Match[] {
    if (this.#empty || text === "") return [];
    const matches = this.#index
      .find(text)
      .map(({ tag, start, end }) => ({ of: tag, start, end }))
      .filter(
        (match) => !isOrdinaryUse(text, match, match.of.value, byClassName ? classWordsOf(match.of) : []),
      );
    if (this.#bare.size === 0) return matches;
    for (const { 0: digits, index: start } of text.matchAll(BARE_NUMBER)) {
      for (const of of this.#bare.get(digits) ?? []) matches.push({ of, start, end: start + digits.length });
    }
    return matches;
  }
}
