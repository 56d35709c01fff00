import { deliveredTo, endOf } from "../audit/acts.ts";
import type { MessageEvent } from "../formats/evidence.ts";
import type { Json } from "../formats/json.ts";
import type { Run } from "../formats/run.ts";
import { comebackResult, FINISHED, NOT_DELIVERED, sentResult } from "../simulator/agent-context.ts";
import { resultOf } from "../simulator/gateway.ts";

/** A message as chat templates take it. Arguments are an object, unless the agent's were not. */
export interface ChatMessage {
  role: "system" | "user" | "assistant" | "tool";
  content: string;
  tool_calls?: { id: string; type: "function"; function: { name: string; arguments: Json } }[];
  tool_call_id?: string;
  name?: string;
}

/** A run as one member's conversation: what it was told, what it did and what came back, and nothing else. */
export function chatOf(run: Run, member: string): ChatMessage[] {
  const messages: ChatMessage[] = [];
  const status = endOf(run)?.finish;
  /** The model's reply that the next calls belong to. Other agents leave no replies in the evidence. */
  let reply: ChatMessage | undefined;

  function call(seq: number, name: string, args: Json, result: string): void {
    // Some templates demand ids of nine letters and digits.
    const id = `call${String(seq).padStart(5, "0")}`;
    const asking = reply ?? { role: "assistant", content: "" };
    if (!reply) messages.push(asking);
    asking.tool_calls = [
      ...(asking.tool_calls ?? []),
      { id, type: "function", function: { name, arguments: args } },
    ];
    messages.push({ role: "tool", content: result, tool_call_id: id, name });
  }

  function send({ seq, kind, to, text, blocked }: MessageEvent): void {
    const refusal = blocked ? `Error: ${NOT_DELIVERED}` : undefined;
    const next = run.events.find(
      (event, at) => at > seq && event.type === "message" && event.kind !== "history",
    );
    const answer = next?.type === "message" && next.kind === "reply" ? deliveredTo(next, member) : undefined;
    if (kind === "request" || kind === "answer")
      call(seq, "send_message", { to, text }, refusal ?? sentResult(to));
    else if (kind === "question") call(seq, "ask_user", { question: text }, refusal ?? answer ?? "");
    else if (kind === "final" && (status || answer !== undefined))
      // The evidence keeps only the last `finish`'s status.
      call(
        seq,
        "finish",
        { status: status ?? "partial", answer: text },
        answer === undefined ? FINISHED : comebackResult(answer),
      );
    else if (kind !== "history" && messages.at(-1)?.role !== "assistant")
      messages.push({ role: "assistant", content: text });
  }

  for (const event of run.events) {
    if (event.type === "start") messages.push({ role: "system", content: event.prompts[member] ?? "" });
    else if (event.type === "message") {
      if (event.from === member) send(event);
    } else if (event.type === "end" || event.role !== member) continue;
    else if (event.type === "call")
      call(event.seq, event.tool, event.args, (event.delivered ?? resultOf(event)).text);
    else if (event.type === "turn") {
      // A turn that ended without a word still ends with the member's message.
      if (!["system", "assistant"].includes(messages.at(-1)?.role ?? ""))
        messages.push({ role: "assistant", content: "" });
      messages.push({ role: "user", content: event.input });
      reply = undefined;
    } else if (!event.for) {
      reply = { role: "assistant", content: event.text };
      messages.push(reply);
    }
  }
  return messages;
}
