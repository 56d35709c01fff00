import type {
  ChatCompletionContentPart,
  ChatCompletionCreateParamsNonStreaming,
  ChatCompletionMessageParam,
  ChatCompletionTool,
} from "openai/resources/chat/completions";
import { storable } from "../formats/arguments.ts";
import type { Usage } from "../formats/evidence.ts";
import { isObject, type Json, type JsonObject } from "../formats/json.ts";
import { withFallbacks } from "./clients.ts";
import {
  askingForJson,
  bareSchema,
  type Call,
  type Conversation,
  countIn,
  type Opening,
  objectsIn,
  type Reply,
  textIn,
  usageOf,
} from "./conversation.ts";
import { Fault } from "./faults.ts";
import { callRepairer, filled, sendableJson } from "./history-repair.ts";
import type { Model } from "./model.ts";
import { outputFormat, post } from "./openai-client.ts";
import { toolsAs } from "./request-body.ts";

const FEATURES = {
  // Many servers ignore `max_completion_tokens` in silence, whereas those that need it say so.
  maxTokens: /use 'max_completion_tokens'/i,
  jsonSchema: /response_format|json_schema/i,
  jsonObject: /response_format|json_object/i,
};

const STOPS = new Map<Json | undefined, Reply["stop"]>([
  ["length", "length"],
  ["content_filter", "refusal"],
  ["sensitive", "refusal"],
  ["model_length", "context"],
  ["model_context_window_exceeded", "context"],
]);

/** Finish reasons with which OpenRouter, GLM, DeepSeek, vLLM and Gemini report a fault of their own. */
const BROKEN = /error|insufficient_system_resource|abort|malformed/i;

const functionsOf = toolsAs(
  ({ name, description, parameters }): ChatCompletionTool => ({
    type: "function",
    function: { name, description, parameters: bareSchema(parameters) },
  }),
);

/** A conversation over Chat Completions. A reply goes back with every field that its vendor put on it. */
export function converse(model: Model, { system, tools, sampling, schema }: Opening): Conversation {
  const messages: ChatCompletionMessageParam[] = [
    { role: "system", content: storable(schema ? askingForJson(system, schema) : system) },
  ];
  const repair = callRepairer(/^[!-~]+$/);
  const effort = sampling.reasoningEffort;
  const body: ChatCompletionCreateParamsNonStreaming = {
    model: model.name,
    messages,
    tools: functionsOf(tools),
    temperature: sampling.temperature,
    max_tokens: sampling.maxOutputTokens,
    ...(effort &&
      (model.provider === "openrouter" ? { reasoning: { effort } } : { reasoning_effort: effort })),
    response_format: schema && { type: "json_schema", json_schema: outputFormat(schema) },
  };

  function bodyWithout(refused: ReadonlySet<keyof typeof FEATURES>): typeof body {
    const plain = { ...body };
    if (refused.has("maxTokens"))
      [plain.max_completion_tokens, plain.max_tokens] = [body.max_tokens, undefined];
    if (schema && refused.has("jsonSchema")) plain.response_format = { type: "json_object" };
    if (refused.has("jsonObject")) plain.response_format = undefined;
    return plain;
  }

  return {
    tell: (text) => void messages.push({ role: "user", content: filled(text) }),

    async request(signal) {
      const response = await withFallbacks(model, FEATURES, (refused) =>
        post(model, "/chat/completions", bodyWithout(refused), signal),
      );
      const [choice] = objectsIn(response.choices);
      if (!choice) throw new Fault(response.message || response.msg || "The response had no choices.");
      if (choice.error) throw new Fault(choice);
      const finish = textIn(choice.finish_reason);
      const message = isObject(choice.message) ? choice.message : undefined;
      if (!message && !STOPS.has(finish)) throw new Fault("The response had no message.");
      if (BROKEN.test(finish) && objectsIn(message?.tool_calls).length === 0) {
        throw new Fault(`The reply ended with "${finish}".`);
      }
      return { message: message ?? {}, finish, usage: response.usage ?? null };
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
      return { text, calls, stop: refusal ? "refusal" : (STOPS.get(finish) ?? "end"), usage: usageIn(usage) };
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

function textOf(content: Json | undefined): string {
  return typeof content === "string"
    ? content
    : objectsIn(content)
        .map((part) => (part.type === "text" ? textIn(part.text) : ""))
        .join("");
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
