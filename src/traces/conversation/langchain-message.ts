import { isObject, type Json, type JsonObject } from "../../formats/json.ts";
import { objectOf, objectsIn, stringOf } from "./content.ts";

const ROLES = new Map([
  ["human", "user"],
  ["ai", "assistant"],
  ["system", "system"],
  ["tool", "tool"],
  ["function", "function"],
]);

/** A message's role and fields. They are at the top, or under `data` (`messages_to_dict`) or `kwargs` (`dumpd`). */
function unwrap(value: Json | undefined): { role: string; fields: JsonObject } | undefined {
  if (!isObject(value) || typeof value.role === "string") return undefined;
  const className = value.type === "constructor" && Array.isArray(value.id) ? value.id.at(-1) : value.type;
  const type = (stringOf(className) ?? "").replace(/Message(Chunk)?$/, "").toLowerCase();
  const fields = [value.kwargs, value.data].find(isObject) ?? value;
  const role = type === "chat" ? stringOf(fields.role) : ROLES.get(type);
  return role !== undefined && "content" in fields ? { role, fields } : undefined;
}

export function isLangChainMessage(value: Json | undefined): boolean {
  return unwrap(value) !== undefined;
}

/** A LangChain message in OpenAI's form. Any other value comes back as it is. */
export function fromLangChain(value: Json): Json {
  const message = unwrap(value);
  if (!message) return value;
  const { type: _type, ...fields } = message.fields;
  const raw = objectOf(fields.additional_kwargs);
  // A call whose arguments did not parse was still attempted.
  const parsed = [
    ...objectsIn(fields.tool_calls),
    ...objectsIn(fields.invalid_tool_calls).filter(({ name }) => name),
  ];
  const calls = parsed.length > 0 ? parsed : objectsIn(raw.tool_calls);
  // The provider's own blocks repeat the calls.
  const isRepeat = (part: Json): boolean =>
    calls.length > 0 &&
    isObject(part) &&
    /^(tool_use|tool_call|function_call)$/.test(stringOf(part.type) ?? "");
  return {
    ...fields,
    role: message.role,
    content: Array.isArray(fields.content)
      ? fields.content.filter((part) => !isRepeat(part))
      : (fields.content ?? null),
    tool_calls: calls,
    function_call: calls.length === 0 ? (raw.function_call ?? null) : null,
  };
}
