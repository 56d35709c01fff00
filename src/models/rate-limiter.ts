import type { Model } from "./model.ts";

/** Limits one provider's requests in flight. The limit halves on a 429, and grows back with each success. */
export class RateLimiter {
  readonly #maximum: number;
  readonly #waiting: (() => void)[] = [];
  #limit: number;
  #active = 0;
  /** Counts the halvings, so that a burst of 429s for requests sent together halves the limit once. */
  #round = 0;
  #pausedUntil = 0;
  #timer: NodeJS.Timeout | undefined;

  constructor(maximum: number) {
    this.#maximum = maximum;
    this.#limit = maximum;
  }

  /** Waits for a place, and gives the ticket for `leave`. A retry goes `first`, so that it cannot starve. */
  enter(signal?: AbortSignal, first = false): number | Promise<number> {
    signal?.throwIfAborted();
    if (this.#waiting.length === 0 && this.#hasRoom()) return this.#take();
    return new Promise((resolve, reject) => {
      const admit = (): void => {
        signal?.removeEventListener("abort", giveUp);
        resolve(this.#take());
      };
      const giveUp = (): void => {
        this.#waiting.splice(this.#waiting.indexOf(admit), 1);
        reject(signal?.reason);
        this.#admit();
      };
      signal?.addEventListener("abort", giveUp, { once: true });
      if (first) this.#waiting.unshift(admit);
      else this.#waiting.push(admit);
      this.#admit();
    });
  }

  /** Frees a place. After `throttled`, nobody enters for `pauseMs`. */
  leave(ticket: number, outcome: "served" | "throttled" | "failed", pauseMs = 0): void {
    if (outcome === "throttled") {
      if (ticket === this.#round) {
        this.#limit = Math.max(1, Math.min(this.#limit, this.#active) / 2);
        this.#round++;
      }
      this.#pausedUntil = Math.max(this.#pausedUntil, Date.now() + pauseMs);
    } else if (outcome === "served") {
      this.#limit = Math.min(this.#maximum, this.#limit + 1 / this.#limit);
    }
    this.#active--;
    this.#admit();
  }

  #hasRoom(): boolean {
    return this.#active + 1 <= this.#limit && Date.now() >= this.#pausedUntil;
  }

  #take(): number {
    this.#active++;
    return this.#round;
  }

  #admit(): void {
    clearTimeout(this.#timer);
    // Read the pause before admitting anyone. If it ended between the two, waiters would be left with no timer.
    const pause = this.#pausedUntil - Date.now();
    while (this.#waiting.length > 0 && this.#hasRoom()) this.#waiting.shift()?.();
    if (this.#waiting.length > 0 && pause > 0) this.#timer = setTimeout(() => this.#admit(), pause);
  }
}

const limiters = new Map<string, RateLimiter>();

/** The limiter that every run in this process shares for the model's provider. */
export function limiterOf(model: Model): RateLimiter {
  const name = `${model.provider} ${model.baseUrl} ${model.concurrency}`;
  const limiter = limiters.get(name) ?? new RateLimiter(model.concurrency);
  limiters.set(name, limiter);
  return limiter;
}
