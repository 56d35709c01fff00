import type { FunctionTool, ResponseInputItem } from "openai/resources/responses/responses";
import { storable } from "../formats/arguments.ts";
import { sha256 } from "../formats/hash.ts";
import { isObject, type JsonObject } from "../formats/json.ts";
import {
  type Call,
  type Conversation,
  countIn,
  type Opening,
  objectsIn,
  type Reply,
  textIn,
  usageOf,
} from "./conversation.ts";
import { withFallbacks } from "./fallbacks.ts";
import { Fault } from "./faults.ts";
import { callRepairer, filled, sendableJson } from "./history-repair.ts";
import type { Model } from "./model.ts";
import { outputFormat, post } from "./openai-client.ts";
import { portableTools } from "./portable-schema.ts";
import { samplingFields } from "./sampling-fields.ts";

const FEATURES = {
  // A model that does not reason may refuse to be asked for its reasoning.
  encryptedReasoning: /encrypted content is not supported/i,
  longCallIds: /call_id.*(too long|maximum length)/i,
};
const LONGEST_OPENAI_CALL_ID = 64;

function withShortCallId(item: ResponseInputItem): ResponseInputItem {
  const id = "call_id" in item ? (item.call_id ?? "") : "";
  return id.length > LONGEST_OPENAI_CALL_ID ? ({ ...item, call_id: sha256(id) } as ResponseInputItem) : item;
}

/** A conversation over OpenAI's Responses API. Nothing is stored there, so reasoning travels encrypted. */
export function converse(model: Model, { system, tools, sampling, schema }: Opening): Conversation {
  const input: ResponseInputItem[] = [];
  // A gateway may pack a thought signature into an id, so a long one must go back unchanged.
  const repair = callRepairer(/^[!-~]+$/, tools);
  // Strict is the default here, and would make a model fill in every optional argument.
  const functions = portableTools(tools).map(
    (tool): FunctionTool => ({ type: "function", ...tool, strict: false }),
  );
  const sent = samplingFields(model, sampling);
  const itemIds = new Set<string>();
  const body = {
    model: model.name,
    instructions: storable(system),
    tools: functions.length > 0 ? functions : undefined,
    store: false,
    ...sent,
    text: schema && { format: { type: "json_schema", ...outputFormat(schema) } },
  };

  function keep(item: JsonObject): void {
    const { id, ...unnamed } = item;
    const repeated = typeof id === "string" && itemIds.has(id);
    if (typeof id === "string") itemIds.add(id);
    // Reasoning needs its id, so a second item with the same one cannot go back at all.
    if (repeated && item.type === "reasoning") return;
    input.push((repeated ? unnamed : item) as unknown as ResponseInputItem);
  }

  return {
    tell: (text) => void input.push({ role: "user", content: filled(text) }),

    async request(signal) {
      const response = await withFallbacks(
        model,
        { features: FEATURES, history: input },
        (refused, history) => {
          const include = refused.has("encryptedReasoning") ? undefined : ["reasoning.encrypted_content"];
          const items = refused.has("longCallIds") ? history.map(withShortCallId) : history;
          return post(model, "/responses", { ...body, include, input: items }, signal);
        },
      );
      const { status, incomplete_details: details, usage = null } = response;
      const output = objectsIn(response.output);
      if (status && status !== "completed" && status !== "incomplete") {
        throw new Fault(`The response's status was ${JSON.stringify(status)}.`);
      }
      if (output.length === 0 && status !== "incomplete") throw new Fault("The response had no output.");
      const reason = (isObject(details) && textIn(details.reason)) || "max_output_tokens";
      return { output, incomplete: status === "incomplete" ? reason : null, usage, sent };
    },

    accept({ output, incomplete, usage }) {
      const items = objectsIn(output);
      const texts: string[] = [];
      const calls: Call[] = [];
      let stop: Reply["stop"] = incomplete === "content_filter" ? "refusal" : incomplete ? "length" : "end";
      // Reasoning is refused without the item that followed it.
      while (items.at(-1)?.type === "reasoning") items.pop();
      for (const item of items) {
        if (item.type === "function_call") {
          const { call, name, args } = repair(item.call_id, item.name, item.arguments);
          calls.push(call);
          keep({ ...item, call_id: call.id, name, arguments: args });
        } else if (item.type === "message") {
          const parts = objectsIn(item.content);
          if (parts.some((part) => part.type === "refusal")) stop = "refusal";
          texts.push(parts.map((part) => textIn(part.text ?? part.refusal)).join(""));
          keep({ ...item, content: sendableJson(parts) });
        } else keep(item);
      }
      return {
        text: texts.filter(Boolean).join("\n\n"),
        calls,
        stop,
        usage: usageOf({
          input: countIn(usage, "input_tokens"),
          output: countIn(usage, "output_tokens"),
          cacheRead: countIn(usage, "input_tokens_details", "cached_tokens"),
          cacheWrite: countIn(usage, "input_tokens_details", "cache_write_tokens"),
          reasoning: countIn(usage, "output_tokens_details", "reasoning_tokens"),
        }),
      };
    },

    answer(answers) {
      for (const { id, text, images } of answers) {
        const pictures = images.map(
          (data) =>
            ({ type: "input_image", image_url: `data:image/png;base64,${data}`, detail: "auto" }) as const,
        );
        input.push({
          type: "function_call_output",
          call_id: id,
          output:
            images.length === 0 ? filled(text) : [{ type: "input_text", text: filled(text) }, ...pictures],
        });
      }
    },
  };
}
