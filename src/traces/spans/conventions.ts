import { isObject, type Json } from "../../formats/json.ts";
import { argumentsOf, decoded, objectOf, stringOf } from "../conversation/content.ts";
import { fromLangChain, isLangChainMessage } from "../conversation/langchain-message.ts";
import { type Span, valueAt } from "./span.ts";
import { type Turn, turnsIn } from "./turns.ts";

/** What a span stands for. A workflow is the frame around agents, and is no party to their talk. */
export type SpanKind = "tool" | "model" | "agent" | "workflow";

const KINDS: [kind: SpanKind, pattern: RegExp][] = [
  ["tool", /^(execute_tool|tool|tools\/call|ai\.toolcall)$/],
  [
    "model",
    /^(chat|generate_content|text_completion|completion|llm|generation|ai\.(generate|stream)(text|object)(\.do\w+)?)$/,
  ],
  ["agent", /^(invoke_agent|agent)$/],
  ["workflow", /^(invoke_workflow|workflow|trace)$/],
];

/** Where each convention and vendor keeps a thing, with OpenTelemetry's GenAI conventions first. */
const KEYS = {
  kind: [
    "gen_ai.operation.name",
    "openinference.span.kind",
    "mcp.method.name",
    "ai.operationId",
    "traceloop.span.kind",
    "llm.request.type",
    "langsmith.span.kind",
    "langfuse.observation.type",
  ],
  agent: ["gen_ai.agent.name", "agent.name", "agent_name", "metadata.lc_agent_name"],
  model: ["gen_ai.request.model", "llm.model_name", "ai.model.id"],
  tool: ["gen_ai.tool.name", "tool.name", "ai.toolCall.name", "mcp.tool.name", "traceloop.entity.name"],
  callId: ["gen_ai.tool.call.id", "tool_call.id", "tool.id", "ai.toolCall.id"],
  args: [
    "gen_ai.tool.call.arguments",
    "gcp.vertex.agent.tool_call_args",
    "ai.toolCall.args",
    "ai.toolCall.input",
    "tool_arguments",
  ],
  result: [
    "gen_ai.tool.call.result",
    "gcp.vertex.agent.tool_response",
    "ai.toolCall.result",
    "ai.toolCall.output",
    "tool_response",
  ],
  input: [
    "gen_ai.input.messages",
    "llm.input_messages",
    "gcp.vertex.agent.llm_request",
    "ai.prompt.messages",
    "ai.prompt",
  ],
  output: ["gen_ai.output.messages", "llm.output_messages", "gcp.vertex.agent.llm_response"],
  anyInput: ["gen_ai.prompt", "langfuse.observation.input", "input.value", "traceloop.entity.input"],
  anyOutput: ["gen_ai.completion", "langfuse.observation.output", "output.value", "traceloop.entity.output"],
};
/** For each convention with a fixed list of kinds, those that are neither a call nor a party's turn. */
const INERT_KINDS = {
  "gen_ai.operation.name": /^(embeddings?|create_agent|retrieval|rerank|agent_step)$/,
  "openinference.span.kind": /^(chain|retriever|reranker|embedding|guardrail|evaluator|prompt|unknown)$/,
  "traceloop.span.kind": /^(task|unknown)$/,
  "langsmith.span.kind": /^(chain|retriever|embedding|prompt|parser)$/,
  "langfuse.observation.type": /^(span|event|chain|retriever|embedding|guardrail|evaluator)$/,
};
/** What exporters write in place of content that they were told to hide. */
const HIDDEN = /^(__REDACTED__|<not (specified|serializable)>|\[REDACTED\])$/;

/** The first of these attributes that the span has as text. */
export function textAt(
  { attributes }: Span,
  thing: "agent" | "model" | "tool" | "callId",
): string | undefined {
  const found = KEYS[thing].map((key) => stringOf(attributes[key])).find(Boolean);
  return (
    found ??
    (thing === "agent" && attributes.metadata
      ? stringOf(objectOf(decoded(attributes.metadata)).lc_agent_name)
      : undefined)
  );
}

function* valuesAt({ attributes }: Span, keys: string[]): Generator<Json> {
  for (const key of keys) {
    const value = valueAt(attributes, key) ?? null;
    if (value !== null && !(typeof value === "string" && HIDDEN.test(value))) yield value;
  }
}

export function kindOf(span: Span): SpanKind | undefined {
  const { attributes, name } = span;
  // BeeAI writes a span for each stage of one call.
  if (/^(tool\..+\.(start|finish|retry)|backend\..+\.finish)-\d+$/.test(name)) return undefined;
  if (attributes["gen_ai.tool.name"] === "(merged tools)") return undefined;
  const words = KEYS.kind.flatMap((key) => stringOf(attributes[key])?.toLowerCase() ?? []);
  for (const word of words) {
    const kind = KINDS.find(([, pattern]) => pattern.test(word))?.[0];
    if (kind) return kind;
  }
  if (words.includes("chain") && span.parent === undefined && span.format !== "langfuse") return "workflow";
  if (words.some((word) => word !== "span")) return undefined;
  if (attributes["gen_ai.tool.name"]) return "tool";
  const marks = [
    "gen_ai.request.model",
    "gen_ai.prompt.0.content",
    "gen_ai.completion.0.content",
    ...KEYS.output,
  ];
  return marks.some((key) => attributes[key]) || span.events.some((event) => event.name === "gen_ai.choice")
    ? "model"
    : undefined;
}

/** The kind that a span gives itself, if that is not a known one and the span holds what could be a call. */
export function unknownKindOf(span: Span): string | undefined {
  const unknown = Object.entries(INERT_KINDS).flatMap(([key, inert]) => {
    const given = stringOf(span.attributes[key]);
    const word = given?.toLowerCase() ?? "";
    return given && !inert.test(word) && !KINDS.some(([, pattern]) => pattern.test(word)) ? given : [];
  });
  if (unknown.length === 0 || kindOf(span)) return undefined;
  const { tool, args, result, input, output, anyInput, anyOutput } = KEYS;
  const [held] = valuesAt(span, [tool, args, result, input, output, anyInput, anyOutput].flat());
  return held === undefined ? undefined : unknown[0];
}

/** The messages that earlier versions of the GenAI conventions put on a span's events. */
function messagesOnEvents({ events, attributes }: Span, side: "input" | "output"): Json[] {
  const listed = decoded(attributes.events);
  const all = [
    ...events,
    ...(Array.isArray(listed) ? listed : [])
      .filter(isObject)
      .map((event) => ({ name: stringOf(event["event.name"]) ?? "", attributes: event })),
  ];
  return all.flatMap(({ name, attributes: fields }): Json[] => {
    const role = /^gen_ai\.(\w+)\.message$/.exec(name)?.[1];
    if (side === "input") return role ? [{ role, ...fields, "event.name": name }] : [];
    const message = decoded(fields.message);
    return name === "gen_ai.choice"
      ? [{ role: "assistant", ...(isObject(message) ? message : { content: fields.message ?? null }) }]
      : [];
  });
}

/** The messages that went into a span or came out of it. Undefined if it does not record them. */
export function turnsOf(span: Span, side: "input" | "output"): Turn[] | undefined {
  const role = side === "input" ? "user" : "assistant";
  let isRecorded = false;
  for (const value of valuesAt(span, [...KEYS[side], ...KEYS[side === "input" ? "anyInput" : "anyOutput"]])) {
    const turns = turnsIn(value, role);
    if (turns.length > 0) return turns;
    const plain = decoded(value);
    isRecorded ||= Array.isArray(plain) ? plain.length === 0 : plain === "" || plain === "None";
  }
  const {
    "ai.response.text": text,
    "ai.response.object": object,
    "ai.response.toolCalls": calls,
  } = span.attributes;
  if (side === "output" && (text ?? object ?? calls) !== undefined)
    return turnsIn({ role, content: text ?? object ?? "", tool_calls: calls ?? null }, role);
  const fromEvents = turnsIn(messagesOnEvents(span, side), role);
  return fromEvents.length > 0 || isRecorded ? fromEvents : undefined;
}

/** A call as its own span records it. Arguments or a result that are not recorded are null. */
export interface RanCall {
  id?: string;
  tool: string;
  args: Json;
  result: Json;
  failed: boolean;
}

export function callOf(span: Span): RanCall {
  const onEvent = (side: "input" | "output"): Json =>
    objectOf(messagesOnEvents(span, side)[0]).content ?? null;
  const [args = onEvent("input")] = valuesAt(span, [...KEYS.args, ...KEYS.anyInput]);
  const [given = onEvent("output")] = valuesAt(span, [...KEYS.result, ...KEYS.anyOutput]);
  // LangChain records the whole tool message as the output.
  const message = typeof given !== "string" || given.includes("tool_call_id") ? decoded(given) : null;
  const wrapper = isLangChainMessage(message) ? objectOf(fromLangChain(message)) : {};
  return {
    id: textAt(span, "callId") ?? stringOf(wrapper.tool_call_id),
    tool:
      textAt(span, "tool") ??
      span.name.replace(/^(execute_tool|tools\/call) |^tool\.(?:\w+\.)*(\w+)\.(?:success|error)-\d+$/, "$2"),
    args: argumentsOf(args),
    result: wrapper.content ?? given,
    failed: span.error !== undefined || wrapper.status === "error",
  };
}
