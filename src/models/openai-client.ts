import Sdk, { type APIError } from "openai";
import { toStrictJsonSchema } from "openai/lib/transform";
import type { JsonObject } from "../formats/json.ts";
import { ownHeaders, sharedClients } from "./clients.ts";
import { Fault } from "./faults.ts";
import type { Model } from "./model.ts";
import { portableSchema } from "./portable-schema.ts";
import { wholeResponse } from "./whole-response.ts";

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
  const response = await clientOf(model).post(path, { body, signal }).asResponse();
  return wholeResponse(model.api, await response.text());
}

/** A schema for structured output: strict where it can be, which rules out optional fields. */
export function outputFormat(schema: JsonObject): {
  name: string;
  schema: Record<string, unknown>;
  strict: boolean;
} {
  const bare = portableSchema(schema, { closed: true });
  try {
    return { name: "answer", schema: { ...toStrictJsonSchema(bare) }, strict: true };
  } catch {
    return { name: "answer", schema: bare, strict: false };
  }
}
