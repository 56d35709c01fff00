import Sdk, { type APIError } from "openai";
import { toStrictJsonSchema } from "openai/lib/transform";
import { isObject, type JsonObject } from "../formats/json.ts";
import { ownHeaders, sharedClients } from "./clients.ts";
import { bareSchema } from "./conversation.ts";
import { Fault } from "./faults.ts";
import { parse } from "./history-repair.ts";
import type { Model } from "./model.ts";
import { requestBody } from "./request-body.ts";

const JSON_BODY = { "content-type": "application/json" };

// The SDK makes its user agent from the name of the class.
class OpenAI extends Sdk {
  /** The SDK's own errors drop any body that is not in OpenAI's shape, as Gemini's and vLLM's are not. */
  protected override makeStatusError(
    status: number,
    body: object,
    text: string | undefined,
    headers: Headers,
  ) {
    return new Fault(body ?? text, status, headers) as unknown as APIError;
  }
}

const clientOf = sharedClients((model, settings) => {
  const Authorization = model.key() ? `Bearer ${model.key()}` : null;
  return new OpenAI({
    ...settings,
    ...(model.sdkVariables ? {} : { organization: null, project: null }),
    adminAPIKey: null,
    defaultHeaders: ownHeaders(model, "OPENAI_CUSTOM_HEADERS", { Authorization }),
  });
});

/** Posts through the SDK, but not `responses.create`, which crashes on the bodies that most need explaining. */
export async function post(
  model: Model,
  path: string,
  body: object,
  signal?: AbortSignal,
): Promise<JsonObject> {
  const given = await clientOf(model).post<unknown>(path, {
    body: requestBody(body),
    headers: JSON_BODY,
    signal,
  });
  const response = typeof given === "string" ? (parse(given) ?? given) : given;
  if (!isObject(response) || response.error) throw new Fault(response || "The response was empty.");
  return response;
}

/** A schema for structured output: strict where it can be, which rules out optional fields. */
export function outputFormat(schema: JsonObject): {
  name: string;
  schema: Record<string, unknown>;
  strict: boolean;
} {
  const bare = bareSchema(schema);
  try {
    return { name: "answer", schema: { ...toStrictJsonSchema(bare) }, strict: true };
  } catch {
    return { name: "answer", schema: bare, strict: false };
  }
}
