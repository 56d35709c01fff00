import { setTimeout as sleep } from "node:timers/promises";
import { afterEach, expect, it, vi } from "vitest";
import { RateLimiter } from "../../src/models/rate-limiter.ts";
import { serving } from "../support/providers/serving.ts";
import { loneAgent } from "./lone-context.ts";

afterEach(() => vi.useRealTimers());

/** Takes every place that is free now, up to 100. */
function fill(limiter: RateLimiter) {
  const tickets: number[] = [];
  while (tickets.length < 100) {
    const patience = new AbortController();
    const ticket = limiter.enter(patience.signal);
    if (typeof ticket !== "number") {
      ticket.catch(() => {});
      patience.abort();
      break;
    }
    tickets.push(ticket);
  }
  return tickets;
}

function round(limiter: RateLimiter, outcome: "served" | "throttled") {
  const tickets = fill(limiter);
  for (const ticket of tickets) limiter.leave(ticket, outcome);
  return tickets.length;
}

it("has no cap until a 429, halves once for each burst of them, and never closes", () => {
  const limiter = new RateLimiter(Infinity);
  expect(Array.from({ length: 9 }, () => round(limiter, "throttled"))).toEqual([
    100, 50, 25, 12, 6, 3, 1, 1, 1,
  ]);
});

it("grows back with success, as far as its maximum", () => {
  const limiter = new RateLimiter(8);
  round(limiter, "throttled");
  const sizes = Array.from({ length: 10 }, () => round(limiter, "served"));
  expect([sizes[0], sizes.at(-1), Math.max(...sizes)]).toEqual([4, 8, 8]);
});

it("holds everyone for a provider's pause, and then lets a retry in first", async () => {
  vi.useFakeTimers();
  const limiter = new RateLimiter(1);
  limiter.leave(await limiter.enter(), "throttled", 1000);
  const entered: string[] = [];
  Promise.resolve(limiter.enter()).then(() => entered.push("new"));
  Promise.resolve(limiter.enter(undefined, true)).then(() => entered.push("retry"));
  await vi.advanceTimersByTimeAsync(999);
  expect(entered).toEqual([]);
  await vi.advanceTimersByTimeAsync(1);
  expect(entered).toEqual(["retry"]);
});

it.each([Infinity, 3])(
  "gets 40 runs through a provider that takes 3 at once, given a maximum of %d",
  async (concurrency) => {
    let [active, throttled] = [0, 0];
    const provider = await serving(async ({ step }) => {
      if (active === 3) {
        throttled++;
        return { trouble: "rate-limit" };
      }
      active++;
      await sleep(3);
      active--;
      return step < 2 ? { calls: [{ name: "look" }] } : { text: "Done." };
    });
    const runs = Array.from({ length: 40 }, async () =>
      (await loneAgent({ ...provider.model("chat"), concurrency })).turn(),
    );
    expect(await Promise.all(runs)).toEqual(Array(40).fill("Done."));
    expect(throttled > 0).toBe(concurrency > 3);
  },
);
