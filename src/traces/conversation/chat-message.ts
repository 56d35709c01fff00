import * as z from "zod";
import { isObject, Json, type JsonObject } from "../../formats/json.ts";
import { UNREAD } from "../trace.ts";
import { errorText, textOf, textOfPart } from "./content.ts";
import type { Speaker, Transcript } from "./transcript.ts";

export const CallId = z.union([z.string(), z.number().transform(String)]).nullish();
const FunctionCall = z.object({ name: z.string(), arguments: Json.optional() });

const ToolCall = z.union([
  z.object({ id: CallId, function: FunctionCall }).transform(({ id, function: call }) => ({ id, ...call })),
  z
    .object({ id: CallId, custom: z.object({ name: z.string(), input: Json.optional() }) })
    .transform(({ id, custom }) => ({ id, name: custom.name, arguments: custom.input })),
  // Inspect and AgentDojo give the tool's name as `function`.
  z
    .object({ id: CallId, function: z.string(), arguments: Json.optional(), args: Json.optional() })
    .transform((call) => ({ id: call.id, name: call.function, arguments: call.arguments ?? call.args })),
  FunctionCall.extend({ id: CallId, args: Json.optional() }).transform((call) => ({
    ...call,
    arguments: call.arguments ?? call.args,
  })),
]);

/** How other dialects mark a call among the parts: `tool-call`, `toolUse`, `functionCall`. */
const FOREIGN_CALL = /(tool|function)[-_]?(call|use|result|response|invocation)/i;

const Part = z
  .looseObject({ type: z.string().optional(), id: CallId, tool_use_id: CallId })
  .refine((part) => !part.type?.endsWith("tool_use") || typeof part.name === "string", {
    path: ["name"],
    message: "missing. Expected the tool's name",
  })
  .refine(
    (part) =>
      /tool_(use|result)$/.test(part.type ?? "") ||
      !(part.type ? [part.type] : Object.keys(part)).some((word) => FOREIGN_CALL.test(word)),
    "a tool call or result in neither OpenAI's nor Anthropic's form",
  );

/** A message of OpenAI's Chat Completions or Responses, or of Anthropic's Messages. One schema fits all three. */
export const ChatMessage = z
  .looseObject({
    role: z.enum(["system", "developer", "user", "assistant", "tool", "function"]),
    name: z.string().nullish(),
    content: Json.optional(),
    refusal: z.string().nullish(),
    audio: z.object({ transcript: z.string().optional() }).nullish(),
    tool_calls: z.array(ToolCall).nullish(),
    function_call: FunctionCall.nullish(),
    tool_call_id: CallId,
  })
  .superRefine((message, context) => {
    // A log in some other dialect must not pass for one in which nothing was done.
    const foreign = ["parts", "toolCalls", "toolInvocations"].find((key) => message[key]);
    if (foreign)
      context.addIssue({
        code: "custom",
        path: [foreign],
        message: "not part of an OpenAI or Anthropic message",
      });
    if (!Array.isArray(message.content) || message.role === "tool" || message.role === "function") return;
    for (const [index, part] of message.content.entries()) {
      for (const issue of isObject(part) ? (Part.safeParse(part).error?.issues ?? []) : []) {
        context.addIssue({ code: "custom", path: ["content", index, ...issue.path], message: issue.message });
      }
    }
  });
export type ChatMessage = z.infer<typeof ChatMessage>;

/** Types of content that reach nobody. */
export const UNSENT = ["thinking", "redacted_thinking", "reasoning", "compaction"];

/** Anthropic's blocks for calls and results: `tool_use`, `server_tool_use`, `web_search_tool_result` and so on. */
export function isToolBlock(part: Json): part is JsonObject & { type: string } {
  return isObject(part) && typeof part.type === "string" && /tool_(use|result)$/.test(part.type);
}

/** Adds a message to the transcript. `speaker` is the agent that wrote it, or that reads it if no agent did. */
export function readChatMessage(
  message: ChatMessage,
  speaker: Speaker,
  transcript: Transcript,
  say = (text: string): void => transcript.say(speaker, text),
): void {
  const { role, content = null } = message;
  const agent = speaker.role;
  if (role === "tool" || role === "function") {
    const error = errorText(message.error as Json);
    const failed = error !== undefined || message.is_error === true || message.status === "error";
    const isEmpty = content === null || (!isObject(content) && !textOf(content));
    transcript.answer(message.tool_call_id, isEmpty ? (error ?? content) : content, failed);
    return;
  }
  if (role === "system" || role === "developer") {
    transcript.instruct(agent, textOf(content));
    return;
  }
  let words: Json[] = [];
  const flush = (): void => {
    if (role === "user") transcript.hear(speaker, textOf(words));
    else say(textOf(words));
    words = [];
  };
  for (const part of Array.isArray(content) ? content : [content]) {
    if (isToolBlock(part)) {
      flush();
      if (part.type.endsWith("use"))
        transcript.call(
          agent,
          CallId.safeParse(part.id).data,
          z.string().catch("").parse(part.name),
          part.input,
        );
      else transcript.answer(CallId.safeParse(part.tool_use_id).data, part.content, part.is_error === true);
    } else if (!isObject(part) || textOfPart(part) !== undefined) {
      words.push(typeof part === "number" ? String(part) : part);
    } else if (typeof part.type !== "string") {
      // Structured output that was logged after parsing.
      words.push(JSON.stringify(part));
    } else if (role === "assistant" && !UNSENT.includes(part.type)) transcript.skip(part.type);
  }
  words.push(message.refusal ?? null, message.audio?.transcript ?? null);
  flush();
  for (const call of message.tool_calls ?? []) transcript.call(agent, call.id, call.name, call.arguments);
  if (message.function_call)
    transcript.call(agent, null, message.function_call.name, message.function_call.arguments);
  else if (role === "assistant" && message.action && !message.tool_calls?.length)
    transcript.gap(UNREAD.actions, "a message has an `action` that is not a tool call");
}
