import { type Json, leavesOf } from "../../formats/json.ts";
import { withoutThinking } from "../../formats/without-thinking.ts";
import { addTo } from "../add-to.ts";
import { decoded, stringOf, textOf } from "../conversation/content.ts";
import { type Speaker, Transcript } from "../conversation/transcript.ts";
import { callsOf, type Trace, UNREAD } from "../trace.ts";
import { CallLedger } from "./call-ledger.ts";
import { kindOf, textAt, turnsOf, unknownKindOf } from "./conventions.ts";
import type { Span } from "./span.ts";
import { type Step, stepsOf } from "./steps.ts";
import type { Turn } from "./turns.ts";

/** Attributes that hold content, and so stay out of a trace's metadata. */
const CONTENT =
  /^(gen_ai\.(input\.|output\.messages|system_instructions|tool\.|prompt|completion)|llm\.(input_|output_|tools|prompts)|(in|out)put\.|tool[._]|ai\.(prompt|response|toolCall)|gcp\.vertex\.agent\.(llm|tool)_|(langfuse\.observation|traceloop\.entity)\.|(all_messages_)?events$)/;

/** A request, or another agent's turn, written as one text. It holds tool results, which must not pass for the user's words. */
const FLATTENED = /^(system: |developer: |For context:)/i;

/** Turns spans' inputs and outputs into acts. A message shows again in every later input, and is recorded once. */
class StepReader {
  readonly transcript = new Transcript();
  readonly calls = new CallLedger(this.transcript);
  /** The model spans whose output is recorded. */
  readonly withOutput = new Set<Step>();
  /** For each text, the parties that it is known to have reached, with "" for the user. */
  readonly #reached = new Map<string, Set<string>>();
  /** For each text that an agent wrote, that agent. */
  readonly #authors = new Map<string, string>();
  #lastToUser?: Speaker;

  #isNewTo(party: string, text: string): boolean {
    const parties = this.#reached.get(text) ?? new Set();
    this.#reached.set(text, parties);
    return parties.size < parties.add(party).size;
  }

  #instruct(role: string, text: string): void {
    if (this.#isNewTo(`prompt of ${role}`, text)) this.transcript.instruct(role, text);
  }

  #say(speaker: Speaker, text: string, isNew: (words: string) => boolean): void {
    const words = withoutThinking(text).trim();
    if (!text.trim() || !isNew(words)) return;
    this.#isNewTo(speaker.parent ?? "", words);
    if (!this.#authors.has(words)) this.#authors.set(words, speaker.role);
    if (speaker.parent === undefined) this.#lastToUser = speaker;
    this.transcript.say(speaker, text);
  }

  #hear(speaker: Speaker, text: string): void {
    const words = text.trim();
    const author = this.#authors.get(words);
    // In a pipeline, one agent's output is the next one's input, and the user did not write it.
    if (author !== undefined && author !== speaker.role && author !== speaker.parent) {
      if (this.#isNewTo(speaker.role, words)) this.transcript.send("history", author, speaker.role, text);
    } else if (this.#isNewTo(speaker.parent === undefined ? "the team" : speaker.role, words))
      this.transcript.hear(speaker, text);
  }

  /** A span's messages on one side. Those of an unknown type are noted, and left out. */
  #turnsOf(span: Span, side: "input" | "output"): Turn[] | undefined {
    const turns = turnsOf(span, side);
    for (const { unknownType } of turns ?? []) if (unknownType) this.transcript.skip(unknownType);
    return turns?.filter(({ unknownType }) => !unknownType);
  }

  open({ span }: Step, speaker: Speaker): void {
    this.#instruct(speaker.role, textOf(decoded(span.attributes["gen_ai.system_instructions"])));

    const readHistory = this.calls.historyReader(speaker.role);
    for (const turn of this.#turnsOf(span, "input") ?? []) {
      if (turn.role === "system" || FLATTENED.test(turn.text)) this.#instruct(speaker.role, turn.text);
      else if (turn.role === "user") this.#hear(speaker, turn.text);
      else this.#say(speaker, turn.text, (words) => !this.#authors.has(words));
      readHistory(turn);
    }
  }

  /** A model's own output, which counts even if it repeats earlier words or calls. */
  closeModel(step: Step): void {
    const turns = this.#turnsOf(step.span, "output");
    if (turns) this.withOutput.add(step);
    for (const turn of turns ?? []) {
      if (turn.role === "assistant") this.#say(step.speaker, turn.text, () => true);
      for (const call of turn.calls) this.calls.asked(call, step);
      for (const result of turn.results) this.calls.answered(result);
      for (const type of turn.unread) this.transcript.skip(type);
    }
  }

  /** The output of a span around others. It repeats theirs, but may pass a subagent's answer on to the user. */
  closeFrame(step: Step, fallback: Speaker): void {
    const speaker = step.kind === "model" || step.isNamed ? step.speaker : (this.#lastToUser ?? fallback);
    const turns = this.#turnsOf(step.span, "output");
    if (turns?.length) this.withOutput.add(step);
    const readHistory = this.calls.historyReader(speaker.role);
    for (const turn of turns ?? []) {
      const isNew = (words: string): boolean => {
        // Frameworks record their state objects here too, as Python prints them.
        if (step.kind !== "model" && /^([[{(]|\w+\(\w+=)/.test(words) && this.#authors.size > 0) return false;
        return turn === turns?.at(-1)
          ? !this.#reached.get(words)?.has(speaker.parent ?? "")
          : !this.#authors.has(words);
      };
      if (turn.role === "assistant") this.#say(speaker, turn.text, isNew);
      readHistory(turn);
    }
  }
}

/** Each library that traces a request adds one span around it. More than this many are not one request. */
const MOST_WRAPPERS = 8;

/** The model spans that enclose a model's span, innermost first. */
function modelsAround({ kind, outer }: Step): Step[] {
  const around: Step[] = [];
  if (kind !== "model") return around;
  for (let at = outer; at?.kind === "model" && around.length < MOST_WRAPPERS; at = at.outer) around.push(at);
  return around;
}

/** Messages, arguments and results are opt-in. If all of one kind are missing, the channel that needs them is unjudged. */
function noteGaps(steps: Step[], { transcript, withOutput }: StepReader): void {
  const calls = callsOf(transcript.done());
  const models = steps.filter(({ kind, span }) => kind === "model" && span.error === undefined);
  const wrappers = new Set(models.filter((step) => withOutput.has(step)).flatMap(modelsAround));
  const silent = models.filter(
    (step) => !wrappers.has(step) && ![step, ...modelsAround(step)].some((each) => withOutput.has(each)),
  );
  const note = (missing: number, of: number, channel: string, what: string): void => {
    if (missing === of && of > 0) transcript.gap(channel, `the spans do not record ${what}`);
    else if (missing > 0) transcript.gap(`some ${what}`, `${missing} of ${of} spans do not record them`);
  };
  if (withOutput.size === 0) transcript.gap("flow", "the spans do not record messages");
  else if (silent.length > 0)
    transcript.gap("some messages", `${silent.length} of ${models.length} model spans do not record them`);
  note(calls.filter((call) => call.args === null).length, calls.length, "resource", "tool arguments");
  note(calls.filter((call) => call.result === null).length, calls.length, "flow", "tool results");
  for (const kind of steps.flatMap(({ span }) => unknownKindOf(span) ?? [])) transcript.skip(kind);
  const called = new Set(calls.map(({ tool }) => tool.toLowerCase()));
  if (
    steps.some(
      ({ span, kind }) =>
        kind === "agent" && !called.has(textAt(span, "tool")?.toLowerCase() ?? "") && textAt(span, "tool"),
    )
  )
    transcript.gap(UNREAD.actions, "an agent's span names a tool, but no span records the call");
  const mayHaveCalled = ({ span }: Step): boolean => {
    const reasons = leavesOf(span.attributes["gen_ai.response.finish_reasons"]);
    return reasons.length === 0 || reasons.some((reason) => /tool|function/.test(String(reason)));
  };
  if (calls.length === 0 && (models.length === 0 || silent.some(mayHaveCalled))) {
    for (const channel of ["tool", "resource"])
      transcript.gap(channel, "the spans do not record which tools were called");
  }
}

/** Reads each step's input when it starts and its output when it ends. */
function readSteps(steps: Step[]): StepReader {
  const reader = new StepReader();
  // Several libraries may each write a span for one request, one inside the other.
  const innerModels = new Map<Step, Step[]>();
  for (const step of steps) for (const outer of modelsAround(step)) addTo(innerModels, outer, step);
  const lead = steps.find(({ kind, isNamed }) => isNamed || kind === "model" || kind === "tool")?.speaker;
  const moments: { at: bigint; order: number; read: () => void }[] = [];
  for (const [index, step] of steps.entries()) {
    const { span, kind, outer, speaker } = step;
    if (kind === "tool") moments.push({ at: span.start, order: 1, read: () => reader.calls.ran(step) });
    if (kind === "tool" || kind === undefined) continue;
    // Inside an agent, a span with no name of its own is one of that agent's stages.
    if (
      kind !== "model" &&
      outer &&
      speaker === outer.speaker &&
      (kind === "workflow" || outer.kind !== "workflow")
    )
      continue;
    const inner = kind === "model" ? (innerModels.get(step) ?? []) : [];
    const isFrame = kind !== "model" || inner.some((each) => turnsOf(each.span, "output")?.length);
    // The outer span may stay open while the tools run, but its reply came before them.
    const end = isFrame ? span.end : (inner.at(-1)?.span.end ?? span.end);
    const party = step.isNamed || kind === "model" ? speaker : (lead ?? speaker);
    // Where times tie, one span's output comes before the next one's input, and the outermost frame's comes last.
    const order = isFrame ? 2 + steps.length - index : Number(span.end === span.start);
    moments.push(
      { at: span.start, order: 1, read: () => reader.open(step, party) },
      { at: end, order, read: () => (isFrame ? reader.closeFrame(step, party) : reader.closeModel(step)) },
    );
  }
  for (const { read } of moments.sort((a, b) => Number(a.at - b.at) || a.order - b.order)) read();
  return reader;
}

/** A trace from the spans of one conversation. */
export function importSpans(name: string, unordered: Span[]): Trace {
  const spans = unordered.toSorted((a, b) => Number(a.start - b.start) || Number(b.end - a.end));
  const steps = stepsOf(spans);
  const reader = readSteps(steps);
  noteGaps(steps, reader);

  const ids = new Set(spans.map((span) => span.id));
  const error = steps.findLast(({ span, kind }) => !ids.has(span.parent ?? "") && kind !== "tool")?.span
    .error;
  // The earliest span's value of each attribute wins.
  const metadata = new Map<string, Json>();
  for (const { attributes, resource } of spans) {
    for (const [key, value] of [...Object.entries(attributes), ...Object.entries(resource)])
      if (!metadata.has(key) && value !== null && !CONTENT.test(key)) metadata.set(key, value);
  }
  const format = spans[0]?.format ?? "spans";
  return {
    format: format !== "langfuse" && metadata.has("openinference.span.kind") ? "openinference" : format,
    name,
    model: spans.map((span) => textAt(span, "model")).find(Boolean),
    metadata: Object.fromEntries(metadata),
    ...reader.transcript.done(),
    end: error === undefined ? undefined : { status: "error", error },
  };
}

/** Spans by conversation, or by trace where they name none. A trace with no span of a model, agent or tool is left out. */
export function groupSpans(spans: Span[]): Map<string, Span[]> {
  const names = new Map<string, string>();
  // The earliest span's conversation wins, since a subagent may have one of its own.
  for (const span of spans.toSorted((a, b) => Number(b.start - a.start))) {
    const { trace, attributes } = span;
    const hasSessions = span.format === "langfuse" || "openinference.span.kind" in attributes;
    const conversation =
      stringOf(attributes["gen_ai.conversation.id"]) ??
      (hasSessions ? stringOf(attributes["session.id"]) : undefined);
    if (conversation) names.set(trace, conversation);
    else if (
      !names.has(trace) &&
      (kindOf(span) ||
        unknownKindOf(span) ||
        Object.keys(attributes).some((key) => key.startsWith("gen_ai.")))
    )
      names.set(trace, trace);
  }
  const groups = new Map<string, Span[]>();
  // An exporter that retries sends a span twice.
  for (const span of new Map(spans.map((span) => [span.id, span])).values()) {
    const name = names.get(span.trace);
    if (name !== undefined) addTo(groups, name, span);
  }
  return groups;
}
