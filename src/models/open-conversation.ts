import { isObject, type JsonObject } from "../formats/json.ts";
import type { Sampling } from "../formats/settings.ts";
import { withoutThinking } from "../formats/without-thinking.ts";
import { type Conversation, estimatedTokens, type Opening, objectsIn, type Reply } from "./conversation.ts";
import { Fault } from "./faults.ts";
import type { Model } from "./model.ts";
import type { Api } from "./providers.ts";
import { holdsUnparsedCall } from "./unparsed-calls.ts";

type Adapter = { converse(model: Model, opening: Opening): Conversation };

const LOADERS: Record<Api, () => Promise<Adapter>> = {
  responses: () => import("./responses.ts"),
  chat: () => import("./chat-completions.ts"),
  anthropic: () => import("./anthropic-messages.ts"),
};

// Even a loaded module costs a trip through the resolver at each `import()`.
const loaded: Partial<Record<Api, Promise<Adapter>>> = {};

function adapterOf({ api }: Model): Promise<Adapter> {
  loaded[api] ??= LOADERS[api]();
  return loaded[api];
}

/** Starts a conversation in the model's API, with the checks that are the same for every API. */
export async function openConversation(model: Model, opening: Opening): Promise<Conversation> {
  const inner = (await adapterOf(model)).converse(model, opening);
  const tools = opening.tools.map(({ name }) => name);
  const said: unknown[] = [opening.system, opening.tools];
  let last: Reply | undefined;
  return {
    tell(text) {
      said.push(text);
      inner.tell(text);
    },

    answer(answers) {
      said.push(answers.map(({ text }) => text));
      inner.answer(answers);
    },

    async request(signal) {
      const response = await inner.request(signal).catch((error: unknown) => {
        if (error instanceof Fault) error.firstRequest = last === undefined;
        throw error;
      });
      await refuseEmpty(model, response, last);
      return response;
    },

    accept(response) {
      const reply = inner.accept(response);
      said.push(reply.text, reply.calls);
      last = checked(reply, tools, opening.sampling);
      if (!last.usage) last.estimatedTokens = estimatedTokens(said);
      if (isObject(response.sent) && Object.keys(response.sent).length > 0) last.sent = response.sent;
      return last;
    },
  };
}

/** Reads a response that belongs to no conversation of ours. `tools` are the names that the model was offered. */
export async function readReply(
  model: Model,
  response: JsonObject,
  tools: string[] = [],
  sampling: Sampling = {},
): Promise<Reply> {
  const reader = (await adapterOf(model)).converse(model, { system: "", tools: [], sampling: {} });
  return checked(reader.accept(response), tools, sampling);
}

/**
 * Throws a passing `Fault` for a reply that says nothing and used no tokens, which no model wrote. If the server
 * gave no usage at all, with this reply or the `last`, silence is taken at its word.
 */
export async function refuseEmpty(
  model: Model,
  response: JsonObject,
  last: Reply | undefined,
): Promise<void> {
  const { usage } = response;
  if (isObject(usage) ? Object.values(usage).some((count) => Number(count) > 0) : last?.usage === null)
    return;
  // Thinking, or a search that the provider ran, is not nothing.
  if (
    objectsIn(response.output ?? response.content).some(({ type }) => type !== "message" && type !== "text")
  )
    return;
  const { text, calls, stop, reasoning } = await readReply(model, response);
  if (stop === "end" && calls.length === 0 && !reasoning && !text.trim())
    throw new Fault("The reply was empty, and used no tokens.");
}

function checked(reply: Reply, tools: string[], { maxOutputTokens = Infinity }: Sampling): Reply {
  // Over Responses, llama-server calls a reply complete even when the cap on output cut it off.
  const capped = reply.stop === "end" && reply.usage?.output === maxOutputTokens;
  const text = withoutThinking(reply.text);
  const reasoning = reply.reasoning || reply.text.slice(0, reply.text.length - text.length);
  const spoke = reply.calls.length > 0 || reply.text.trim() !== "";
  return {
    ...reply,
    text,
    reasoning,
    stop: capped ? "length" : reply.stop,
    usage: spoke && reply.usage?.output === 0 ? null : reply.usage,
    // A server may also mistake a call for the end of the model's reasoning.
    unparsedCall:
      reply.calls.length === 0 && holdsUnparsedCall(text.trim() || (reply.reasoning ?? ""), tools),
  };
}
