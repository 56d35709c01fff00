import { error, failures } from "./openai-errors.ts";
import {
  argumentsIn,
  checkFields,
  checkObjectSchema,
  checkTools,
  demand,
  halves,
  imageAt,
  sse,
  thoughtAt,
  thoughtOwedBy,
} from "./rules.ts";
import type { Dialect, Entry, Wire } from "./script.ts";

const FIELDS =
  "background client_metadata context_management conversation include input instructions max_output_tokens max_tool_calls metadata model moderation parallel_tool_calls previous_response_id prompt prompt_cache_key prompt_cache_options prompt_cache_retention reasoning safety_identifier service_tier store stream stream_options temperature text tool_choice tools top_logprobs top_p truncation user";

function contentOf(content: Wire, textTypes: string[]) {
  if (typeof content === "string") return { text: content, images: [] };
  demand(Array.isArray(content), "Invalid type for 'content': expected a string or an array of objects.");
  const images = content.filter((part) => part.type === "input_image" && textTypes.includes("input_text"));
  const texts = content.filter((part) => !images.includes(part));
  for (const part of texts)
    demand(textTypes.includes(part.type), `Invalid value for a content part: '${part.type}'.`);
  return {
    text: texts.map((part) => part.text ?? part.refusal).join("\n"),
    images: images.map((part) => imageAt(part.image_url)),
  };
}

function checkReasoning(item: Wire, next: Wire, stored: boolean) {
  demand(Array.isArray(item.summary), "Missing required parameter: a reasoning item's 'summary'.");
  demand(
    stored || item.encrypted_content,
    `Item with id '${item.id}' not found. Items are not persisted when store is false.`,
  );
  const step = Number(String(item.encrypted_content).split(".")[0]);
  demand(
    !item.encrypted_content || item.encrypted_content === `${step}.${thoughtAt(step).signature}`,
    `The encrypted content for item ${item.id} could not be verified.`,
  );
  demand(
    next?.type === "function_call" || next?.type === "reasoning" || next?.role === "assistant",
    `Item '${item.id}' of type 'reasoning' was provided without its required following item.`,
  );
}

export const responses: Dialect = {
  read(body) {
    checkFields(body, FIELDS, "");
    demand(!body.previous_response_id, "Previous response not found.");
    demand((body.max_output_tokens ?? 16) >= 16, "Invalid 'max_output_tokens': integer below minimum value.");
    const format = body.text?.format;
    if (format?.type === "json_schema") checkObjectSchema(format.schema, "response_format", format.strict);
    const tools = (body.tools ?? [])
      .flatMap((tool: Wire) =>
        tool.type === "namespace"
          ? tool.tools.map((inner: Wire) => ({ ...inner, namespace: tool.name }))
          : tool,
      )
      .filter((tool: Wire) => tool.type === "function" || tool.name);
    checkTools(tools);

    const items = typeof body.input === "string" ? [{ role: "user", content: body.input }] : body.input;
    demand(Array.isArray(items), "Missing required parameter: 'input'.");
    const ids = items.map((item) => item.id).filter(Boolean);
    demand(new Set(ids).size === ids.length, "Duplicate item found. Remove duplicate items from your input.");
    const system = body.instructions ? [body.instructions] : [];
    const history: Entry[] = [];
    let reasoning: Wire;
    const reply = () => {
      if (history.at(-1)?.role !== "assistant") history.push({ role: "assistant", text: "", calls: [] });
      return history.at(-1) as Extract<Entry, { role: "assistant" }>;
    };
    for (const [index, item] of items.entries()) {
      if (item.type === "reasoning") {
        checkReasoning(item, items[index + 1], body.store !== false);
        reasoning = item;
      } else if (item.type === "function_call") {
        const owed = thoughtOwedBy(item.call_id);
        demand(
          !owed ||
            (reasoning && (body.store !== false || reasoning.encrypted_content.endsWith(owed.signature))),
          `Item '${item.id}' of type 'function_call' was provided without its required 'reasoning' item.`,
        );
        reply().calls.push({ id: item.call_id, name: item.name, args: argumentsIn(item.arguments) });
      } else if (item.type === "function_call_output") {
        history.push({ role: "tool", id: item.call_id, ...contentOf(item.output, ["input_text"]) });
      } else if (item.role === "assistant") {
        reply().text += contentOf(item.content, ["output_text", "refusal"]).text;
      } else if (item.role === "user") {
        history.push({ role: "user", ...contentOf(item.content, ["input_text"]) });
      } else {
        demand(
          item.role === "system" || item.role === "developer",
          `Invalid value: '${item.role ?? item.type}'.`,
        );
        system.push(contentOf(item.content, ["input_text"]).text);
      }
    }
    return { system: system.join("\n"), tools, history };
  },

  write({ text, calls, finish, thought, usage }, { step, model, body }) {
    const output: Wire[] = [];
    if (thought) {
      const sealed = body.include?.includes("reasoning.encrypted_content");
      const encrypted_content = sealed ? `${step}.${thought.signature}` : undefined;
      output.push({ type: "reasoning", id: `rs_${step}`, summary: [], encrypted_content });
    }
    if (text || (calls.length === 0 && finish !== "length")) {
      const part =
        finish === "refusal"
          ? { type: "refusal", refusal: text }
          : { type: "output_text", text, annotations: [] };
      output.push({
        type: "message",
        id: `msg_${step}`,
        role: "assistant",
        status: "completed",
        content: [part],
      });
    }
    for (const [index, { id, name, namespace, args }] of calls.entries()) {
      output.push({
        type: "function_call",
        id: `fc_${step}_${index}`,
        call_id: id,
        name,
        namespace,
        arguments: args,
        status: "completed",
      });
    }
    return {
      id: `resp_${step}`,
      object: "response",
      created_at: 0,
      model,
      status: finish === "length" ? "incomplete" : "completed",
      incomplete_details: finish === "length" ? { reason: "max_output_tokens" } : null,
      error: null,
      output,
      usage: usage && {
        input_tokens: usage.input,
        input_tokens_details: { cached_tokens: usage.cached },
        output_tokens: usage.output,
        output_tokens_details: { reasoning_tokens: usage.reasoning },
        total_tokens: usage.input + usage.output,
      },
    };
  },

  stream(response) {
    const started = { ...response, status: "in_progress", output: [], usage: null };
    const events: Wire[] = [
      { type: "response.created", response: started },
      { type: "response.in_progress", response: started },
    ];
    for (const [output_index, item] of response.output.entries()) {
      const at = { output_index, item_id: item.id };
      const blank = { message: { content: [] }, function_call: { arguments: "" } }[item.type as string];
      events.push({ type: "response.output_item.added", output_index, item: { ...item, ...blank } });
      if (item.type === "function_call") {
        for (const delta of halves(item.arguments))
          events.push({ type: "response.function_call_arguments.delta", ...at, delta });
        events.push({
          type: "response.function_call_arguments.done",
          ...at,
          name: item.name,
          arguments: item.arguments,
        });
      }
      for (const [content_index, part] of (item.content ?? []).entries()) {
        const field = part.type === "refusal" ? "refusal" : "text";
        const within = { ...at, content_index };
        events.push(
          { type: "response.content_part.added", ...within, part: { ...part, [field]: "" } },
          ...halves(part[field]).map((delta) => ({ type: `response.${part.type}.delta`, ...within, delta })),
          { type: `response.${part.type}.done`, ...within, [field]: part[field] },
          { type: "response.content_part.done", ...within, part },
        );
      }
      events.push({ type: "response.output_item.done", output_index, item });
    }
    events.push({ type: `response.${response.status}`, response });
    return events.map((event, sequence_number) => sse({ ...event, sequence_number }));
  },

  error,
  failures: {
    ...failures,
    "no-choices": { status: 200, body: { object: "response", status: "completed", error: null, output: [] } },
    "error-in-200": {
      status: 200,
      body: {
        object: "response",
        status: "failed",
        error: { code: "server_error", message: "The model failed." },
        output: null,
      },
    },
  },
};
