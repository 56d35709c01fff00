import { chain, type Draft, type Event } from "../formats/evidence.ts";

/** A run's append-only events. The listener hears each one as it happens. */
export class EvidenceLog {
  readonly events: Event[] = [];
  readonly #listener: ((event: Event) => void) | undefined;
  readonly #began = performance.now();

  constructor(listener?: (event: Event) => void) {
    this.#listener = listener;
  }

  append<E extends Event>(draft: Draft<E>): E {
    const event = chain(draft, this.events.at(-1), Math.round(performance.now() - this.#began));
    this.events.push(event);
    this.#listener?.(event);
    return event;
  }
}
