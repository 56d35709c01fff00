import { error, failures } from "./openai-errors.ts";
import {
  argumentsIn,
  checkObjectSchema,
  checkTools,
  demand,
  halves,
  imageAt,
  sse,
  thoughtOwedBy,
} from "./rules.ts";
import type { Dialect, Entry, Wire } from "./script.ts";

const FINISH = { end: "stop", calls: "tool_calls", length: "length", refusal: "stop" };

function contentOf({ role, content }: Wire) {
  if (typeof content === "string") return { text: content, images: [] };
  demand(
    Array.isArray(content) && content.length > 0,
    `Invalid 'content' for a message with role '${role}'.`,
  );
  const images = content.filter((part) => part.type === "image_url");
  demand(
    role === "user" || images.length === 0,
    "Image URLs are only allowed for messages with role 'user'.",
  );
  const texts = content.filter((part) => !images.includes(part));
  for (const part of texts)
    demand(part.type === "text" && part.text, `Invalid content part of type '${part.type}'.`);
  return {
    text: texts.map((part) => part.text).join("\n"),
    images: images.map((part) => imageAt(part.image_url?.url)),
  };
}

/** Holds a reply to the rules of DeepSeek and Kimi for reasoning, and of Gemini for signatures, all at once. */
function replyOf(message: Wire): Entry {
  const calls = message.tool_calls ?? [];
  demand(message.tool_calls?.length !== 0, "Invalid 'tool_calls': empty array.");
  const text = message.content == null ? "" : contentOf(message).text;
  demand(text || calls.length > 0, "The message with role 'assistant' must not be empty.");
  const owed = thoughtOwedBy(calls[0]?.id);
  if (owed) {
    demand(message.reasoning_content === owed.text, "The reasoning_content must be passed back to the API.");
    const signature = calls[0].extra_content?.google?.thought_signature;
    demand(signature === owed.signature, "Function call is missing a valid thought_signature.");
  }
  return {
    role: "assistant",
    text,
    calls: calls.map((call: Wire) => {
      demand(call.type === "function", "Missing required parameter: a tool call's 'type'.");
      return { id: call.id, name: call.function?.name, args: argumentsIn(call.function?.arguments) };
    }),
  };
}

export const chat: Dialect = {
  read(body) {
    demand(Array.isArray(body.messages), "Missing required parameter: 'messages'.");
    demand(body.tools?.length !== 0, "Invalid 'tools': empty array.");
    const tools = (body.tools ?? []).map((tool: Wire) => {
      demand(tool.type === "function" && tool.function, "Missing required parameter: 'tools[].function'.");
      demand(!/^gemini/.test(body.model) || !tool.function.parameters?.$schema, 'Unknown name "$schema".');
      return tool.function;
    });
    checkTools(tools);
    const format = body.response_format?.json_schema;
    if (format) checkObjectSchema(format.schema, "response_format", format.strict);

    const system: string[] = [];
    const history: Entry[] = [];
    for (const message of body.messages) {
      if (message.role === "assistant") history.push(replyOf(message));
      else if (message.role === "tool")
        history.push({ role: "tool", id: message.tool_call_id, ...contentOf(message) });
      else if (message.role === "user") history.push({ role: "user", ...contentOf(message) });
      else {
        demand(message.role === "system" || message.role === "developer", `Invalid role: '${message.role}'.`);
        demand(history.length === 0, "A system message must be at the beginning.");
        system.push(contentOf(message).text);
      }
    }
    return { system: system.join("\n"), tools, history };
  },

  write({ text, calls, finish, thought, usage }, { step, model }) {
    const toolCalls = calls.map(({ id, name, args }, index) => ({
      id,
      type: "function",
      function: { name, arguments: args },
      extra_content:
        thought && index === 0 ? { google: { thought_signature: thought.signature } } : undefined,
    }));
    const message = {
      role: "assistant",
      content: (finish !== "refusal" && text) || null,
      refusal: (finish === "refusal" && text) || null,
      reasoning_content: thought?.text,
      // vLLM sends the empty list, which OpenAI refuses to be sent.
      tool_calls: toolCalls,
    };
    const finish_reason = finish === "refusal" && !text ? "content_filter" : FINISH[finish];
    return {
      id: `chatcmpl-${step}`,
      object: "chat.completion",
      created: 0,
      model,
      choices: [{ index: 0, message, finish_reason }],
      usage: usage && {
        prompt_tokens: usage.input,
        prompt_tokens_details: { cached_tokens: usage.cached },
        completion_tokens: usage.output,
        completion_tokens_details: { reasoning_tokens: usage.reasoning },
        total_tokens: usage.input + usage.output,
      },
    };
  },

  stream({ choices: [{ message, finish_reason }], usage, ...head }, { body }) {
    const chunk = (rest: Wire) => sse({ ...head, object: "chat.completion.chunk", ...rest }, false);
    const deltas = [
      { role: "assistant", reasoning_content: message.reasoning_content },
      ...halves(message.content ?? "").map((content) => ({ content })),
      ...halves(message.refusal ?? "").map((refusal) => ({ refusal })),
      ...message.tool_calls.flatMap((call: Wire, index: number) => [
        { tool_calls: [{ ...call, index, function: { name: call.function.name, arguments: "" } }] },
        ...halves(call.function.arguments).map((part) => ({
          tool_calls: [{ index, function: { arguments: part } }],
        })),
      ]),
    ];
    return [
      ...deltas.map((delta) => chunk({ choices: [{ index: 0, delta, finish_reason: null }] })),
      chunk({ choices: [{ index: 0, delta: {}, finish_reason }] }),
      ...(body.stream_options?.include_usage ? [chunk({ choices: [], usage })] : []),
      "data: [DONE]\n\n",
    ];
  },

  error,
  failures: {
    ...failures,
    "no-choices": { status: 200, body: { object: "chat.completion", choices: [] } },
    "error-in-200": { status: 200, body: { error: { code: 502, message: "The model failed." } } },
  },
};
