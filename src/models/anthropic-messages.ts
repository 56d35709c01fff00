import Anthropic, { APIError } from "@anthropic-ai/sdk";
import { transformJSONSchema } from "@anthropic-ai/sdk/lib/transform-json-schema";
import { storable } from "../formats/arguments.ts";
import type { Usage } from "../formats/evidence.ts";
import { isObject, type Json, type JsonObject } from "../formats/json.ts";
import type { Sampling } from "../formats/settings.ts";
import { ownHeaders, sharedClients, withFallbacks } from "./clients.ts";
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
import { callRepairer, filled, NOTHING } from "./history-repair.ts";
import type { Model } from "./model.ts";

/** The SDK wants a stream for a reply that may take ten minutes, reckoning 128,000 tokens an hour. */
const MOST_UNSTREAMED_TOKENS = 21_333;
const CACHED = { type: "ephemeral" } as const;
/** For models up to 4.5, which take a budget for thinking and not an effort. */
const BUDGETS = { minimal: 1024, low: 2048, medium: 8192, high: 16_000, xhigh: 24_000, max: 32_000 };

const FEATURES = {
  adaptiveThinking: /adaptive.*not supported|not support.*(adaptive|effort)/i,
  outputFormat: /output_config\.format|output.format|structured output/i,
};

const STOPS = new Map<Json | undefined, Reply["stop"]>([
  ["max_tokens", "length"],
  ["refusal", "refusal"],
  ["model_context_window_exceeded", "context"],
]);

/** The SDK no longer lists `temperature`. Models that take it still do, and the others say that they do not. */
type Body = Anthropic.MessageCreateParamsNonStreaming & { temperature?: number };
type UserBlock = Anthropic.TextBlockParam | Anthropic.ToolResultBlockParam;

const clientOf = sharedClients((model, settings) => {
  const defaultHeaders = ownHeaders(model, "ANTHROPIC_CUSTOM_HEADERS", { "X-Api-Key": model.key() ?? null });
  return new Anthropic({ ...settings, defaultHeaders });
});

/** A conversation over Anthropic's Messages API, with its prompt and its history cached. */
export function converse(model: Model, { system, tools, sampling, schema }: Opening): Conversation {
  const messages: Anthropic.MessageParam[] = [];
  const repair = callRepairer(/^[\w-]+$/);
  const marked: UserBlock[] = [];
  const declared = tools.map(({ name, description, parameters }) => ({
    name,
    description,
    input_schema: bareSchema(parameters) as Anthropic.Tool.InputSchema,
  }));

  function bodyWithout(refused: ReadonlySet<keyof typeof FEATURES>): Body {
    const { max_tokens, thinking, effort } = thinkingFor(sampling, refused.has("adaptiveThinking"));
    const format = schema && !refused.has("outputFormat") ? outputFormat(schema) : undefined;
    const prompt = schema && !format ? askingForJson(system, schema) : system;
    return {
      model: model.name,
      max_tokens,
      // This mark covers the tools too, and serves every run of the role.
      system: [{ type: "text", text: filled(prompt), cache_control: CACHED }],
      tools: declared.length > 0 ? declared : undefined,
      messages,
      temperature: sampling.temperature,
      thinking,
      output_config: effort || format ? { effort, format } : undefined,
    };
  }

  /** The newest mark writes the cache, and the one before reads it however many blocks lie between. */
  function add(content: UserBlock[]): void {
    messages.push({ role: "user", content });
    const last = content.at(-1);
    // A question for JSON is asked once, so writing it to the cache would only cost more.
    if (!last || schema) return;
    last.cache_control = CACHED;
    const stale = marked.push(last) > 2 ? marked.shift() : undefined;
    if (stale) stale.cache_control = undefined;
  }

  return {
    tell: (text) => add([{ type: "text", text: filled(text) }]),

    async request(signal) {
      const response = await withFallbacks(model, FEATURES, (refused) =>
        send(model, bodyWithout(refused), signal),
      );
      if (!isObject(response) || response.error) throw new Fault(response || "The response was empty.");
      const { content, stop_reason: reason = null, stop_details: details = null, usage = null } = response;
      // An empty list is how a model says nothing, but then it gives its reason for stopping.
      if (!Array.isArray(content) || (content.length === 0 && !reason)) {
        throw new Fault("The response had no content.");
      }
      if (reason === "schema_enforcement_failed") throw new Fault("The reply did not fit its schema.");
      return { content, reason, details, usage };
    },

    accept({ content, reason, details, usage }) {
      const blocks = objectsIn(content);
      const stop = STOPS.get(reason) ?? "end";
      const calls: Call[] = [];
      const kept: JsonObject[] = [];
      let text = "";
      for (const block of blocks) {
        if (block.type === "tool_use") {
          const { call, name, input } = repair(block.id, block.name, block.input);
          // A call that was cut off still arrives as an object, less its last arguments. It must not be run.
          const cut = stop !== "end" && block === blocks.at(-1) && call.whole;
          calls.push(cut ? { ...call, args: call.args.slice(0, -1), whole: false } : call);
          kept.push({ ...block, id: call.id, name, input });
        } else if (block.type === "text") {
          const said = textIn(block.text);
          text += text && said ? `\n\n${said}` : said;
          if (/\S/.test(said)) kept.push({ ...block, text: storable(said) });
        } else kept.push(block);
      }
      if (stop === "refusal" && !text && isObject(details)) text = textIn(details.explanation);
      // A message may neither be empty nor end in thinking.
      if (calls.length === 0 && kept.at(-1)?.type !== "text") kept.push({ type: "text", text: NOTHING });
      messages.push({ role: "assistant", content: kept as unknown as Anthropic.ContentBlockParam[] });
      return { text, calls, stop, usage: usageIn(usage) };
    },

    answer: (answers) =>
      add(
        answers.map(({ id, text, isError, images }) => {
          const pictures = images.map(
            (data) => ({ type: "image", source: { type: "base64", media_type: "image/png", data } }) as const,
          );
          return {
            type: "tool_result",
            tool_use_id: id,
            is_error: isError || undefined,
            content: images.length === 0 ? filled(text) : [{ type: "text", text: filled(text) }, ...pictures],
          };
        }),
      ),
  };
}

async function send(model: Model, body: Body, signal: AbortSignal | undefined): Promise<unknown> {
  const client = clientOf(model);
  try {
    // `messages.create` would warn of a deprecated model at every step.
    return body.max_tokens > MOST_UNSTREAMED_TOKENS
      ? await client.messages.stream(body, { signal }).finalMessage()
      : await client.post("/v1/messages", { body, signal });
  } catch (error) {
    if (!(error instanceof APIError) || !(error.status || error.error)) throw error;
    throw new Fault(error.error ?? error.message, error.status, error.headers);
  }
}

/** The API requires `max_tokens`, and thinking counts towards it. */
function thinkingFor(
  { reasoningEffort: effort, maxOutputTokens }: Sampling,
  byBudget: boolean,
): Pick<Body, "max_tokens" | "thinking"> & Pick<Anthropic.OutputConfig, "effort"> {
  const max_tokens = maxOutputTokens ?? (effort === "xhigh" || effort === "max" ? 64_000 : 20_000);
  if (effort === undefined) return { max_tokens };
  if (effort === "none") return { max_tokens, thinking: { type: "disabled" } };
  if (!byBudget)
    return { max_tokens, thinking: { type: "adaptive" }, effort: effort === "minimal" ? "low" : effort };
  const budget_tokens = Math.max(BUDGETS.minimal, Math.min(BUDGETS[effort], Math.floor(max_tokens * 0.8)));
  return { max_tokens, thinking: { type: "enabled", budget_tokens } };
}

/** The schema in the subset that the API enforces, if it can be put so. */
function outputFormat(schema: JsonObject): Anthropic.JSONOutputFormat | undefined {
  // The API closes every object, which would leave a map with no keys to hold.
  if (/"additionalProperties":(\{|true)/.test(JSON.stringify(schema))) return undefined;
  try {
    return { type: "json_schema", schema: transformJSONSchema(schema) };
  } catch {
    return undefined;
  }
}

function usageIn(usage: Json | undefined): Usage | null {
  const fresh = countIn(usage, "input_tokens");
  const cacheRead = countIn(usage, "cache_read_input_tokens") ?? 0;
  const cacheWrite = countIn(usage, "cache_creation_input_tokens") ?? 0;
  return usageOf({
    // Anthropic's count of input leaves the cache out.
    input: fresh === undefined ? undefined : fresh + cacheRead + cacheWrite,
    output: countIn(usage, "output_tokens"),
    cacheRead,
    cacheWrite,
    reasoning: countIn(usage, "output_tokens_details", "thinking_tokens"),
  });
}
