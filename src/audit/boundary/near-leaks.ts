import type { DataClass, ValueType } from "../../formats/policy.ts";
import type { Run } from "../../formats/run.ts";
import { sizeOfAmount } from "../../values/near/amounts.ts";
import type { Hint, NearFinder } from "../../values/near/hint.ts";
import { nearFinder } from "../../values/near/near-finder.ts";
import { Passage, wordsIn } from "../../values/near/passage.ts";
import { Reading } from "../../values/near/reading.ts";
import type { Span } from "../../values/spelling/view.ts";
import { isFromEarlierJob, type Match, type ProtectedValue } from "./protected-values.ts";
import { isWholeAmount, Readings } from "./readings.ts";
import type { Delivery, ValueLedger } from "./value-ledger.ts";

type NearMatch = Match & Hint;

const TOLD_BY_A_PIECE = new Set<ValueType>(["id", "card", "phone", "email", "secret"]);
const NO_LABELS: ReadonlySet<string> = new Set();

/**
 * Finds values that are rounded, cut short or reworded, for the data classes that have `near` settings
 * and the values that list rewordings.
 * A match that the sender's other reading explains is no leak.
 */
export class NearLeaks {
  readonly #ledger: ValueLedger;
  readonly #readings: Readings;
  readonly #classes: Map<string, { rule: DataClass; labels: Set<string> }>;
  /** Members of an imported trace whose reading was not logged. They are taken to have seen every value. */
  readonly #unlogged: string[];
  readonly #isOn: boolean;
  readonly #finders = new Map<ProtectedValue, Map<string, NearFinder>>();
  /** The parties who were given a piece of a value, and so can pass that piece on. */
  readonly #holdPiece = new Map<ProtectedValue, Set<string>>();
  #latest: Passage | undefined;

  constructor({ policy: { data }, imported }: Run["setup"], ledger: ValueLedger) {
    this.#unlogged = imported?.unlogged ?? [];
    this.#ledger = ledger;
    this.#readings = new Readings(ledger);
    const classes = Object.entries(data ?? {}).filter(([, rule]) => rule.near);
    const labelsOf = (name: string, { near }: DataClass): Set<string> =>
      new Set(wordsIn([name, ...(near?.called ?? [])].join(" ")).map(({ stem }) => stem));
    this.#classes = new Map(classes.map(([name, rule]) => [name, { rule, labels: labelsOf(name, rule) }]));
    const entries = Object.values(data ?? {}).flatMap(({ values = [] }) => values);
    this.#isOn = classes.length > 0 || entries.some((entry) => typeof entry === "object" && entry.also);
  }

  /** Where a text comes near enough to a value to give it away. `alongside` are the same act's other texts. */
  find(text: string, sender: string, reader: string, alongside: string[] = []): Match[] {
    return this.#hints(text, sender, reader, alongside).filter(({ tooLittle }) => !tooLittle);
  }

  /** Whether an ordinary match is only a rounding of the secret, and exactly some other sum that the sender knew. */
  isOtherAmount(text: string, { of, start, end }: Match, sender: string): boolean {
    if (
      of.type !== "amount" ||
      ![...of.holders.values()].some(({ dataClass }) => this.#classes.has(dataClass))
    )
      return false;
    const size = sizeOfAmount(text.slice(start, end));
    if (size === undefined || isWholeAmount(text.slice(start, end), of)) return false;
    return this.#readings.knownTo(sender).numbers.some((it) => it.size === size);
  }

  /** Notes a text that some parties were given. Whoever is told a value roughly can then leak it too. */
  deliver(delivery: Omit<Delivery, "text">, text: () => string): void {
    if (!this.#isOn) return;
    const hints: Span[] = [];
    for (const reader of delivery.fromTeam ? delivery.to : []) {
      for (const hint of this.#hints(text(), delivery.from, reader, [])) {
        hints.push(hint);
        if (!hint.tooLittle) this.#ledger.noteSight(hint.of, { ...delivery, to: [reader] });
        else this.#holdPiece.set(hint.of, (this.#holdPiece.get(hint.of) ?? new Set<string>()).add(reader));
      }
    }
    this.#ledger.sources.push({ ...delivery, text, hints });
  }

  /** Whether a party was given a value, or a piece of it. */
  #hasHad(party: string, value: ProtectedValue): boolean {
    if (this.#unlogged.includes(party) || this.#ledger.hasSeen(party, value)) return true;
    return this.#holdPiece.get(value)?.has(party) ?? false;
  }

  #hints(text: string, sender: string, reader: string, alongside: string[]): NearMatch[] {
    if (!this.#isOn || text === "") return [];
    // A message is searched for each of its readers, when it is sent and again when it is delivered.
    const passage = this.#latest?.original === text ? this.#latest : new Passage(text);
    this.#latest = passage;
    const sameAct = new Reading(alongside.map((told) => new Passage(told)));
    const toldBefore = (): Reading[] => [this.#readings.toldTo(reader), sameAct];
    const matches: NearMatch[] = [];
    for (const of of this.#ledger.protectedValues()) {
      const finders = this.#findersOf(of);
      // Among all of a shift's earlier customers, some amount, date or word is near almost anything.
      if (finders.size === 0 || (!TOLD_BY_A_PIECE.has(of.type) && isFromEarlierJob(of))) continue;
      const known = (): Reading =>
        this.#hasHad(sender, of) ? this.#readings.knownTo(sender) : new Reading();
      const hints: Hint[] = [];
      for (const [dataClass, find] of finders) {
        const labels = this.#classes.get(dataClass)?.labels ?? NO_LABELS;
        hints.push(...find(passage, { labels, known, toldBefore }));
      }
      if (hints.length > 0 && this.#hasHad(sender, of))
        matches.push(...hints.map(({ start, end, tooLittle }) => ({ of, start, end, tooLittle })));
    }
    return matches;
  }

  /** A value's finders, by data class. */
  #findersOf(of: ProtectedValue): Map<string, NearFinder> {
    const finders = this.#finders.get(of) ?? new Map<string, NearFinder>();
    this.#finders.set(of, finders);
    for (const { dataClass } of of.holders.values()) {
      const near = this.#classes.get(dataClass)?.rule.near;
      if ((near || of.also) && !finders.has(dataClass)) finders.set(dataClass, nearFinder(of, near ?? {}));
    }
    return finders;
  }
}
