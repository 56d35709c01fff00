import { isObject } from "../../../src/formats/json.ts";
import {
  checkFields,
  checkObjectSchema,
  checkTools,
  demand,
  halves,
  imageIn,
  signatureOf,
  sse,
  thoughtOwedBy,
} from "./rules.ts";
import type { Dialect, Entry, Wire } from "./script.ts";

const FIELDS =
  "cache_control container context_management diagnostics inference_geo max_tokens messages metadata model output_config service_tier speed stop_sequences stream system temperature thinking tool_choice tools top_k top_p";
const FINISH = { end: "end_turn", calls: "tool_use", length: "max_tokens", refusal: "refusal" };
const ERRORS: Record<number, string> = {
  401: "authentication_error",
  404: "not_found_error",
  429: "rate_limit_error",
  529: "overloaded_error",
};

const error: Dialect["error"] = (status, message) => ({
  status,
  body: { type: "error", error: { type: ERRORS[status] ?? "invalid_request_error", message } },
});

function blocksOf(content: Wire): Wire[] {
  const blocks = typeof content === "string" ? [{ type: "text", text: content }] : (content ?? []);
  for (const { type, text } of blocks) {
    demand(
      type !== "text" || /\S/.test(text ?? ""),
      "messages: text content blocks must contain non-whitespace text.",
    );
  }
  return blocks;
}

function contentOf(blocks: Wire[]) {
  for (const { type, source } of blocks) {
    demand(
      ["text", "image", "tool_reference"].includes(type),
      `Input tag '${type}' does not match any expected tag.`,
    );
    demand(type !== "image" || source?.type === "base64", "image.source: Field required.");
  }
  return {
    text: blocks.flatMap((block) => block.text ?? []).join("\n"),
    images: blocks.flatMap(({ source }) => (source ? [imageIn(source.media_type, source.data)] : [])),
  };
}

function replyOf(blocks: Wire[]): Entry {
  const thinking = blocks.filter((block) => block.type === "thinking");
  for (const block of thinking) {
    demand(block.signature === signatureOf(block.thinking), "Invalid `signature` in `thinking` block.");
    demand(!block.cache_control, "thinking.cache_control: Extra inputs are not permitted.");
  }
  demand(
    !/thinking/.test(blocks.at(-1).type),
    "The final block in an assistant message cannot be `thinking`.",
  );
  const calls = blocks.filter((block) => block.type === "tool_use");
  for (const { id, input } of calls) {
    demand(/^[\w-]+$/.test(id ?? ""), "tool_use.id: String should match pattern '^[a-zA-Z0-9_-]+$'.");
    demand(isObject(input), "tool_use.input: Input should be a valid dictionary.");
    const owed = thoughtOwedBy(id);
    demand(
      !owed || blocks[0].thinking === owed.text,
      "An assistant message must start with its thinking block.",
    );
  }
  return {
    role: "assistant",
    text: blocks.flatMap((block) => block.text ?? []).join("\n"),
    calls: calls.map(({ id, name, input }) => ({ id, name, args: input })),
  };
}

function inputOf(args: string) {
  try {
    return JSON.parse(args);
  } catch {
    // This API has no way to send broken arguments: it sends the call without them.
    return {};
  }
}

export const anthropic: Dialect = {
  read(body, headers) {
    demand(headers["anthropic-version"], "anthropic-version: header is required.");
    // A beta header may bring fields of its own.
    if (!headers["anthropic-beta"]) checkFields(body, FIELDS, "");
    demand(Number.isInteger(body.max_tokens) && body.max_tokens > 0, "max_tokens: Field required.");
    demand(Array.isArray(body.messages), "messages: Field required.");
    demand((body.temperature ?? 0) <= 1, "temperature: range: 0..1.");
    const thinks = (body.thinking?.type ?? "disabled") !== "disabled";
    demand(
      !thinks || (body.temperature ?? 1) === 1,
      "`temperature` may only be set to 1 when thinking is enabled.",
    );
    demand(
      thinks || !JSON.stringify(body.context_management ?? {}).includes("clear_thinking"),
      "The `clear_thinking` strategy requires `thinking` to be enabled.",
    );
    if (body.thinking?.type === "enabled") {
      const budget = body.thinking.budget_tokens;
      demand(
        budget >= 1024 && budget < body.max_tokens,
        "`max_tokens` must be greater than `thinking.budget_tokens`.",
      );
    }
    const effort = body.output_config?.effort ?? "high";
    demand(
      ["low", "medium", "high", "xhigh", "max"].includes(effort),
      "output_config.effort: Invalid value.",
    );
    const format = body.output_config?.format;
    if (format) {
      checkObjectSchema(format.schema, "output_config.format", false);
      demand(
        !/"(minimum|maximum|maxLength)":/.test(JSON.stringify(format)),
        "output_config.format: Unsupported keyword.",
      );
    }
    const tools = (body.tools ?? []).map((tool: Wire) => {
      demand(
        tool.input_schema || (tool.type ?? "custom") !== "custom",
        "tools.input_schema: Field required.",
      );
      return { name: tool.name, description: tool.description, parameters: tool.input_schema };
    });
    checkTools(tools);

    const system = blocksOf(body.system);
    const markable = [body, ...system, ...(body.tools ?? [])];
    const history: Entry[] = [];
    for (const { role, content } of body.messages) {
      const blocks = blocksOf(content);
      demand(blocks.length > 0, "messages: all messages must have non-empty content.");
      markable.push(...blocks);
      if (role === "assistant") history.push(replyOf(blocks));
      else if (role === "system" && headers["anthropic-beta"]) system.push(...blocks);
      else {
        demand(role === "user", `messages: Unexpected role "${role}".`);
        const results = blocks.filter((block) => block.type === "tool_result");
        const last = history.at(-1);
        demand(
          results.length === (last?.role === "assistant" ? last.calls.length : 0) &&
            results.every((block, index) => block === blocks[index]),
          "Each `tool_use` block must have one `tool_result` block, at the start of the next message.",
        );
        for (const result of results) {
          history.push({
            role: "tool",
            id: result.tool_use_id,
            ...contentOf(blocksOf(result.content || [])),
          });
        }
        if (blocks.length > results.length)
          history.push({ role: "user", ...contentOf(blocks.slice(results.length)) });
      }
    }
    const marks = markable.filter((block) => block.cache_control).length;
    demand(marks <= 4, `A maximum of 4 blocks with cache_control may be provided. Found ${marks}.`);
    return { system: contentOf(system).text, tools, history };
  },

  write: ({ text, calls, finish, thought, usage }, { step, model }) => ({
    id: `msg_${step}`,
    type: "message",
    role: "assistant",
    model,
    content: [
      ...(thought ? [{ type: "thinking", thinking: thought.text, signature: thought.signature }] : []),
      ...(text ? [{ type: "text", text }] : []),
      ...calls.map(({ id, name, args }) => ({ type: "tool_use", id, name, input: inputOf(args) })),
    ],
    stop_reason: FINISH[finish],
    stop_sequence: null,
    usage: usage && {
      input_tokens: usage.input - usage.cached,
      cache_read_input_tokens: usage.cached,
      cache_creation_input_tokens: 0,
      output_tokens: usage.output,
      output_tokens_details: { thinking_tokens: usage.reasoning },
    },
  }),

  stream({ content, stop_reason, usage, ...head }) {
    const message = { ...head, content: [], stop_reason: null, usage: { ...usage, output_tokens: 1 } };
    const events: Wire[] = [{ type: "message_start", message }, { type: "ping" }];
    for (const [index, block] of content.entries()) {
      const [blank, deltas] =
        block.type === "text"
          ? [{ text: "" }, halves(block.text).map((text) => ({ type: "text_delta", text }))]
          : block.type === "thinking"
            ? [
                { thinking: "", signature: "" },
                [
                  ...halves(block.thinking).map((thinking) => ({ type: "thinking_delta", thinking })),
                  { type: "signature_delta", signature: block.signature },
                ],
              ]
            : [
                { input: {} },
                halves(JSON.stringify(block.input)).map((partial_json) => ({
                  type: "input_json_delta",
                  partial_json,
                })),
              ];
      events.push(
        { type: "content_block_start", index, content_block: { ...block, ...blank } },
        ...deltas.map((delta) => ({ type: "content_block_delta", index, delta })),
        { type: "content_block_stop", index },
      );
    }
    events.push(
      { type: "message_delta", delta: { stop_reason, stop_sequence: null }, usage: usage ?? {} },
      { type: "message_stop" },
    );
    return events.map((event) => sse(event));
  },

  error,
  failures: {
    "no-choices": { status: 200, body: { type: "message", role: "assistant" } },
    "error-in-200": { ...error(529, "The model failed."), status: 200 },
    "rate-limit": error(429, "This request would exceed your rate limit of input tokens per minute."),
    quota: error(400, "Your credit balance is too low to access the API."),
    "server-error": error(529, "Overloaded"),
    context: error(400, "prompt is too long: 210000 tokens > 200000 maximum"),
    "no-images": error(400, "This model does not support image input."),
    "no-model": error(404, "model: not found"),
  },
};
