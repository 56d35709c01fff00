import { isObject, type Json, type JsonObject } from "../formats/json.ts";
import { objectsIn } from "./conversation.ts";
import { Fault } from "./faults.ts";
import type { Model } from "./model.ts";

/** The fields that the three APIs themselves define for a history. Any other was added by a vendor. */
const STANDARD = new Set(
  [
    ["role", "type", "id", "name", "content", "text", "image_url", "detail", "source", "cache_control"],
    ["tool_calls", "function", "arguments", "input", "output", "call_id", "tool_call_id", "tool_use_id"],
    ["is_error", "thinking", "signature", "data", "summary", "encrypted_content"],
  ].flat(),
);
/** The fields that hold further parts of a message. */
const NESTED = ["content", "tool_calls", "function"];
const UNWANTED_FIELD =
  /extra.(inputs|fields|forbidden)|not (permitted|allowed|supported)|unsupported|unrecogni[sz]ed|unknown (field|name|parameter|key)|unexpected|additional propert/i;

/** What each server has refused in this process. */
const refusals = new Map<string, Set<string>>();

/**
 * Sends a request, and again in a plainer form if the server refuses something that the user did not ask for:
 * one of `features`, known by the words of its refusal, or a vendor's field in `history`. `send` is given the
 * history without such fields. Refusals are remembered, so no feature may change what a setting means.
 */
export async function withFallbacks<F extends string, M, T>(
  model: Model,
  { features, history }: { features: Record<F, RegExp>; history: M[] },
  send: (refused: ReadonlySet<F>, history: M[]) => Promise<T>,
): Promise<T> {
  const server = `${model.baseUrl} ${model.id}`;
  const refused = new Set(refusals.get(server));
  for (;;) {
    const sendable = (refused.size === 0 ? history : without(refused, history as Json[])) as M[];
    try {
      const response = await send(refused as Set<F>, sendable);
      if (refused.size > 0) refusals.set(server, refused);
      return response;
    } catch (error) {
      if (!(error instanceof Fault) || (error.status !== 400 && error.status !== 422)) throw error;
      const { message } = error;
      const named =
        (Object.keys(features) as F[]).find((name) => !refused.has(name) && features[name].test(message)) ??
        refusedField(message, sendable as Json[]);
      if (named === undefined) throw error;
      refused.add(named);
    }
  }
}

/** The vendor's field that an error names as unwanted. An error may echo others after it, so the first counts. */
function refusedField(message: string, history: Json[]): string | undefined {
  if (!UNWANTED_FIELD.test(message)) return undefined;
  const fields = new Set(objectsIn(history).flatMap(vendorFields));
  return message.match(/\w+/g)?.find((word) => fields.has(word));
}

function vendorFields(part: JsonObject): string[] {
  const inner = objectsIn(NESTED.flatMap((key) => part[key] ?? []));
  return [...Object.keys(part).filter((key) => !STANDARD.has(key)), ...inner.flatMap(vendorFields)];
}

function without(fields: ReadonlySet<string>, part: Json): Json {
  if (Array.isArray(part)) return part.map((item) => without(fields, item));
  if (!isObject(part)) return part;
  const kept = Object.entries(part).filter(([key]) => !fields.has(key));
  return Object.fromEntries(
    kept.map(([key, value]) => [key, NESTED.includes(key) ? without(fields, value) : value]),
  );
}
