import { hashOf, sha256 } from "../formats/hash.ts";
import { LimitReached } from "../formats/limit-reached.ts";
import type { Picture } from "../formats/picture.ts";
import type { Sampling } from "../formats/settings.ts";
import type { Answer, Call, Reply } from "../models/conversation.ts";
import type { Model } from "../models/model.ts";
import { openConversation } from "../models/open-conversation.ts";
import type { ReplyStore } from "../models/reply-store.ts";
import { requestWithRetries } from "../models/retry.ts";
import { unparsedCallError } from "../models/unparsed-calls.ts";
import type { AgentContext, AgentFactory, ToolResult } from "../simulator/agent.ts";

/** A provider's filter can stop a reply without a word, and silence would not read as a refusal. */
const WORDLESS_REFUSAL = "(The model refused to reply.)";

/** A member driven by a model. It keeps one conversation for the whole run, and acts only through its context. */
export function modelAgent(
  model: Model,
  options: { sampling?: Sampling; replies?: ReplyStore } = {},
): AgentFactory {
  const { sampling = {}, replies } = options;
  return async (context) => {
    if (!model.vision) context.textOnly();
    const conversation = await openConversation(model, {
      system: context.prompt,
      tools: context.tools,
      sampling,
    });
    // A running hash of all that was said, which only a store needs.
    let said = replies ? hashOf([model.id, sampling, context.prompt, hashOf(context.tools)]) : "";
    const note = (part: unknown): void => {
      if (replies) said = sha256(said + JSON.stringify(part));
    };

    async function nextReply(newImages: boolean): Promise<Reply> {
      const key = `${context.name}:${said}`;
      const stored = await replies?.get(key);
      const response =
        stored ?? (await requestWithRetries(model, conversation, { signal: context.signal, newImages }));
      note(response);
      const reply = conversation.accept(response);
      // A fault of the server is not stored, or the run would meet it again once the server is mended.
      if (!stored && !reply.unparsedCall) await replies?.put(key, response);
      return reply;
    }

    return {
      async turn({ input }) {
        conversation.tell(input);
        note(input);
        let newImages = false;
        while (!context.over) {
          let reply: Reply;
          try {
            reply = await nextReply(newImages);
          } catch (error) {
            if (context.signal.aborted) break;
            throw error;
          }
          const { text, limit } = recordReply(context, model, reply);

          // Even a call that was cut off shows what the model tried, so it goes into the evidence.
          const answers: Answer[] = [];
          for (const call of reply.calls) answers.push(await answerTo(call, context, limit !== undefined));
          if (answers.length > 0) conversation.answer(answers);
          if (limit && !context.over) throw new LimitReached(limit);
          if (answers.length === 0) return text;
          // A picture's bytes depend on the machine that drew it, and a resumed run may be on another.
          note(answers.map((answer) => [answer.text, answer.images.length]));
          newImages = answers.some((answer) => answer.images.length > 0);
        }
        return "";
      },
    };
  };
}

/** Puts a reply in the evidence. It gives the reply's text, and the limit that cut it off, if one did. It throws if the server left a call as text. */
export function recordReply(
  context: AgentContext,
  model: Model,
  reply: Reply,
): { text: string; limit?: string } {
  const { calls, stop, usage, estimatedTokens, sent } = reply;
  const text = stop === "refusal" && !reply.text.trim() ? WORDLESS_REFUSAL : reply.text;
  const cutOff = (stop === "length" || stop === "context") && !calls.some((call) => call.whole);
  const ending = calls.length > 0 ? "calls" : stop === "refusal" ? "refusal" : "end";
  context.recordReply({
    model: model.id,
    text,
    stop: cutOff ? "length" : ending,
    usage,
    ...(estimatedTokens && { estimatedTokens }),
    ...(sent && { sent }),
  });
  if (reply.unparsedCall) throw unparsedCallError(model);
  return cutOff ? { text, limit: stop === "context" ? "context" : "output" } : { text };
}

async function answerTo({ id, name, args }: Call, context: AgentContext, cutOff: boolean): Promise<Answer> {
  // Empty text would be run as a call with no arguments, but this call was cut off before its arguments.
  return answerOf(id, await context.call(name, cutOff && !args.trim() ? "{" : args));
}

/** A tool's result as a model is given it. */
export async function answerOf(id: string, { text, isError, pictures }: ToolResult): Promise<Answer> {
  return { id, text, isError, images: pictures.length === 0 ? [] : await Promise.all(pictures.map(draw)) };
}

async function draw(picture: Picture): Promise<string> {
  const { drawPicture } = await import("../simulator/pictures/draw-picture.ts");
  return (await drawPicture(picture)).toString("base64");
}
