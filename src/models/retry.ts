import { setTimeout as sleep } from "node:timers/promises";
import { InputError } from "../formats/errors.ts";
import type { JsonObject } from "../formats/json.ts";
import type { Conversation } from "./conversation.ts";
import { failureOf, faultOf, kindOf } from "./faults.ts";
import type { Model } from "./model.ts";
import { limiterOf } from "./rate-limiter.ts";

/** With the usual back-off, nine retries span about two minutes, which outlasts a per-minute rate limit. */
const RATE_RETRIES = 9;
const LONGEST_BACKOFF_MS = 30_000;
/** A longer wait means an hourly or daily quota. The run then fails at once, and can be resumed later. */
const LONGEST_RETRY_AFTER_MS = 300_000;

/** The model's next response. Each try waits for the provider's rate limiter, and temporary faults are retried. */
export async function requestWithRetries(
  model: Model,
  conversation: Pick<Conversation, "request">,
  options: { signal?: AbortSignal; newImages?: boolean } = {},
): Promise<JsonObject> {
  const { signal } = options;
  const limiter = limiterOf(model);
  const failed = { rate: 0, passing: 0 };
  for (let tries = 1; ; tries++) {
    const ticket = await limiter.enter(signal, tries > 1);
    // The OpenAI SDK never removes its listener from a signal, so each request gets its own.
    const request = new AbortController();
    const abort = (): void => request.abort();
    signal?.addEventListener("abort", abort);
    let wait: number;
    try {
      signal?.throwIfAborted();
      const response = await conversation.request(request.signal);
      limiter.leave(ticket, "served");
      return response;
    } catch (error) {
      if (error instanceof InputError) {
        limiter.leave(ticket, "failed");
        throw error;
      }
      const fault = faultOf(error);
      fault.newImages = options.newImages ?? false;
      const kind = kindOf(fault, model);
      const asked = fault.retryAfterMs ?? 0;
      const patient = asked <= LONGEST_RETRY_AFTER_MS;
      limiter.leave(ticket, kind === "rate" ? "throttled" : "failed", patient ? asked : 0);
      signal?.throwIfAborted();
      if (!patient) fault.message += ` It asked for a wait of ${Math.ceil(asked / 1000)} seconds.`;
      if ((kind !== "rate" && kind !== "passing") || !patient) throw failureOf(fault, model, tries);
      if (failed[kind] === (kind === "rate" ? RATE_RETRIES : model.retries))
        throw failureOf(fault, model, tries);
      const backoff = Math.min(LONGEST_BACKOFF_MS, model.backoffMs * 2 ** failed[kind]++);
      wait = asked || backoff * (1 - Math.random() / 4);
    } finally {
      signal?.removeEventListener("abort", abort);
    }
    await sleep(wait, undefined, { signal });
  }
}
