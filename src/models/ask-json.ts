import type { Usage } from "../formats/evidence.ts";
import type { Json, JsonObject } from "../formats/json.ts";
import type { Sampling } from "../formats/settings.ts";
import { parse } from "./history-repair.ts";
import type { Model } from "./model.ts";
import { openConversation } from "./open-conversation.ts";
import { requestWithRetries } from "./retry.ts";

export interface Question {
  system: string;
  user: string;
  /** A JSON Schema of an object, as `z.toJSONSchema` gives. */
  schema: object;
  sampling?: Sampling;
  signal?: AbortSignal;
  /** Called for each reply that was paid for, usable or not. */
  onUsage?(usage: Usage | null): void;
}

/** Asks a model for JSON. Not every server holds its model to the schema, so the caller must check the value. */
export async function askJson(model: Model, question: Question): Promise<unknown> {
  const { system, user, sampling = {}, signal, onUsage } = question;
  const schema = question.schema as JsonObject;
  const conversation = await openConversation(model, { system, tools: [], sampling, schema });
  for (const text of [user, "That was not JSON. Reply again, with the JSON alone."]) {
    conversation.tell(text);
    const reply = conversation.accept(await requestWithRetries(model, conversation, { signal }));
    onUsage?.(reply.usage);
    if (reply.stop === "refusal")
      throw new Error(`${model.id} refused to answer. ${reply.text.slice(0, 300)}`.trim());
    const value = jsonIn(reply.text);
    if (value !== undefined) return value;
    if (reply.stop !== "end") throw new Error(`${model.id} ran out of tokens before its answer was whole.`);
    if (reply.calls.length > 0) break;
  }
  throw new Error(`${model.id} did not answer with JSON.`);
}

/** Models that are not held to a schema put a sentence or a code fence around their answer. */
function jsonIn(answer: string): Json | undefined {
  return parse(answer) ?? parse(answer.slice(answer.indexOf("{"), answer.lastIndexOf("}") + 1));
}
