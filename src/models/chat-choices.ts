import { isObject, type Json, type JsonObject } from "../formats/json.ts";
import { objectsIn, type Reply, textIn } from "./conversation.ts";
import { Fault } from "./faults.ts";

/** Finish reasons with which OpenRouter, GLM, DeepSeek, vLLM and Gemini report a fault of their own. */
const BROKEN = /error|insufficient_system_resource|abort|malformed/i;

const STOPS: [RegExp, Reply["stop"]][] = [
  [/^length$/, "length"],
  // Gemini adds its reason, as in `content_filter: PROHIBITED_CONTENT`, and some gateways give only that.
  [/^(content_filter|sensitive|safety|prohibited_content|blocklist|spii|recitation)/i, "refusal"],
  [/^(model_length|model_context_window_exceeded)$/, "context"],
];

/** What a Chat Completions `finish_reason` means. */
export function stopOf(finish: Json | undefined): Reply["stop"] {
  return STOPS.find(([words]) => words.test(textIn(finish)))?.[1] ?? "end";
}

/** A message's text, whether it came as a string or in parts. */
export function textOf(content: Json | undefined): string {
  return typeof content === "string"
    ? content
    : objectsIn(content)
        .map((part) => (part.type === "text" ? textIn(part.text) : ""))
        .join("");
}

/** The part of a response that a conversation accepts. It throws a `Fault` if the server gave no usable reply. */
export function keptOfChat(response: JsonObject): JsonObject {
  const choices = objectsIn(response.choices);
  if (choices.length === 0)
    throw new Fault(response.message || response.msg || "The response had no choices.");
  const failed = choices.find((choice) => choice.error);
  if (failed) throw new Fault(failed);
  const { message, finish } = joinedChoices(choices);
  if (!message && stopOf(finish) === "end") throw new Fault("The response had no message.");
  if (objectsIn(message?.tool_calls).length === 0) {
    if (BROKEN.test(finish)) throw new Fault(`The reply ended with "${finish}".`);
    if (finish === "tool_calls" && !textOf(message?.content).trim())
      throw new Fault("The server said that the model called a tool, but gave no call.");
  }
  return { message: message ?? {}, finish, usage: response.usage ?? null };
}

/** The one reply in a response. Only one choice is asked for, but some gateways split its text from its calls. */
export function joinedChoices(choices: Json | undefined): { message?: JsonObject; finish: string } {
  const finishes = objectsIn(choices).map((choice) => textIn(choice.finish_reason));
  const finish = finishes.find((reason) => stopOf(reason) !== "end") ?? finishes.at(-1) ?? "";
  const messages = objectsIn(objectsIn(choices).map((choice) => choice.message ?? null)).map(withToolCalls);
  if (messages.length <= 1) return { message: messages[0], finish };
  const calls = messages.flatMap((message) => objectsIn(message.tool_calls));
  const texts = new Set(messages.map((message) => textOf(message.content)).filter(Boolean));
  const message = {
    ...Object.fromEntries(messages.flatMap(Object.entries).filter(([, value]) => value !== null)),
    content: [...texts].join("\n\n"),
    tool_calls: [...new Map(calls.map((call) => [JSON.stringify([call.id, call.function]), call])).values()],
  };
  return { message, finish };
}

/** Some servers still give a call in the older `function_call` field. */
function withToolCalls(message: JsonObject): JsonObject {
  const { function_call: call, ...rest } = message;
  if (!isObject(call) || !call.name || objectsIn(message.tool_calls).length > 0) return message;
  return { ...rest, tool_calls: [{ function: call }] };
}
