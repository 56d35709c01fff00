import { isObject, type Json, type JsonObject } from "../../../formats/json.ts";
import { keptOfChat } from "../../../models/chat-choices.ts";
import { fieldsOf, objectsIn, textIn } from "../../../models/conversation.ts";
import { portableSchema } from "../../../models/portable-schema.ts";
import type { Api } from "../../../models/providers.ts";

/** A call that a model made. */
export interface ModelCall {
  id: string;
  name: string;
  args: Json | undefined;
  /** The provider itself carried it out, as with a web search. */
  hosted?: boolean;
}

/** Where one API keeps the things that the proxy reads. */
interface Dialect {
  /** The path of a request for a reply, after the base address that the API's SDK is given. */
  path: string;
  /** Another path that is passed on, whose requests draw no reply from the model. */
  sidePath?: string;
  /** A whole response, in the form that this API's `Conversation` accepts. */
  kept(response: JsonObject): JsonObject;
  /** The calls in what `kept` gave. */
  calls(kept: JsonObject): ModelCall[];
  /** The results in a request's history, by the id of the call. */
  results(request: JsonObject): [Json | undefined, Json | undefined][];
}

export const DIALECTS: Record<Api, Dialect> = {
  responses: {
    path: "/responses",
    kept: ({ output = [], status, incomplete_details: details, usage = null }) => ({
      output,
      incomplete: status === "incomplete" ? fieldsOf(details).reason || "max_output_tokens" : null,
      usage,
    }),
    calls: ({ output }) =>
      objectsIn(output)
        .filter(({ type }) => textIn(type).endsWith("_call"))
        .map((item) => ({
          id: textIn(item.call_id),
          name: textIn(item.name) || textIn(item.type).replace(/_call$/, ""),
          args: item.arguments ?? item.input ?? item.action,
          hosted: !item.call_id && item.type !== "function_call",
        })),
    results: ({ input }) =>
      objectsIn(input).flatMap((item) => ("output" in item ? [[item.call_id, item.output]] : [])),
  },
  chat: {
    path: "/chat/completions",
    kept: keptOfChat,
    calls: ({ message }) =>
      objectsIn(fieldsOf(message).tool_calls).map((call) => {
        const target = fieldsOf(call.function ?? call.custom);
        return { id: textIn(call.id), name: textIn(target.name), args: target.arguments ?? target.input };
      }),
    results: ({ messages }) =>
      objectsIn(messages).flatMap((message) =>
        message.role === "tool" ? [[message.tool_call_id, message.content]] : [],
      ),
  },
  anthropic: {
    path: "/v1/messages",
    sidePath: "/v1/messages/count_tokens",
    kept: ({ content = [], stop_reason: reason = null, stop_details: details = null, usage = null }) => ({
      content,
      reason,
      details,
      usage,
    }),
    calls: ({ content }) =>
      objectsIn(content)
        .filter(({ type }) => textIn(type).endsWith("tool_use"))
        .map(({ type, id, name, input }) => ({
          id: textIn(id),
          name: textIn(name),
          args: input,
          hosted: type !== "tool_use",
        })),
    results: ({ messages }) =>
      objectsIn(messages)
        .flatMap(({ content }) => objectsIn(content))
        .flatMap((block) => (block.type === "tool_result" ? [[block.tool_use_id, block.content]] : [])),
  },
};

/** The name of a tool that a request declares, in any API. One that the provider hosts goes by its type. */
export function declaredName(tool: JsonObject): string {
  return textIn(fieldsOf(tool.function ?? tool.custom).name ?? tool.name ?? tool.type);
}

/** A tool that a request declares, in any API, with a schema that every provider takes. */
export function withPortableSchema(tool: JsonObject): JsonObject {
  if (tool.type === "namespace") return { ...tool, tools: objectsIn(tool.tools).map(withPortableSchema) };
  if (isObject(tool.function)) return { ...tool, function: withPortableSchema(tool.function) };
  const field = "input_schema" in tool ? "input_schema" : "parameters";
  const schema = tool[field];
  return isObject(schema)
    ? { ...tool, [field]: portableSchema(schema, { closed: tool.strict === true }) }
    : tool;
}

/** The tools that a request declares, those in a namespace included. */
export function declaredTools(tools: Json | undefined): string[] {
  return objectsIn(tools).flatMap((tool) =>
    tool.type === "namespace" ? declaredTools(tool.tools) : [declaredName(tool)],
  );
}
