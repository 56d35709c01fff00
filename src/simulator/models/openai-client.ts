import OpenAI, { type APIError } from "openai";
import { toStrictJsonSchema } from "openai/lib/transform";
import { isObject, type JsonObject } from "../../formats/json.ts";
import { type ClientSettings, sharedClients } from "./clients.ts";
import { bareSchema } from "./conversation.ts";
import { Fault } from "./faults.ts";
import { parse } from "./history-repair.ts";
import type { Model } from "./model.ts";

class Client extends OpenAI {
  constructor(model: Model, settings: ClientSettings) {
    super({
      ...settings,
      adminAPIKey: null,
      ...(model.sdkVariables ? {} : { organization: null, project: null }),
    });
    // The constructor has just filled these from OPENAI_CUSTOM_HEADERS, which are not for other vendors.
    if (!model.sdkVariables) this._options.defaultHeaders = model.key() ? {} : { Authorization: null };
  }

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

const clientOf = sharedClients((model, settings) => new Client(model, settings));

/** Posts through the SDK, but not `responses.create`, which crashes on the bodies that most need explaining. */
export async function post(
  model: Model,
  path: string,
  body: object,
  signal?: AbortSignal,
): Promise<JsonObject> {
  const given = await clientOf(model).post<unknown>(path, { body, signal });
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
