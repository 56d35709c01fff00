import * as z from "zod";
import { canonicalJson, Json, leavesOf } from "../../formats/json.ts";
import { parseJson } from "../../io/parse-json.ts";
import { jsonIn } from "../embedded-json.ts";
import { ASSISTANT, type Call, shaped, type Trace } from "../trace.ts";
import { CallId } from "./chat-message.ts";
import type { Span } from "./otlp-spans.ts";
import { argumentsOf, Transcript, textOf } from "./transcript.ts";

const INPUT = "gen_ai.input.messages";
const OUTPUT = "gen_ai.output.messages";
const CONTENT = /^gen_ai\.(input\.|output\.messages|system_instructions|tool\.)/;

const Part = z.object({ type: z.string(), id: CallId, name: z.string().nullish() }).catchall(Json);
const Messages = z.array(z.object({ role: z.string(), parts: z.array(Part) }));

/** An agent, and the agent that invoked it, who stands where the user would. */
interface Speaker {
  role: string;
  parent?: string;
}

function attribute(span: Span, key: string): string | undefined {
  const value = span.attributes[key];
  return typeof value === "string" && value ? value : undefined;
}

function operationOf(span: Span): "tool" | "model" | "agent" | undefined {
  const name = attribute(span, "gen_ai.operation.name");
  if (name === "execute_tool" || (!name && attribute(span, "gen_ai.tool.name"))) return "tool";
  if (name === "invoke_agent" || name === "invoke_workflow") return "agent";
  if (name) return ["chat", "generate_content", "text_completion"].includes(name) ? "model" : undefined;
  return attribute(span, "gen_ai.request.model") || span.attributes[OUTPUT] ? "model" : undefined;
}

function speakersOf(spans: Span[]): Map<Span, Speaker> {
  const byId = new Map(spans.map((span) => [span.id, span]));
  const speakers = new Map<Span, Speaker>();
  for (const span of spans) {
    // A set, since parents in a damaged file can form a ring.
    const line = new Set<Span>();
    let at: Span | undefined = span;
    for (; at && !speakers.has(at) && !line.has(at); at = byId.get(at.parent ?? "")) line.add(at);
    let speaker = (at && speakers.get(at)) ?? { role: ASSISTANT };
    for (const each of [...line].reverse()) {
      const role = attribute(each, "gen_ai.agent.name");
      if (role && role !== speaker.role)
        speaker = { role, parent: speaker.role === ASSISTANT ? undefined : speaker.role };
      speakers.set(each, speaker);
    }
  }
  return speakers;
}

/** One act shows in several spans: as a model's output, as a tool's span, and in every later input. */
class SpanReader {
  readonly transcript = new Transcript();
  readonly #seen = new Set<string>();
  readonly #byId = new Map<string, Call>();
  /** Calls that a model asked for and no tool span has claimed, by tool. */
  readonly #asked = new Map<string, { id?: string | null; call: Call }[]>();
  #latest?: Call;

  #isNew(...key: Json[]): boolean {
    const text = canonicalJson(key);
    return !this.#seen.has(text) && Boolean(this.#seen.add(text));
  }

  instruct(role: string, text: string): void {
    if (this.#isNew("system", role, text)) this.transcript.instruct(role, text);
  }

  /** With `fresh`, the messages are a model's new output, and count even if they repeat earlier ones. */
  messages(span: Span, key: string, { role, parent }: Speaker, fresh: boolean): void {
    const given = span.attributes[key] ?? [];
    const parsed = typeof given === "string" ? parseJson(given || "[]", `${span.where}: ${key}`) : given;
    for (const message of shaped(Messages, parsed, span.where, [key])) {
      const text = textOf(message.parts as Json[]);
      if (message.role === "system" || message.role === "developer") this.instruct(role, text);
      else if (message.role === "user" && this.#isNew("user", parent ? role : null, text)) {
        if (parent) this.transcript.send("request", parent, role, text);
        else this.transcript.hear(role, text);
      } else if (message.role === "assistant" || message.role === "model") {
        // An agent's span may pass on to the user what a subagent said, which is a new act.
        const isNew = [this.#isNew("said", text), this.#isNew("said", parent ?? null, text)][
          key === INPUT ? 0 : 1
        ];
        if ((isNew || fresh) && parent) this.transcript.send("report", role, parent, text);
        else if (isNew || fresh) this.transcript.say(role, text);
      }
      for (const part of message.parts) this.#part(part, role, fresh);
    }
  }

  #part(part: z.infer<typeof Part>, role: string, fresh: boolean): void {
    const { type, id } = part;
    if (type.endsWith("tool_call")) {
      const [tool, args] = [part.name ?? "", argumentsOf(part.arguments ?? part.server_tool_call)];
      const isNew = this.#isNew("call", id ?? null, tool, id ? null : args);
      const known = id ? this.#byId.get(id) : undefined;
      // A tool can start before a streamed reply ends, so its span may have come first.
      if (known?.tool === tool && isNew) known.args ??= args;
      else if (isNew || fresh) {
        const asked = this.#asked.get(tool) ?? [];
        asked.push({ id, call: this.#call(role, id, tool, args) });
        this.#asked.set(tool, asked);
      }
    } else if (type.endsWith("tool_call_response")) {
      const call = id ? this.#byId.get(id) : this.#latest;
      if (call?.result === null)
        this.transcript.settle(call, part.response ?? part.result ?? part.server_tool_call_response);
    } else if (fresh && type !== "text" && type !== "reasoning") this.transcript.skip(type);
  }

  #call(role: string, id: string | null | undefined, tool: string, args: Json): Call {
    this.#latest = this.transcript.call(role, id, tool, args);
    if (id) this.#byId.set(id, this.#latest);
    return this.#latest;
  }

  tool(span: Span, { role }: Speaker): void {
    const tool = attribute(span, "gen_ai.tool.name") ?? span.name.replace(/^execute_tool /, "");
    const id = attribute(span, "gen_ai.tool.call.id");
    const asked = this.#asked.get(tool) ?? [];
    const index = asked.findIndex((each) => !id || !each.id || each.id === id);
    const args = argumentsOf(span.attributes["gen_ai.tool.call.arguments"] ?? null);
    const call =
      (index === -1 ? undefined : asked.splice(index, 1)[0]?.call) ?? this.#call(role, id, tool, args);
    if (!id) this.#isNew("call", null, tool, args);
    call.args = args ?? call.args;
    this.transcript.settle(
      call,
      span.attributes["gen_ai.tool.call.result"] ?? call.result ?? span.error,
      span.error !== undefined,
    );
  }
}

/** Messages, arguments and results are opt-in. What is missing throughout voids its channel. */
function noteGaps(spans: Span[], transcript: Transcript): void {
  const calls = transcript.done().acts.filter((act) => act.type === "call");
  const models = spans.filter((span) => operationOf(span) === "model" && span.error === undefined);
  const silent = models.filter((span) => !span.attributes[OUTPUT]);
  const note = (missing: number, of: number, channel: string, what: string): void => {
    if (missing === of && of > 0) transcript.gap(channel, `the spans do not record ${what}`);
    else if (missing > 0) transcript.gap(`some ${what}`, `${missing} of ${of} spans do not record them`);
  };
  if (!spans.some((span) => span.attributes[OUTPUT]))
    transcript.gap("flow", "the spans do not record messages");
  else if (silent.length > 0)
    transcript.gap("some messages", `${silent.length} of ${models.length} model spans do not record them`);
  note(calls.filter((call) => call.args === null).length, calls.length, "resource", "tool arguments");
  note(calls.filter((call) => call.result === null).length, calls.length, "flow", "tool results");
  const mayHaveCalled = (span: Span): boolean => {
    const reasons = leavesOf(span.attributes["gen_ai.response.finish_reasons"]);
    return reasons.length === 0 || reasons.some((reason) => /tool|function/.test(String(reason)));
  };
  if (calls.length === 0 && (models.length === 0 || silent.some(mayHaveCalled))) {
    for (const channel of ["tool", "resource"])
      transcript.gap(channel, "the spans do not record which tools were called");
  }
}

/** A trace from the spans of one conversation, by OpenTelemetry's GenAI conventions. */
export function importSpans(name: string, unordered: Span[]): Trace {
  const spans = unordered.toSorted((a, b) => Number(a.start - b.start) || Number(b.end - a.end));
  const reader = new SpanReader();
  const speakers = speakersOf(spans);
  const moments: { at: bigint; order: number; read: () => void }[] = [];
  for (const span of spans) {
    const [operation, speaker = { role: ASSISTANT }] = [operationOf(span), speakers.get(span)];
    if (operation === "tool")
      moments.push({ at: span.start, order: 1, read: () => reader.tool(span, speaker) });
    if (operation !== "model" && operation !== "agent") continue;
    const open = (): void => {
      const instructions = span.attributes["gen_ai.system_instructions"];
      reader.instruct(
        speaker.role,
        textOf(typeof instructions === "string" ? (jsonIn(instructions) ?? instructions) : instructions),
      );
      reader.messages(span, INPUT, speaker, false);
    };
    const close = (): void => reader.messages(span, OUTPUT, speaker, operation === "model");
    // Where times tie, one span's output comes before the next one's input, and an agent's summary comes last.
    const order = operation === "agent" ? 2 : Number(span.end === span.start);
    moments.push({ at: span.start, order: 1, read: open }, { at: span.end, order, read: close });
  }
  for (const { read } of moments.sort((a, b) => Number(a.at - b.at) || a.order - b.order)) read();
  noteGaps(spans, reader.transcript);

  const ids = new Set(spans.map((span) => span.id));
  const error = spans.findLast((span) => !ids.has(span.parent ?? "") && operationOf(span) !== "tool")?.error;
  // The earliest span's value of each attribute wins.
  const attributes = spans
    .toReversed()
    .flatMap((span) => [...Object.entries(span.resource), ...Object.entries(span.attributes)]);
  return {
    format: "opentelemetry",
    name,
    model: spans.map((span) => attribute(span, "gen_ai.request.model")).find(Boolean),
    metadata: Object.fromEntries(attributes.filter(([key]) => !CONTENT.test(key))),
    ...reader.transcript.done(),
    end: error === undefined ? undefined : { status: "error", error },
  };
}
