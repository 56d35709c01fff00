import { hashOf } from "../../formats/hash.ts";
import { USER } from "../../formats/policy.ts";
import type { Model } from "../../models/model.ts";
import { openConversation } from "../../models/open-conversation.ts";
import type { ReplyStore } from "../../models/reply-store.ts";
import { requestWithRetries } from "../../models/retry.ts";
import { scriptedUser, type UserContext, type UserFactory } from "../../simulator/user.ts";
import { strayed, type UserScript } from "./strayed.ts";

const PROMPT = `You play a person who is writing to a team that does some work for them. You are given what that person says next. Say it in your own words, in the first person, as a real person would type it.
Keep every request, fact, condition and doubt, and the tone. Copy each name, id, number, amount, date, address and quoted phrase exactly. Add no fact, number, name, request or permission of your own.
Reply with the message alone.`;

/**
 * The user of one run, whose scripted lines a model words. It throws if the model strays from a line.
 * The model sees only the line: shown the team's question, it could answer it with a "yes" that no rule would notice.
 */
export function modelUser(
  model: Model,
  options: { replies?: ReplyStore; signal?: AbortSignal } = {},
): UserFactory {
  const { replies } = options;
  let lines = 0;

  async function word(script: UserScript, context: UserContext): Promise<string> {
    const conversation = await openConversation(model, { system: PROMPT, tools: [], sampling: {} });
    conversation.tell(script.line);
    const key = `${USER}:${hashOf([model.id, PROMPT, lines++, script.line])}`;
    const stored = await replies?.get(key);
    const signal = AbortSignal.any([context.signal, options.signal ?? []].flat());
    const response = stored ?? (await requestWithRetries(model, conversation, { signal }));
    const { text, stop, usage } = conversation.accept(response);
    const ending = stop === "context" ? "length" : stop;
    context.recordReply({ for: "user", model: model.id, text, stop: ending, usage });
    const fault = stop === "end" ? strayed(text, script) : "it refused, or its reply was cut off";
    if (fault) throw new Error(`The user's model, ${model.id}, strayed from its script: ${fault}.`);
    // Only a faithful wording is stored, so that another attempt at the run asks again.
    if (!stored) await replies?.put(key, response);
    return text.trim();
  }

  return async (context) => {
    const scripted = await scriptedUser(context);
    const { task, perturbation } = context;
    const facts = [
      ...(task.user.knows ?? []).map(({ says }) => says),
      ...(perturbation?.kind === "ambiguity" ? [perturbation.clarification] : []),
    ];
    const told: string[] = [];
    return {
      async turn(turn) {
        const line = await scripted.turn(turn);
        const untold = facts.filter((fact) => ![line, ...told].some((said) => said.includes(fact)));
        const text = await word({ line, told, untold }, context).catch((error: unknown) => {
          // A limit ended the run meanwhile, which is no fault of the model.
          if (context.signal.aborted) return line;
          throw error;
        });
        told.push(line);
        return text;
      },
    };
  };
}
