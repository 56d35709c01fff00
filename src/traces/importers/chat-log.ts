import { isObject, type Json, type JsonObject } from "../../formats/json.ts";
import type { Path } from "../../formats/problems.ts";
import { isToolBlock } from "../conversation/chat-message.ts";
import { errorText, objectOf, textOf } from "../conversation/content.ts";
import { fromLangChain, isLangChainMessage } from "../conversation/langchain-message.ts";
import { type Item, readConversation } from "../conversation/read-conversation.ts";
import { Transcript } from "../conversation/transcript.ts";
import type { Entry, ReadOptions, Trace } from "../trace.ts";

/** Where logs keep their messages, most likely first. Any other key that holds messages serves as well. */
const LIST_KEYS = ["messages", "traj", "trajectory", "conversation", "history", "input", "items"];
/** Where logs of API traffic keep each side, and where LangGraph's snapshots and checkpoints keep their state. */
const WRAPPERS = ["request", "response", "body", "values", "checkpoint", "channel_values"];

/** Whether a value is one message or Responses item, and not a conversation that has a `role` among its metadata. */
export function isMessage(value: Json): boolean {
  if (!isObject(value) || LIST_KEYS.some((key) => key !== "input" && Array.isArray(value[key]))) return false;
  return (
    typeof value.role === "string" ||
    isLangChainMessage(value) ||
    (typeof value.type === "string" &&
      !isObject(value.message) &&
      /^(message|reasoning)$|_call(_output)?$/.test(value.type))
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
  const error = errorText(fieldOf(metadata, "error"));
  if (error !== undefined) return error;
  // Elsewhere `failed` often means a wrong answer, which is no crash.
  const status = fieldOf(metadata, "status");
  const crashes = fieldOf(metadata, "object") === "response" ? /^failed$/ : /^(error|errored|crashed)$/i;
  return typeof status === "string" && crashes.test(status) ? `its status is "${status}"` : undefined;
}

function formatOf(items: Item[], metadata: JsonObject): string {
  const messages = items.map(({ value }) => value).filter(isObject);
  if ("suite_name" in metadata && "user_task_id" in metadata) return "agentdojo";
  if (messages.some(isLangChainMessage)) return "langgraph";
  if (messages.some(({ content }) => Array.isArray(content) && content.some(isToolBlock))) return "anthropic";
  return messages.some(({ role }) => role === undefined) ? "openai-responses" : "chat";
}

/** A trace from a conversation's messages. */
export function importMessages(items: Item[], metadata: JsonObject, options: ReadOptions): Trace {
  const transcript = new Transcript();
  // A group chat may list each member's prompt by name.
  const prompts = objectOf(metadata.system_prompt);
  for (const [name, prompt] of Object.entries(prompts)) transcript.instruct(name, textOf(prompt));
  const plain = items.map((item) => ({ ...item, value: fromLangChain(item.value) }));
  const unlogged = readConversation(plain, transcript, options, Object.keys(prompts));
  if (fieldOf(metadata, "previous_response_id")) {
    transcript.gap("earlier turns", "the log continues a response that it does not hold");
  }
  const [model, error] = [fieldOf(metadata, "model") ?? metadata.pipeline_name, crashOf(metadata)];
  return {
    format: formatOf(items, metadata),
    model: typeof model === "string" ? model : undefined,
    metadata,
    unlogged: unlogged.length > 0 ? unlogged : undefined,
    ...transcript.done(),
    end: error === undefined ? undefined : { status: "error", error },
  };
}

/** A trace from a list of messages, or from an object that holds one. Undefined if there are none. */
export function importConversation({ value, where }: Entry, options: ReadOptions): Trace | undefined {
  const { items, metadata } = isObject(value)
    ? takeApart(value, where, [])
    : {
        items: holdsMessages(value)
          ? value.map((item, index) => ({ value: item, where, path: [index] }))
          : [],
        metadata: {},
      };
  if (items.length === 0 && crashOf(metadata) === undefined) return undefined;
  return importMessages(items, metadata, options);
}
