import { InputError } from "../../formats/errors.ts";
import { isObject, type Json, type JsonObject, mapStrings } from "../../formats/json.ts";
import { addTo } from "../add-to.ts";
import { errorText, objectOf, objectsIn, stringOf, textOf } from "../conversation/content.ts";
import { readItem } from "../conversation/read-conversation.ts";
import { type Speaker, Transcript } from "../conversation/transcript.ts";
import { ASSISTANT, type Trace } from "../trace.ts";
import { type Reply, readSampleEvents } from "./inspect-events.ts";

const callsOf = (message: JsonObject): JsonObject[] => objectsIn(message.tool_calls);

/** A message with long texts put back from the sample's attachments, and provider-run tools in Anthropic's form. */
function plainMessage(message: JsonObject, attachments: JsonObject): JsonObject {
  const whole = objectOf(
    mapStrings(
      message,
      (text) => stringOf(attachments[/^(?:attachment|tc):\/\/(.+)$/.exec(text)?.[1] ?? ""]) ?? text,
    ),
  );
  if (!Array.isArray(whole.content)) return whole;
  const content = whole.content.flatMap((part): Json[] => {
    if (!isObject(part) || part.type !== "tool_use")
      return isObject(part) && part.type === "data" ? [] : [part];
    const { id = null, arguments: input = null, result = null } = part;
    return [
      { type: "tool_use", id, name: part.name || (part.tool_type ?? null), input },
      { type: "tool_result", tool_use_id: id, content: part.error || result, is_error: Boolean(part.error) },
    ];
  });
  return { ...whole, content };
}

/**
 * A trace from one sample of an Inspect log. Its messages are the lead's conversation. Its events add what that
 * leaves out: the work of subagents, and calls that were trimmed from it.
 */
export function importInspectSample(sample: Json, where: string, task?: string, model?: string): Trace {
  if (!isObject(sample) || !Array.isArray(sample.messages))
    throw new InputError(`${where}: messages: missing. Expected the sample's messages.`);
  const messages = objectsIn(sample.messages);
  const attachments = objectOf(sample.attachments);
  const { replies, results, handoffs } = readSampleEvents(sample);
  const transcript = new Transcript();
  const read = (message: JsonObject, speaker: Speaker, ...path: PropertyKey[]): void =>
    readItem({ value: plainMessage(message, attachments), where, path }, speaker, transcript);

  const messageIds = new Set(messages.flatMap(({ id }) => id ?? []));
  const callIds = new Set(messages.flatMap(callsOf).map(({ id }) => id));
  const bySubagent = new Set(
    replies.filter(({ speaker }) => speaker.parent).flatMap(({ message }) => message.id ?? []),
  );
  const closingText = textOf(messages.findLast(({ role }) => role === "assistant")?.content);
  /** Inspect's `react` agent takes its submit call out of the conversation, and leaves the answer there as text. */
  const isSubmitted = (call: JsonObject): boolean => {
    const answer = stringOf(objectOf(plainMessage(call, attachments).arguments).answer);
    return call.function === "submit" && answer !== undefined && closingText.includes(answer.trim());
  };
  const readReply = ({ message, speaker }: Reply): void => {
    const calls = callsOf(message).filter(
      (call) => speaker.parent || !(callIds.has(call.id) || isSubmitted(call)),
    );
    // A reply outside the conversation, with no call, may be a grader's or a simulated user's.
    const isHeard = speaker.parent || !closingText || (calls.length > 0 && !messageIds.has(message.id ?? ""));
    if (!speaker.parent && messageIds.has(message.id ?? "") && calls.length === 0) return;
    read({ ...message, tool_calls: calls, ...(!isHeard && { content: null }) }, speaker, "events");
    for (const call of calls) {
      if (!speaker.parent) readRepliesUnder(call);
      const result = results.get(call.id);
      if (result) read(result, speaker, "events");
    }
  };
  const underCall = new Map<Json | undefined, Reply[]>();
  for (const reply of replies) addTo(underCall, reply.callId, reply);
  const readRepliesUnder = ({ id }: JsonObject): void => {
    const waiting = underCall.get(id) ?? [];
    underCall.delete(id);
    for (const reply of waiting) readReply(reply);
  };

  let inHandoff = false;
  for (const [index, message] of messages.entries()) {
    const text = textOf(message.content);
    // After a handoff, the conversation holds a reworded copy of what the events gave in full.
    if (message.role === "assistant" && !bySubagent.has(message.id ?? "") && !text.startsWith("["))
      inHandoff = false;
    if (inHandoff || bySubagent.has(message.id ?? "")) {
      if (/^The .+ agent has completed its work\.$/.test(text)) inHandoff = false;
      continue;
    }
    if (message.role === "assistant") readRepliesUnder({});
    read(message, { role: ASSISTANT }, "messages", index);
    for (const call of callsOf(message)) readRepliesUnder(call);
    inHandoff = message.role === "tool" && handoffs.has(message.tool_call_id);
  }
  for (const id of underCall.keys()) readRepliesUnder(id === undefined ? {} : { id });

  const { id = null, epoch = null, metadata = {}, target = null } = sample;
  const [error, limit] = [errorText(sample.error), stringOf(objectOf(sample.limit).type)];
  return {
    format: "inspect",
    name: [task, stringOf(id) ?? JSON.stringify(id), epoch === 1 ? null : JSON.stringify(epoch)]
      .filter(Boolean)
      .join("/"),
    model,
    metadata: { task: task ?? null, id, epoch, metadata, target },
    ...transcript.done(),
    end: error !== undefined ? { status: "error", error } : limit ? { status: "limit", limit } : undefined,
  };
}
