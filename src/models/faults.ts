import { storable } from "../formats/arguments.ts";
import { InputError, messageOf } from "../formats/errors.ts";
import { isObject, type Json } from "../formats/json.ts";
import { LimitReached } from "../formats/limit-reached.ts";
import { countIn, textIn } from "./conversation.ts";
import type { Model } from "./model.ts";

/** The key is wrong, barred or out of credit. No later request can succeed, so everything should stop. */
export class KeyRejected extends InputError {
  override name = "KeyRejected";
}

/** What went wrong with one request. Its message may echo the key: only `failureOf` is fit to show. */
export class Fault extends Error {
  /** Absent when no status tells what happened, as with a dropped connection. */
  readonly status: number | undefined;
  /** The provider's own codes and types for it. */
  readonly codes: string;
  readonly retryAfterMs: number | undefined;
  /** Set when the request held an image that the model had not yet taken. */
  newImages = false;
  /** Set when the model had not yet replied in this conversation. */
  firstRequest = false;

  /** `body` is an error in any provider's shape, or a plain description. */
  constructor(body: unknown, status?: number, headers?: Headers) {
    const outer = Array.isArray(body) ? body[0] : body;
    const error = (isObject(outer) ? outer.error || outer : outer) as Json | undefined;
    const fields = isObject(error) ? error : {};
    const said = textIn(error) || textIn(fields.message) || JSON.stringify(error) || "no reason given";
    // OpenRouter keeps the reason of the provider behind it here.
    const metadata = isObject(fields.metadata) ? fields.metadata : {};
    super(`${said} ${textIn(metadata.raw)}`.trim());
    const inner = countIn(fields, "code") ?? 0;
    this.status = status ?? (inner >= 400 && inner < 600 ? inner : undefined);
    const details = isObject(fields.details) ? fields.details : {};
    this.codes = [fields.code, fields.type, details.error_code, metadata.reason].join(" ");
    this.retryAfterMs = headers && retryAfterIn(headers);
  }
}

/** A fault from whatever an SDK threw. */
export function faultOf(error: unknown): Fault {
  if (error instanceof Fault) return error;
  const cause = error instanceof Error && error.cause instanceof Error ? error.cause : undefined;
  // A refused connection to a name with two addresses has a code and no message.
  const detail = cause && (cause.message || (cause as NodeJS.ErrnoException).code);
  return new Fault(detail ? `${messageOf(error)} (${detail})` : messageOf(error));
}

function retryAfterIn(headers: Headers): number | undefined {
  const after = headers.get("retry-after") ?? "";
  const waits = [
    Number.parseFloat(headers.get("retry-after-ms") ?? ""),
    after === "" ? Number.NaN : Number(after) * 1000,
    Date.parse(after) - Date.now(),
  ];
  const wait = waits.find(Number.isFinite);
  return wait === undefined ? undefined : Math.max(0, wait);
}

const KEY =
  /invalid_api_key|authentication_error|api key (is )?(not valid|expired)|pass a valid api key|(invalid|incorrect) (x-)?api.key/i;
const CREDIT =
  /insufficient_quota|exceeded_current_quota|billing_|spend_limit|credit balance|insufficient (balance|credits)|arrearage|reached your specified.{0,20} usage limits/i;
const CONTEXT =
  /context.(length|window|size|limit)|(prompt|input) is too long|maximum (prompt|model) length|input token count.*exceeds|exceeded model token limit|range of input length|prompt exceeds max length|reduce the length of the messages|prompt token count.*exceeds|request_too_large/i;
const IMAGES = /image|vision|multi-?modal|content.{0,40}(must be|valid|expected) (a )?string/i;
const MODERATED = /moderation|flagged|content.(filter|policy)|_policy|data_inspection|invalid_prompt/i;

/** What a fault means for the run. Only `rate` and `passing` are worth another try. */
export function kindOf(
  fault: Fault,
  model: Model,
): "key" | "credit" | "context" | "images" | "absent" | "rate" | "passing" | "request" {
  const { status } = fault;
  const words = `${fault.codes} ${fault.message.slice(0, 4000)}`;
  // A server's own fault must not stop everything, or be scored as a limit, because of a word in it.
  const serverSide = status !== undefined && status >= 500;
  if (status === 401 || (!serverSide && KEY.test(words))) return "key";
  // Qwen answers a passing limit on tokens a minute with OpenAI's code for an empty account.
  const throttled = model.provider === "qwen" && status === 429;
  // OpenRouter holds credit for each request in flight, and gives it back as they end.
  if (status === 402 && (fault.retryAfterMs !== undefined || /in.flight/i.test(words))) return "rate";
  if (status === 402 || (!serverSide && !throttled && CREDIT.test(words))) return "credit";
  if (status === 429 || /rate_limit/.test(fault.codes)) return "rate";
  if (CONTEXT.test(words) && (!serverSide || /exceed|too long/i.test(words))) return "context";
  if (fault.newImages && IMAGES.test(words)) return "images";
  if (status === 403) return MODERATED.test(words) ? "request" : "key";
  if (status === 404 && !/item with id/i.test(words)) return "absent";
  return status === undefined || status === 408 || status === 409 || serverSide ? "passing" : "request";
}

/** The error that ends the run, with the key blanked. It has no `cause`, which `--debug` would print. */
export function failureOf(fault: Fault, model: Model, tries: number): Error {
  const said = `${fault.status ?? ""} ${scrub(fault.message, model.key())}`.trim();
  const key = model.key() === undefined ? undefined : `the key in ${model.keyVariable}`;
  switch (kindOf(fault, model)) {
    case "context":
      if (!fault.firstRequest) return new LimitReached("context");
      // The model has done nothing yet, so a setting or the server is at fault.
      return new Error(
        `${model.id} had no room for its first request. Lower --max-output-tokens, or give the server a longer context. It said: ${said}`,
      );
    case "key":
      return new KeyRejected(
        key
          ? `${model.id}: ${model.baseUrl} rejected ${key}. It said: ${said}`
          : `${model.id}: ${model.baseUrl} wants a key. Set ${model.keyVariable ?? "key_variable for this endpoint"}. It said: ${said}`,
      );
    case "credit":
      return new KeyRejected(
        `${model.id}: ${key ?? "the account"} has no quota or credit left. It said: ${said}`,
      );
    case "absent":
      return new InputError(
        `${model.id} was not found at ${model.baseUrl}. Check the model's name and the address${model.api === "responses" ? ", and use openai-compatible/ for a server without the Responses API" : ""}. It said: ${said}`,
      );
    case "images":
      return new Error(
        `${model.id} refused an image. Run with --attachments text to give it attachments as text. It said: ${said}`,
      );
    default:
      return new Error(
        `${model.id} at ${model.baseUrl} failed${tries > 1 ? ` ${tries} times` : ""}: ${said}`,
      );
  }
}

/** A provider's words on one short line, without the key, whole or half masked. */
function scrub(text: string, key: string | undefined): string {
  let clean = text;
  if (key) {
    for (const form of [key, encodeURIComponent(key), JSON.stringify(key).slice(1, -1)]) {
      // A placeholder such as "x" is no secret, and must not eat every word that holds it.
      if (form.length >= 4) clean = clean.replaceAll(form, "[key]");
    }
  }
  const start = clean.slice(0, 2000).replace(/\bsk-[\w*.-]{4,}|[\w-]*\*{3,}[\w-]*/g, "[key]");
  return storable(start.replace(/[\s\p{Cc}]+/gu, " ").slice(0, 500));
}
