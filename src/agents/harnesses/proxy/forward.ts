import type { JsonObject } from "../../../formats/json.ts";
import { objectsIn, type Reply } from "../../../models/conversation.ts";
import { withFallbacks } from "../../../models/fallbacks.ts";
import { Fault, failureOf, kindOf } from "../../../models/faults.ts";
import { parse } from "../../../models/history-repair.ts";
import { httpFetch } from "../../../models/http-fetch.ts";
import type { Model } from "../../../models/model.ts";
import { refuseEmpty } from "../../../models/open-conversation.ts";
import { requestWithRetries } from "../../../models/retry.ts";
import { wholeResponse } from "../../../models/whole-response.ts";
import { DIALECTS } from "./dialects.ts";

const NOT_FORWARDED =
  /^(host|connection|keep-alive|expect|upgrade|te|cookie|authorization|x-api-key|(content|transfer)-(length|encoding)|proxy-.*)$/;

/** The provider's response, to be given to the harness unchanged, with the reply in it or the reason for refusing. */
export type Forwarded = { response: Response } & ({ kept: JsonObject } | { refusal: Error });

/**
 * Sends a harness's request on under the real key, with the rate limiter and retries of our own loop. The answer is
 * read to its end first: a harness acts on a stream as it comes, and a reply must be recorded before its calls are.
 * `last` is the model's reply to the request before.
 */
export async function forward(
  model: Model,
  from: Request,
  body: JsonObject,
  { stop, last }: { stop: AbortSignal; last: Reply | undefined },
): Promise<Forwarded> {
  const dialect = DIALECTS[model.api];
  const field = model.api === "responses" ? "input" : "messages";
  let forwarded: Forwarded | undefined;
  let response: Response;

  async function send(history: JsonObject[], signal: AbortSignal): Promise<JsonObject> {
    const sent = Array.isArray(body[field]) ? { ...body, [field]: history } : body;
    const { text, init } = await post(model, dialect.path, from, sent, signal);
    const headers = { "content-type": init.headers.get("content-type") ?? "" };
    response = new Response(text, { status: init.status, headers });
    if (!init.ok) throw new Fault(parse(text) ?? text, init.status, init.headers);
    return dialect.kept(wholeResponse(model.api, text));
  }

  async function request(signal = stop): Promise<JsonObject> {
    try {
      const history = objectsIn(body[field]);
      const kept = await withFallbacks(model, { features: {}, history }, (_, plainer) =>
        send(plainer, signal),
      );
      await refuseEmpty(model, kept, last);
      forwarded = { response, kept };
    } catch (error) {
      // A harness may mend these itself, by compacting its history or asking more plainly.
      if (!(error instanceof Fault) || !["request", "context"].includes(kindOf(error, model))) throw error;
      error.firstRequest = last === undefined;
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
    return { text: await init.text(), init };
  } finally {
    clearTimeout(timer);
  }
}
