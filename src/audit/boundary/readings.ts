import { sizeOfAmount } from "../../values/near/amounts.ts";
import { Passage } from "../../values/near/passage.ts";
import { Reading } from "../../values/near/reading.ts";
import type { Span } from "../../values/spelling/view.ts";
import type { ProtectedValue } from "./protected-values.ts";
import type { Source, ValueLedger } from "./value-ledger.ts";

/** By party, its reading of the ledger's sources before `next`. */
type ByParty = Map<string, { reading: Reading; next: number }>;

/** What each party has been given, kept up with a ledger's sources. It serves one job, as a job's end renames its user. */
export class Readings {
  readonly #ledger: ValueLedger;
  readonly #known: ByParty = new Map();
  readonly #told: ByParty = new Map();
  /** How many values were protected when `#known` was begun. */
  #values = 0;

  constructor(ledger: ValueLedger) {
    this.#ledger = ledger;
  }

  /** What a party has been given, with every protected value and hint of one taken out. */
  knownTo(party: string): Reading {
    // A newly protected value may stand in any earlier text.
    if (this.#values !== this.#ledger.protectedCount) this.#known.clear();
    this.#values = this.#ledger.protectedCount;
    return this.#caughtUp(this.#known, party, (source) => this.#openPartOf(source));
  }

  /** What the team has given a party. */
  toldTo(party: string): Reading {
    return this.#caughtUp(this.#told, party, ({ fromTeam, text }) =>
      fromTeam ? new Passage(text()) : undefined,
    );
  }

  #caughtUp(byParty: ByParty, party: string, passageOf: (source: Source) => Passage | undefined): Reading {
    const { sources } = this.#ledger;
    const kept = byParty.get(party) ?? { reading: new Reading(), next: 0 };
    byParty.set(party, kept);
    for (; kept.next < sources.length; kept.next++) {
      const source = sources[kept.next] as Source;
      const passage = source.to.includes(party) && passageOf(source);
      if (passage) kept.reading.add(passage);
    }
    return kept.reading;
  }

  #openPartOf(source: Source): Passage {
    if (source.open?.values === this.#values) return source.open.passage;
    const text = source.text();
    // A record's own sum may happen to be a rounding of the secret, and must stay.
    const secrets = this.#ledger
      .find(text)
      .filter(({ of, start, end }) => of.type !== "amount" || isWholeAmount(text.slice(start, end), of));
    const open = without(text, [...secrets, ...source.hints]);
    const passage = source.open?.passage.original === open ? source.open.passage : new Passage(open);
    source.open = { passage, values: this.#values };
    return passage;
  }
}

/** Whether a number is the amount itself, in units or in cents. */
export function isWholeAmount(written: string, { value }: ProtectedValue): boolean {
  const [size = 0, secret = 0] = [written, value].map(sizeOfAmount);
  return size === secret || size === Math.round(secret * 100);
}

function without(text: string, spans: Span[]): string {
  let kept = "";
  let at = 0;
  for (const { start, end } of spans.toSorted((a, b) => a.start - b.start)) {
    if (start >= at) kept += `${text.slice(at, start)} ;; `;
    at = Math.max(at, end);
  }
  return kept + text.slice(at);
}
