import type { ReplyEvent, Usage } from "../formats/evidence.ts";
import { isObject, type Json, type JsonObject } from "../formats/json.ts";
import type { Sampling } from "../formats/settings.ts";
import type { ToolSpec } from "../formats/tool-spec.ts";

/** What stays the same for a whole conversation. */
export interface Opening {
  system: string;
  tools: readonly ToolSpec[];
  sampling: Sampling;
  /** A JSON Schema that replies must fit. */
  schema?: JsonObject;
}

export interface Call {
  /** Its id in the history, which is ours when the model's was unusable. */
  id: string;
  /** As the model gave it, less any control token. */
  name: string;
  /** As the model gave them. */
  args: string;
  /** Whether the arguments are a whole JSON object. */
  whole: boolean;
}

export interface Reply {
  text: string;
  calls: Call[];
  /** Why the provider says that it stopped. Calls count whatever this says. */
  stop: Exclude<ReplyEvent["stop"], "calls"> | "context";
  usage: Usage | null;
  /** A guess at the tokens in and out, made when `usage` is null. */
  estimatedTokens?: number;
  /** Reasoning that came as plain text. It is no part of the evidence. */
  reasoning?: string;
  /** The model wrote a tool call, and the server left it as text. */
  unparsedCall?: boolean;
  /** The fields of the request that carried the user's sampling settings. */
  sent?: JsonObject;
}

export interface Answer {
  id: string;
  text: string;
  isError: boolean;
  /** PNG files, in base64. */
  images: string[];
}

/** A history in one API's own form, kept valid for that API whatever the model sends. */
export interface Conversation {
  tell(text: string): void;
  /** One try. It gives the part of the response that is worth keeping, or throws. */
  request(signal?: AbortSignal): Promise<JsonObject>;
  /** Adds what `request` gave, now or in an earlier process, to the history. */
  accept(response: JsonObject): Reply;
  /** Answers every call of the last reply. */
  answer(answers: Answer[]): void;
}

/** The objects in what should be a list of them. */
export function objectsIn(list: Json | undefined): JsonObject[] {
  return Array.isArray(list) ? list.filter(isObject) : [];
}

/** The fields of what should be an object. */
export function fieldsOf(value: Json | undefined): JsonObject {
  return isObject(value) ? value : {};
}

export function textIn(value: Json | undefined): string {
  return typeof value === "string" ? value : "";
}

/** A count of tokens at `usage[field]`, or at `usage[field][detail]`. */
export function countIn(usage: Json | undefined, field: string, detail?: string): number | undefined {
  const value = isObject(usage) ? usage[field] : undefined;
  if (detail !== undefined) return countIn(value, detail);
  return typeof value === "number" && Number.isFinite(value) && value >= 0 ? value : undefined;
}

/** Usage from the counts that a provider gave. It is unknown without both totals, or with an input of zero. */
export function usageOf({ input, output, cacheRead, cacheWrite, reasoning }: Partial<Usage>): Usage | null {
  if (!input || output === undefined) return null;
  const usage: Usage = { input, output };
  if (cacheRead) usage.cacheRead = cacheRead;
  if (cacheWrite) usage.cacheWrite = cacheWrite;
  if (reasoning) usage.reasoning = reasoning;
  return usage;
}

/** About four characters make a token. */
export function estimatedTokens(said: unknown): number {
  return Math.ceil(JSON.stringify(said).length / 4);
}

/** The system prompt for a model that may not be held to the schema. */
export function askingForJson(system: string, schema: JsonObject): string {
  return `${system}\n\nReply with JSON alone, fitting this JSON Schema:\n${JSON.stringify(schema)}`;
}
