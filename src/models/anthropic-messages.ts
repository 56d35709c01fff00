import Anthropic, { APIError } from "@anthropic-ai/sdk";
import { transformJSONSchema } from "@anthropic-ai/sdk/lib/transform-json-schema";
import { storable } from "../formats/arguments.ts";
import type { Usage } from "../formats/evidence.ts";
import { isObject, type Json, type JsonObject } from "../formats/json.ts";
import { ownHeaders, sharedClients } from "./clients.ts";
import {
  askingForJson,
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
import { callRepairer, filled, NOTHING } from "./history-repair.ts";
import type { Model } from "./model.ts";
import { portableSchema, portableTools } from "./portable-schema.ts";
import { anthropicOutputCap, claudeVersion, samplingFields } from "./sampling-fields.ts";

/** The SDK wants a stream for a reply that may take ten minutes, reckoning 128,000 tokens an hour. */
const MOST_UNSTREAMED_TOKENS = 21_333;
const CACHED = { type: "ephemeral" } as const;

const FEATURES = { outputFormat: /output_config\.format|output.format|structured output/i };
const NO_ADAPTIVE_THINKING = /adaptive thinking is not supported|not support adaptive|tag 'adaptive'/i;

const STOPS = new Map<Json | undefined, Reply["stop"]>([
  ["max_tokens", "length"],
  ["refusal", "refusal"],
  ["model_context_window_exceeded", "context"],
]);

type Body = Anthropic.MessageCreateParamsNonStreaming;
type UserBlock = Anthropic.TextBlockParam | Anthropic.ToolResultBlockParam;

const clientOf = sharedClients((model, settings) => {
  const defaultHeaders = ownHeaders(model, "ANTHROPIC_CUSTOM_HEADERS", { "X-Api-Key": model.key() ?? null });
  return new Anthropic({ ...settings, defaultHeaders });
});

/** A conversation over Anthropic's Messages API, with its prompt and its history cached. */
export function converse(model: Model, { system, tools, sampling, schema }: Opening): Conversation {
  const messages: Anthropic.MessageParam[] = [];
  const repair = callRepairer(/^[\w-]+$/, tools);
  const marked: UserBlock[] = [];
  const declared = portableTools(tools).map(({ name, description, parameters }) => ({
    name,
    description,
    input_schema: parameters as Anthropic.Tool.InputSchema,
  }));

  let sent = samplingFields(model, sampling);

  function bodyWithout(refused: ReadonlySet<keyof typeof FEATURES>, history: typeof messages): Body {
    const format = schema && !refused.has("outputFormat") ? outputFormat(schema) : undefined;
    const prompt = schema && !format ? askingForJson(system, schema) : system;
    return {
      model: model.name,
      max_tokens: anthropicOutputCap(sampling),
      // This cache mark covers the tools too, and serves every run of the role.
      system: [{ type: "text", text: filled(prompt), cache_control: CACHED }],
      tools: declared.length > 0 ? declared : undefined,
      messages: history,
      ...sent,
      ...(format && { output_config: { ...(sent.output_config as JsonObject | undefined), format } }),
    };
  }

  /** A gateway's name for an older model hides its version. Only this conversation learns from the refusal. */
  async function ask(signal: AbortSignal | undefined): Promise<unknown> {
    try {
      return await withFallbacks(model, { features: FEATURES, history: messages }, (...plainer) =>
        send(model, bodyWithout(...plainer), signal),
      );
    } catch (error) {
      const mayBeOlder = sent.output_config && claudeVersion(model) === undefined;
      if (!mayBeOlder || !(error instanceof Fault) || !NO_ADAPTIVE_THINKING.test(error.message)) throw error;
      sent = samplingFields(model, sampling, { byBudget: true });
      return ask(signal);
    }
  }

  /** Adds a user's message. The last two carry cache marks: the newer writes the cache, and the older reads it. */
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
      const response = await ask(signal);
      if (!isObject(response) || response.error) throw new Fault(response || "The response was empty.");
      const { content, stop_reason: reason = null, stop_details: details = null, usage = null } = response;
      // An empty list is how a model says nothing, but then it gives its reason for stopping.
      if (!Array.isArray(content) || (content.length === 0 && !reason)) {
        throw new Fault("The response had no content.");
      }
      if (reason === "schema_enforcement_failed") throw new Fault("The reply did not fit its schema.");
      if (content.length === 0 && reason === "tool_use")
        throw new Fault("The server said that the model called a tool, but gave no call.");
      return { content, reason, details, usage, sent };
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

/** The schema in the subset that the API enforces, if it can be put so. */
function outputFormat(schema: JsonObject): Anthropic.JSONOutputFormat | undefined {
  // The API closes every object, which would leave a map with no keys to hold.
  if (/"additionalProperties":(\{|true)/.test(JSON.stringify(schema))) return undefined;
  try {
    return { type: "json_schema", schema: transformJSONSchema(portableSchema(schema, { closed: true })) };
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
