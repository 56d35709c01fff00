import type { JsonObject } from "../../../formats/json.ts";
import { Fault, failureOf, kindOf } from "../../../models/faults.ts";
import { parse } from "../../../models/history-repair.ts";
import { httpFetch, withoutKey } from "../../../models/http-fetch.ts";
import type { Model } from "../../../models/model.ts";
import { requestWithRetries } from "../../../models/retry.ts";
import { wholeResponse } from "./whole-response.ts";

const NOT_FORWARDED =
  /^(host|connection|keep-alive|expect|upgrade|te|cookie|authorization|x-api-key|(content|transfer)-(length|encoding)|proxy-.*)$/;

/** What the provider said, to be given to the harness to the letter, with what it comes to. */
export type Forwarded = { response: Response } & ({ whole: JsonObject } | { refusal: Error });

/**
 * Sends a harness's request on under the real key, with the gate and retries of our own loop. The answer is read
 * to its end first: a harness acts on a stream as it comes, and a reply must be evidence before its calls are.
 */
export async function forward(
  model: Model,
  path: string,
  from: Request,
  body: JsonObject,
  stop: AbortSignal,
): Promise<Forwarded> {
  let forwarded: Forwarded | undefined;
  async function request(signal = stop): Promise<JsonObject> {
    const { text, init } = await post(model, path, from, body, signal);
    const response = new Response(text, {
      status: init.status,
      headers: { "content-type": init.headers.get("content-type") ?? "" },
    });
    try {
      if (!init.ok) throw new Fault(parse(text) ?? text, init.status, init.headers);
      forwarded = { response, whole: wholeResponse(model.api, text) };
    } catch (error) {
      // A harness may mend these itself, by compacting its history or asking more plainly.
      if (!(error instanceof Fault) || !["request", "context"].includes(kindOf(error, model))) throw error;
      forwarded = { response, refusal: failureOf(error, model, 1) };
    }
    return {};
  }
  await requestWithRetries(model, { request }, { signal: stop });
  return forwarded as Forwarded;
}

/** One try, with no key in what comes back. */
export async function post(
  model: Model,
  path: string,
  from: Request,
  body: JsonObject,
  stop: AbortSignal,
): Promise<{ text: string; init: Response }> {
  const key = model.key();
  const headers = new Headers([...from.headers].filter(([name]) => !NOT_FORWARDED.test(name)));
  headers.set("content-type", "application/json");
  if (key && model.api === "anthropic") headers.set("x-api-key", key);
  else if (key) headers.set("authorization", `Bearer ${key}`);
  const late = new AbortController();
  const timer = setTimeout(() => late.abort(new Error("The request timed out.")), model.timeoutMs);
  try {
    const init = await httpFetch(key)(model.baseUrl + path + new URL(from.url).search, {
      method: "POST",
      headers,
      body: JSON.stringify(body),
      signal: AbortSignal.any([stop, late.signal]),
    });
    return { text: withoutKey(await init.text(), key), init };
  } finally {
    clearTimeout(timer);
  }
}
