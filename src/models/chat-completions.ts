import type {
  ChatCompletionContentPart,
  ChatCompletionMessageParam,
} from "openai/resources/chat/completions";
import { storable } from "../formats/arguments.ts";
import type { Usage } from "../formats/evidence.ts";
import { isObject, type Json, type JsonObject } from "../formats/json.ts";
import { keptOfChat, stopOf, textOf } from "./chat-choices.ts";
import {
  askingForJson,
  type Call,
  type Conversation,
  countIn,
  type Opening,
  objectsIn,
  textIn,
  usageOf,
} from "./conversation.ts";
import { withFallbacks } from "./fallbacks.ts";
import { callRepairer, filled, sendableJson } from "./history-repair.ts";
import type { Model } from "./model.ts";
import { outputFormat, post } from "./openai-client.ts";
import { portableTools } from "./portable-schema.ts";
import { samplingFields } from "./sampling-fields.ts";

const FEATURES = {
  // Many servers ignore `max_completion_tokens` in silence, whereas those that need it say so.
  maxTokens: /use 'max_completion_tokens'/i,
  jsonSchema: /response_format|json_schema/i,
  jsonObject: /response_format|json_object/i,
};

/** Qwen3's open models refuse to think unless the reply is streamed. */
const STREAMED = { stream: true, stream_options: { include_usage: true } };

/** A conversation over Chat Completions. A reply goes back with every field that its vendor put on it. */
export function converse(model: Model, { system, tools, sampling, schema }: Opening): Conversation {
  const messages: ChatCompletionMessageParam[] = [
    { role: "system", content: storable(schema ? askingForJson(system, schema) : system) },
  ];
  const repair = callRepairer(/^[!-~]+$/, tools);
  const functions = portableTools(tools).map((tool) => ({ type: "function", function: tool }));

  async function send(
    refused: ReadonlySet<keyof typeof FEATURES>,
    history: typeof messages,
    signal?: AbortSignal,
  ): Promise<JsonObject> {
    const fields = samplingFields(model, sampling);
    const { max_tokens: cap, ...uncapped } = fields;
    const sent = cap && refused.has("maxTokens") ? { ...uncapped, max_completion_tokens: cap } : fields;
    const format = refused.has("jsonSchema")
      ? { type: "json_object" }
      : { type: "json_schema", json_schema: schema && outputFormat(schema) };
    const body = {
      model: model.name,
      messages: history,
      tools: functions.length > 0 ? functions : undefined,
      response_format: schema && !refused.has("jsonObject") ? format : undefined,
      ...sent,
      ...(model.provider === "qwen" && STREAMED),
    };
    return { ...(await post(model, "/chat/completions", body, signal)), sent };
  }

  return {
    tell: (text) => void messages.push({ role: "user", content: filled(text) }),

    async request(signal) {
      const response = await withFallbacks(model, { features: FEATURES, history: messages }, (...plainer) =>
        send(...plainer, signal),
      );
      return { ...keptOfChat(response), sent: response.sent ?? null };
    },

    accept({ message, finish, usage }) {
      const { tool_calls: given, ...fields } = isObject(message) ? message : {};
      const calls: Call[] = [];
      const kept = objectsIn(given).map((item) => {
        const target = isObject(item.function) ? item.function : {};
        const { call, name, args } = repair(item.id, target.name, target.arguments);
        calls.push(call);
        return { ...item, id: call.id, type: "function", function: { ...target, name, arguments: args } };
      });
      const refusal = textIn(fields.refusal);
      const text = [textOf(fields.content), refusal].filter(Boolean).join("\n\n");
      const sent = sendableJson(fields) as JsonObject;
      sent.role = "assistant";
      if (kept.length > 0) sent.tool_calls = kept;
      else if (!/\S/.test(textOf(fields.content))) sent.content = filled(refusal);
      messages.push(sent as unknown as ChatCompletionMessageParam);
      const reasoning = textIn(fields.reasoning_content) || textIn(fields.reasoning);
      return { text, calls, reasoning, stop: refusal ? "refusal" : stopOf(finish), usage: usageIn(usage) };
    },

    answer(answers) {
      const pictures: ChatCompletionContentPart[] = [];
      for (const { id, text, images } of answers) {
        messages.push({ role: "tool", tool_call_id: id, content: filled(text) });
        for (const data of images) {
          pictures.push(
            { type: "text", text: `An attachment from the result of tool call ${id}:` },
            { type: "image_url", image_url: { url: `data:image/png;base64,${data}` } },
          );
        }
      }
      // Only a user's message can hold an image, and none may come between a reply's results.
      if (pictures.length > 0) messages.push({ role: "user", content: pictures });
    },
  };
}

function usageIn(usage: Json | undefined): Usage | null {
  const input = countIn(usage, "prompt_tokens");
  const output = countIn(usage, "completion_tokens");
  if (input === undefined || output === undefined) return null;
  // Gemini counts thinking in the total alone, and bills it as output.
  const unlisted = Math.max(0, (countIn(usage, "total_tokens") ?? 0) - input - output);
  return usageOf({
    input,
    output: output + unlisted,
    cacheRead:
      countIn(usage, "prompt_tokens_details", "cached_tokens") ??
      countIn(usage, "prompt_cache_hit_tokens") ??
      countIn(usage, "cached_tokens"),
    cacheWrite: countIn(usage, "prompt_tokens_details", "cache_write_tokens"),
    reasoning: countIn(usage, "completion_tokens_details", "reasoning_tokens") ?? unlisted,
  });
}
