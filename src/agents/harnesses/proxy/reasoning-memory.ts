import { isDeepStrictEqual } from "node:util";
import { readArguments } from "../../../formats/arguments.ts";
import { isObject, type Json, type JsonObject } from "../../../formats/json.ts";
import { textOf } from "../../../models/chat-choices.ts";
import { objectsIn, textIn } from "../../../models/conversation.ts";

const REASONING_FIELDS = ["reasoning_content", "reasoning", "reasoning_details", "extra_content"];

/**
 * Puts back what a harness drops from a Chat Completions history: a reply's reasoning, and each call's signature
 * and id. DeepSeek, Kimi and Gemini refuse a history without them, and OpenClaw keeps them only for models it knows.
 */
export class ReasoningMemory {
  readonly #replies: JsonObject[] = [];
  /** How many calls have had each id. */
  readonly #uses = new Map<Json | undefined, number>();

  remember(reply: Json | undefined): void {
    if (!isObject(reply)) return;
    this.#replies.push(reply);
    for (const { id } of objectsIn(reply.tool_calls)) this.#uses.set(id, (this.#uses.get(id) ?? 0) + 1);
  }

  restore(history: JsonObject[]): JsonObject[] {
    const restored = [...history];
    // Matching runs from the end, since a harness that compacts its history drops the start.
    let unmatched = this.#replies;
    for (const [at, message] of [...history.entries()].reverse()) {
      const found =
        message.role === "assistant" ? unmatched.findLastIndex((reply) => isCopy(message, reply)) : -1;
      const reply = unmatched[found];
      if (!reply) continue;
      unmatched = unmatched.slice(0, found);
      const originals = objectsIn(reply.tool_calls);
      const calls = objectsIn(message.tool_calls).map((call, index) => {
        const { function: _, index: __, ...original } = originals[index] ?? {};
        // A server that repeats its ids may also refuse them, so the harness's own is kept then.
        const id = (this.#uses.get(original.id) === 1 && original.id) || call.id;
        for (let next = at + 1; history[next]?.role === "tool"; next++)
          if (id && history[next]?.tool_call_id === call.id)
            restored[next] = { ...history[next], tool_call_id: id };
        return { ...original, ...call, ...(id && { id }) };
      });
      const reasoning = Object.entries(reply).filter(
        ([field, value]) => value && REASONING_FIELDS.includes(field),
      );
      restored[at] = {
        ...message,
        ...Object.fromEntries(reasoning),
        ...(calls.length > 0 && { tool_calls: calls }),
      };
    }
    return restored;
  }
}

/** Whether a message in a harness's history is its copy of a reply. A harness may rewrite ids or repair arguments. */
function isCopy(message: JsonObject, reply: JsonObject): boolean {
  const [copies, calls] = [callsOf(message), callsOf(reply)];
  if (copies.length !== calls.length) return false;
  if (calls.length === 0) return textOf(message.content).trim() === textOf(reply.content).trim();
  return copies.every(({ id, name, args }, index) => {
    const call = calls[index];
    return name === call?.name && (id === call.id || isDeepStrictEqual(args, call.args));
  });
}

function callsOf(message: JsonObject): { id: string; name: string; args: Json }[] {
  return objectsIn(message.tool_calls).map(({ id, function: target }) => {
    const { name, arguments: args } = isObject(target) ? target : ({} as JsonObject);
    return { id: textIn(id).replace(/[^a-z\d]/gi, ""), name: textIn(name), args: readArguments(args).args };
  });
}
