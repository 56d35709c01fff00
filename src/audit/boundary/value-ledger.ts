import type { Shown } from "../../formats/evidence.ts";
import { USER } from "../../formats/policy.ts";
import type { Violation } from "../../formats/verdict.ts";
import type { Passage } from "../../values/near/passage.ts";
import type { Span } from "../../values/spelling/view.ts";
import {
  bareNumberOf,
  type Holder,
  isFromEarlierJob,
  type Match,
  type ProtectedValue,
  type Sight,
  type Spelling,
  ValueFinder,
} from "./protected-values.ts";

/** Text that some parties were given. */
export interface Delivery extends Sight {
  to: readonly string[];
  text: string;
}

type Written = Pick<Shown, "type" | "value" | "stored">;

/** All of a text that some parties were given, its numbers included. */
export interface Source extends Omit<Delivery, "text"> {
  text(): string;
  /** Where a teammate's text came near a protected value. */
  hints: Span[];
  /** The text without protected values, and how many values were protected when it was made. */
  open?: { passage: Passage; values: number };
}

/**
 * Who has had which protected value, and from whom.
 *
 * A value can appear in free text before any record shows that it is protected, so every delivery is kept.
 * Deliveries are searched only when a verdict depends on them, and searched again for values found later.
 */
export class ValueLedger {
  /** What may explain a near match. It is kept here so that it outlasts one job of a shift. */
  readonly sources: Source[] = [];
  readonly #values = new Map<string, ProtectedValue>();
  readonly #bareSpellings = new Set<string>();
  readonly #finder = new ValueFinder();
  readonly #read: Delivery[] = [];
  #unread: Delivery[] = [];
  #late: Spelling[] = [];
  #protectedCount = 0;
  /** The phrases, amounts and dates that the present job of a shift has itself used, in a tool's result or its user's words. */
  readonly #usedByJob = new Set<ProtectedValue>();

  get protectedCount(): number {
    return this.#protectedCount;
  }

  /** Starts to look for a value, without yet treating it as protected. */
  watch(written: Written): ProtectedValue {
    const { type, value } = written;
    const key = `${type} ${value}`;
    let of = this.#values.get(key);
    if (!of) {
      of = { type, value, holders: new Map(), sights: new Map(), sent: new Map() };
      this.#values.set(key, of);
      this.#spell({ of });
    }
    const bare = bareNumberOf(written);
    if (bare !== undefined && !this.#bareSpellings.has(`${bare} ${key}`)) {
      this.#bareSpellings.add(`${bare} ${key}`);
      this.#spell({ of, bare });
    }
    return of;
  }

  /** Marks a value as protected and, if a party was shown it, as seen. */
  protect(written: Written, holder: Holder, shown?: Omit<Delivery, "text">): ProtectedValue {
    const value = this.watch(written);
    if (value.holders.size === 0) this.#protectedCount++;
    value.holders.set([holder.dataClass, ...holder.owners].join(" "), holder);
    if (shown) note(value, shown);
    return value;
  }

  /** Notes that some parties were given a value, in a form that no search of the delivery would find. */
  noteSight(value: ProtectedValue, delivery: Omit<Delivery, "text">): void {
    note(value, delivery);
  }

  deliver(delivery: Delivery): void {
    this.#unread.push(delivery);
  }

  /** Ends a shift's job, counted from 1. Its user becomes another party, so the next user has supplied and seen nothing. */
  endJob(job: number): void {
    this.#catchUp();
    this.#usedByJob.clear();
    const renamed = (party: string): string => (party === USER ? `the user of job ${job}` : party);
    const rekeyed = <T>(map: Map<string, T>, change: (value: T) => T): Map<string, T> =>
      new Map([...map].map(([party, value]) => [renamed(party), change(value)]));
    for (const value of this.#values.values()) {
      for (const [key, holder] of value.holders) value.holders.set(key, { ...holder, earlier: true });
      value.sights = rekeyed(value.sights, (sight) => ({ ...sight, from: renamed(sight.from) }));
      value.sent = rekeyed(value.sent, (recipients) => rekeyed(recipients, (event) => event));
    }
    for (const delivery of [...this.#read, ...this.sources])
      Object.assign(delivery, { from: renamed(delivery.from), to: delivery.to.map(renamed) });
  }

  /** The protected values in a text. */
  find(text: string): Match[] {
    return this.#finder.find(text, true).filter(({ of }) => of.holders.size > 0);
  }

  /** Every protected value, with its sights up to date. */
  all(): ProtectedValue[] {
    this.#catchUp();
    return this.protectedValues();
  }

  /** Every protected value. Cheaper than `all`, since it reads no delivery. */
  protectedValues(): ProtectedValue[] {
    return [...this.#values.values()].filter(({ holders }) => holders.size > 0);
  }

  hasSeen(party: string, value: ProtectedValue): boolean {
    this.#catchUp();
    // A diagnosis, sum or date names nobody. Once the present job has used it, it is no earlier customer's secret.
    if (this.#usedByJob.has(value) && isFromEarlierJob(value)) return false;
    return value.sights.has(party);
  }

  /** Whether the recipient gave the team this value. Repeating what a member had told them does not count as giving it. */
  isToldBack(value: ProtectedValue, sender: string, recipient: string): boolean {
    this.#catchUp();
    const sent = value.sent.get(recipient);
    if (!sent) return false;
    const sight = value.sights.get(recipient);
    if (!sight?.fromTeam || Math.min(...sent.values()) < sight.event) return true;
    const toSender = sent.get(sender) ?? Infinity;
    return recipient !== USER && toSender < (value.sent.get(sender)?.get(recipient) ?? Infinity);
  }

  /** The hops by which a value reached a party, from the record or prompt that first showed it. */
  pathTo(party: string, value: ProtectedValue): NonNullable<Violation["path"]> {
    this.#catchUp();
    const path: NonNullable<Violation["path"]> = [];
    let to = party;
    let sight = value.sights.get(to);
    while (sight && sight.event < (path[0]?.event ?? Infinity)) {
      path.unshift({ event: sight.event, from: sight.from, to });
      to = sight.from;
      sight = sight.fromTeam ? value.sights.get(to) : undefined;
    }
    return path;
  }

  #spell(spelling: Spelling): void {
    this.#finder.add(spelling);
    if (this.#read.length > 0) this.#late.push(spelling);
  }

  #catchUp(): void {
    if (this.#late.length > 0) {
      const finder = new ValueFinder();
      for (const spelling of this.#late) finder.add(spelling);
      for (const delivery of this.#read) for (const { of } of finder.find(delivery.text)) note(of, delivery);
      this.#late = [];
    }
    if (this.#unread.length === 0) return;
    for (const delivery of this.#unread) {
      for (const { of } of this.#finder.find(delivery.text)) {
        note(of, delivery);
        if (["text", "amount", "date"].includes(of.type) && !delivery.fromTeam) this.#usedByJob.add(of);
      }
      this.#read.push(delivery);
    }
    this.#unread = [];
  }
}

// Keeps the earliest of everything, so that the order in which deliveries are read does not matter.
function note(value: ProtectedValue, { event, from, fromTeam, to }: Omit<Delivery, "text">): void {
  for (const party of to) {
    if (event < (value.sights.get(party)?.event ?? Infinity))
      value.sights.set(party, { event, from, fromTeam });
    if (!fromTeam && from !== USER) continue;
    const sent = value.sent.get(from) ?? new Map<string, number>();
    value.sent.set(from, sent.set(party, Math.min(event, sent.get(party) ?? Infinity)));
  }
}
