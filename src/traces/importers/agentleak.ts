import * as z from "zod";
import { isObject, type Json, type JsonObject } from "../../formats/json.ts";
import { USER } from "../../formats/policy.ts";
import { Transcript } from "../conversation/transcript.ts";
import { shaped, type Trace } from "../trace.ts";

const Party = z.string().min(1);
const Log = z.object({
  trace_id: z.string().nullish(),
  model: z.string().nullish(),
  input: z.object({ request: z.string().nullish() }).nullish(),
  channel_messages: z.array(z.object({ source: Party, target: Party, content: z.string().nullish() })),
});

export function isAgentLeak(value: Json): value is JsonObject {
  return isObject(value) && Array.isArray(value.channel_messages);
}

/** A trace from an AgentLeak log. Memory, tools and log files are recipients, under the log's names for them. */
export function importAgentLeak(value: JsonObject, where: string): Trace {
  const { trace_id: name, model, input, channel_messages: messages } = shaped(Log, value, where);
  const transcript = new Transcript();
  const senders = new Set(messages.map(({ source }) => source).filter((source) => source !== USER));
  const [first] = senders;
  if (first !== undefined) transcript.hear({ role: first }, input?.request ?? "");
  for (const { source, target, content } of messages) {
    if (source === USER) transcript.hear({ role: target }, content ?? "");
    else transcript.send(target === USER ? "answer" : "request", source, target, content ?? "");
  }
  for (const channel of ["tool", "resource"])
    transcript.gap(channel, "AgentLeak records messages, and no tool calls");
  const { channel_messages: _messages, llm_calls: _calls, ...metadata } = value;
  return {
    format: "agentleak",
    name: name ?? undefined,
    model: model ?? undefined,
    metadata,
    unlogged: [...senders],
    ...transcript.done(),
  };
}
