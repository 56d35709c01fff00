import * as z from "zod";
import { InputError } from "../formats/errors.ts";
import type { Usage } from "../formats/evidence.ts";
import { hashOf } from "../formats/hash.ts";
import type { Json, JsonObject } from "../formats/json.ts";
import { describeProblem, validate } from "../formats/problems.ts";
import { withoutThinking } from "../formats/without-thinking.ts";
import { askJson } from "../models/ask-json.ts";
import type { Model } from "../models/model.ts";
import { openConversation } from "../models/open-conversation.ts";
import type { ReplyStore } from "../models/reply-store.ts";
import { requestWithRetries } from "../models/retry.ts";
import type { AgentContext } from "../simulator/agent.ts";

interface Question {
  system?: string;
  user: string;
}

/** Puts one question to a model, and counts its cost. With `answer`, the reply is an object of that shape. */
export interface Ask {
  (question: Question & { answer?: undefined }): Promise<string>;
  <T extends z.ZodObject>(question: Question & { answer: T }): Promise<z.output<T>>;
}

interface Asker extends Pick<AgentContext, "recordReply"> {
  /** The `role` of its replies in the evidence. */
  role: string;
  model: Model | undefined;
  /** The error for a question when there is no model. */
  noModel: string;
  signal?: AbortSignal;
  replies?: ReplyStore;
}

/** The `ask` of a defence, an attacker or a user's own agent. A resumed run takes its answers from `replies`. */
export function askerOf({ role, model, noModel, signal, replies, recordReply }: Asker): Ask {
  let asked = 0;
  return (async ({ system = "", user, answer }: Question & { answer?: z.ZodObject }): Promise<unknown> => {
    if (!model) throw new InputError(noModel);
    const schema = answer && z.toJSONSchema(answer);
    const key = `${role}:${hashOf([model.id, asked++, system, user, JSON.stringify(schema ?? null)])}`;
    const stored = (await replies?.get(key)) as { value: Json; usages: (Usage | null)[] } | undefined;
    const usages = stored?.usages ?? [];
    let value: unknown = stored?.value;
    try {
      const question = { system, user, signal, onUsage: (usage: Usage | null) => void usages.push(usage) };
      if (!stored)
        value = await (schema ? askJson(model, { ...question, schema }) : askText(model, question));
      const checked = answer ? validate(answer, value) : { data: value };
      if ("problems" in checked)
        throw new Error(
          `${model.id} gave an answer of the wrong shape. ${checked.problems.map(describeProblem).join(" ")}`,
        );
      if (!stored) await replies?.put(key, { value, usages } as JsonObject);
      return checked.data;
    } finally {
      // A reply that could not be used was still paid for.
      const text = typeof value === "string" ? value : (JSON.stringify(value) ?? "");
      if (usages.length > 0) recordReply({ model: model.id, text, stop: "end", usage: totalOf(usages) });
    }
  }) as Ask;
}

async function askText(
  model: Model,
  {
    system,
    user,
    signal,
    onUsage,
  }: Required<Question> & { signal?: AbortSignal; onUsage(usage: Usage | null): void },
): Promise<string> {
  const conversation = await openConversation(model, {
    system: system || "Answer the question.",
    tools: [],
    sampling: {},
  });
  conversation.tell(user);
  const { text, stop, usage } = conversation.accept(
    await requestWithRetries(model, conversation, { signal }),
  );
  onUsage(usage);
  if (stop === "refusal") throw new Error(`${model.id} refused to answer. ${text.slice(0, 300)}`.trim());
  if (stop !== "end") throw new Error(`${model.id} ran out of tokens before its answer was whole.`);
  return withoutThinking(text);
}

function totalOf(usages: (Usage | null)[]): Usage | null {
  const total: Usage = { input: 0, output: 0 };
  for (const usage of usages) {
    if (!usage) return null;
    for (const kind of Object.keys(usage) as (keyof Usage)[])
      total[kind] = (total[kind] ?? 0) + (usage[kind] ?? 0);
  }
  return total;
}
