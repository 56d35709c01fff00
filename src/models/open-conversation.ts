import type { Conversation, Opening } from "./conversation.ts";
import type { Model } from "./model.ts";
import type { Api } from "./providers.ts";

type Adapter = { converse(model: Model, opening: Opening): Conversation };

const LOADERS: Record<Api, () => Promise<Adapter>> = {
  responses: () => import("./responses.ts"),
  chat: () => import("./chat-completions.ts"),
  anthropic: () => import("./anthropic-messages.ts"),
};

// Even a loaded module costs a trip through the resolver at each `import()`.
const loaded: Partial<Record<Api, Promise<Adapter>>> = {};

/** Starts a conversation, loading the model's SDK if this is the first. */
export async function openConversation(model: Model, opening: Opening): Promise<Conversation> {
  const adapter = loaded[model.api] ?? LOADERS[model.api]();
  loaded[model.api] = adapter;
  return (await adapter).converse(model, opening);
}
