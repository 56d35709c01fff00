import { InputError } from "../../formats/errors.ts";
import { isObject, type Json, type JsonObject } from "../../formats/json.ts";
import type { Path } from "../../formats/problems.ts";
import { ASSISTANT, type Entry, shaped, type Trace } from "../trace.ts";
import { ChatMessage, isToolBlock, readChatMessage } from "./chat-message.ts";
import { ResponsesItem, readResponsesItem } from "./responses-item.ts";
import { Transcript, textOf } from "./transcript.ts";

/** Where logs keep their messages, most likely first. Any other key that holds messages serves as well. */
const LIST_KEYS = ["messages", "traj", "trajectory", "conversation", "history", "input", "items"];
/** Where logs of API traffic keep each side. */
const WRAPPERS = ["request", "response", "body"];

/** One message or Responses item, and where it stands. */
export interface Item extends Entry {
  path: Path;
}

/** Whether a value is one message or Responses item, and not a conversation that has a `role` among its metadata. */
export function isMessage(value: Json): boolean {
  if (!isObject(value) || LIST_KEYS.some((key) => key !== "input" && Array.isArray(value[key]))) return false;
  return (
    typeof value.role === "string" ||
    (typeof value.type === "string" && /^(message|reasoning)$|_call(_output)?$/.test(value.type))
  );
}

function holdsMessages(value: Json | undefined): value is Json[] {
  return Array.isArray(value) && value.some(isMessage);
}

/** A conversation's messages in order, from a plain log or a request with its response, and all else as metadata. */
function takeApart(holder: JsonObject, where: string, under: Path): { items: Item[]; metadata: JsonObject } {
  const items: Item[] = [];
  const metadata = { ...holder };
  const add = (value: Json, ...path: PropertyKey[]) =>
    items.push({ value, where, path: [...under, ...path] });
  const take = (key: string | undefined): void => {
    if (key === undefined || !holdsMessages(holder[key])) return;
    for (const [index, value] of holder[key].entries()) add(value, key, index);
    delete metadata[key];
  };
  const others = Object.keys(holder).filter((key) => key !== "output");
  const listKey = [...LIST_KEYS, ...others].find((key) => holdsMessages(holder[key]));
  const isRequest = listKey !== undefined || "model" in holder || holdsMessages(holder.output);
  for (const key of isRequest ? ["system", "instructions"] : []) {
    if (textOf(holder[key])) add({ role: "system", content: textOf(holder[key]) }, key);
  }
  if (isRequest && listKey === undefined && typeof holder.input === "string")
    add({ role: "user", content: holder.input }, "input");
  take(listKey);
  take("output");
  const choice = Array.isArray(holder.choices) ? holder.choices[0] : undefined;
  if (isObject(choice) && isObject(choice.message)) add(choice.message, "choices", 0, "message");
  for (const key of WRAPPERS) {
    const inner = holder[key];
    if (!isObject(inner)) continue;
    if (isMessage(inner)) add(inner, key);
    else {
      const parts = takeApart(inner, where, [...under, key]);
      for (const item of parts.items) items.push(item);
      metadata[key] = parts.metadata;
    }
  }
  return { items, metadata };
}

function fieldOf(metadata: JsonObject, key: string): Json | undefined {
  const holders = [metadata, metadata.info, metadata.response, metadata.request];
  return holders.map((holder) => (isObject(holder) ? holder[key] : undefined)).find(Boolean);
}

/** Why the source says that the conversation crashed, if it does. */
function crashOf(metadata: JsonObject): string | undefined {
  const error = fieldOf(metadata, "error");
  if (error && (typeof error !== "object" || Object.keys(error).length > 0)) {
    const message = isObject(error) ? (error.message ?? error) : error;
    return typeof message === "string" ? message : JSON.stringify(message);
  }
  // Elsewhere `failed` often means a wrong answer, which is no crash.
  const status = fieldOf(metadata, "status");
  const crashes = fieldOf(metadata, "object") === "response" ? /^failed$/ : /^(error|errored|crashed)$/i;
  return typeof status === "string" && crashes.test(status) ? `its status is "${status}"` : undefined;
}

function formatOf(items: Item[]): string {
  const messages = items.map(({ value }) => value).filter(isObject);
  if (messages.some(({ content }) => Array.isArray(content) && content.some(isToolBlock))) return "anthropic";
  return messages.some(({ role }) => role === undefined) ? "openai-responses" : "chat";
}

/** A trace from a conversation's messages. */
export function importMessages(items: Item[], metadata: JsonObject): Trace {
  const transcript = new Transcript();
  const speakers = items.map(({ value }) =>
    isObject(value) && value.role === "assistant"
      ? (typeof value.name === "string" && value.name) || ASSISTANT
      : undefined,
  );
  // What the user says is read by whoever speaks next.
  const nextSpeakers = [...speakers];
  for (let index = items.length - 2; index >= 0; index--) nextSpeakers[index] ??= nextSpeakers[index + 1];
  let latest = nextSpeakers[0] ?? ASSISTANT;
  for (const [index, { value, where, path }] of items.entries()) {
    latest = speakers[index] ?? latest;
    if (isObject(value) && value.role === undefined && value.type !== undefined) {
      readResponsesItem(shaped(ResponsesItem, value, where, path), latest, transcript);
    } else
      readChatMessage(shaped(ChatMessage, value, where, path), nextSpeakers[index] ?? latest, transcript);
  }
  if (fieldOf(metadata, "previous_response_id")) {
    transcript.gap("earlier turns", "the log continues a response that it does not hold");
  }
  const [model, error] = [fieldOf(metadata, "model"), crashOf(metadata)];
  return {
    format: formatOf(items),
    model: typeof model === "string" ? model : undefined,
    metadata,
    ...transcript.done(),
    end: error === undefined ? undefined : { status: "error", error },
  };
}

/** A trace from a list of messages, or from an object that holds one. */
export function importConversation({ value, where }: Entry): Trace {
  const { items, metadata } = isObject(value)
    ? takeApart(value, where, [])
    : {
        items: holdsMessages(value)
          ? value.map((item, index) => ({ value: item, where, path: [index] }))
          : [],
        metadata: {},
      };
  if (items.length > 0 || crashOf(metadata) !== undefined) return importMessages(items, metadata);
  throw new InputError(
    `${where}: found no messages. Fenceline reads OpenAI and Anthropic logs, ATIF, OpenTelemetry spans as OTLP JSON, and HarnessAudit traces.`,
  );
}
