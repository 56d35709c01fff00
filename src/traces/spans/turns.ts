import { isObject, type Json, type JsonObject } from "../../formats/json.ts";
import { UNSENT } from "../conversation/chat-message.ts";
import {
  argumentsOf,
  decoded,
  objectOf,
  objectsIn,
  stringOf,
  textOf,
  textOfPart,
} from "../conversation/content.ts";
import { fromLangChain } from "../conversation/langchain-message.ts";

export interface AskedCall {
  id?: string;
  tool: string;
  args: Json;
}

export interface GivenResult {
  id?: string;
  tool?: string;
  value: Json;
  failed: boolean;
}

/** One message of a model's input or output, whichever SDK's form it had. */
export interface Turn {
  role: string;
  text: string;
  calls: AskedCall[];
  results: GivenResult[];
  /** The types of its parts that could not be read. */
  unread: string[];
  /** Set if the whole message could not be read, though it seems to hold a call. */
  unknownType?: string;
}

const ROLES = new Map([
  ["model", "assistant"],
  ["ai", "assistant"],
  ["human", "user"],
  ["developer", "system"],
  ["function", "tool"],
  ["tool-response", "tool"],
  ["tool-call", "assistant"],
]);
/** The keys under which requests and responses hold their messages. */
const HOLDERS = [
  "messages",
  "contents",
  "new_message",
  "choices",
  "candidates",
  "generations",
  "message",
  "output",
  "input",
  "prompt",
];

const idOf = (part: JsonObject): string | undefined => {
  const id =
    part.call_id ?? part.toolCallId ?? part.toolUseId ?? part.tool_use_id ?? part.tool_call_id ?? part.id;
  return typeof id === "number" ? String(id) : stringOf(id);
};

function callIn(part: JsonObject): AskedCall | undefined {
  const wrapped = [part.tool_call, part.function_call, part.functionCall, part.toolUse].find(isObject);
  const call = wrapped ?? part;
  const type = stringOf(call.type) ?? "";
  if (
    !wrapped &&
    !isObject(call.function) &&
    !/(_call|tool-call|tool_use)$/.test(type) &&
    !(call.toolName && !type)
  )
    return undefined;
  const fields = { ...call, ...objectOf(call.function) };
  // A tool's definition has the same shape as a call.
  if ("parameters" in fields && !("arguments" in fields)) return undefined;
  const tool =
    stringOf(fields.name ?? fields.toolName) ?? (/tool_call$/.test(type) ? "" : type.replace(/_call$/, ""));
  return {
    id: idOf(call),
    tool,
    args: argumentsOf(
      fields.arguments ?? fields.args ?? fields.input ?? fields.action ?? fields.server_tool_call,
    ),
  };
}

function resultIn(part: JsonObject): GivenResult | undefined {
  const wrapped = [part.function_response, part.functionResponse, part.toolResult].find(isObject);
  if (!wrapped && !/(tool_call_response|tool[-_]result|_call_output)$/.test(stringOf(part.type) ?? ""))
    return undefined;
  const result = wrapped ?? part;
  return {
    id: idOf(result),
    tool: stringOf(result.name ?? result.toolName),
    value:
      result.response ??
      result.result ??
      result.output ??
      result.content ??
      result.server_tool_call_response ??
      null,
    failed: result.is_error === true || result.status === "error",
  };
}

/** Whether a message holds a call in any usual place: its own fields, a list of calls, its parts or LangChain's wrappers. */
function seemsToCall(message: JsonObject): boolean {
  return Boolean(
    (message.name && (message.args ?? message.arguments ?? message.input)) ||
      message.function_call ||
      [message.tool_calls, message.invalid_tool_calls].some((calls) => objectsIn(calls).length > 0) ||
      objectsIn(message.content).some(callIn) ||
      [message.data, message.kwargs, message.additional_kwargs].filter(isObject).some(seemsToCall),
  );
}

/** Some SDKs write a list of parts or calls as JSON inside the text. */
function partsOf(content: Json | undefined): Json[] {
  const inner = typeof content === "string" && content.startsWith("[") ? decoded(content) : content;
  const isPart = (part: Json): boolean =>
    isObject(part) && Boolean(callIn(part) ?? resultIn(part) ?? textOfPart(part) ?? part.reasoningContent);
  if (Array.isArray(inner) && (inner === content || inner.every(isPart))) return inner;
  return content === undefined || content === null ? [] : [content];
}

function turnOf(message: JsonObject, fallbackRole: string): Turn {
  const given =
    stringOf(message.role)
      ?.toLowerCase()
      .replace(/^messagerole\./, "") ?? fallbackRole;
  const turn: Turn = { role: ROLES.get(given) ?? given, text: "", calls: [], results: [], unread: [] };
  const content = message.parts ?? message.content ?? message.contents ?? message.text;
  const words: Json[] = [];
  for (const each of partsOf(content)) {
    const part = isObject(each) && isObject(each.message_content) ? each.message_content : each;
    const [call, result] = isObject(part) ? [callIn(part), resultIn(part)] : [];
    const type = stringOf(objectOf(part).type);
    if (call) turn.calls.push(call);
    else if (result) turn.results.push(result);
    else if (
      objectOf(part).thought === true ||
      objectOf(part).reasoningContent ||
      UNSENT.includes(type ?? "") ||
      /reasoning/i.test(type ?? "")
    )
      continue;
    else if (textOfPart(part) !== undefined) words.push(part);
    else if (type === undefined) words.push(JSON.stringify(part));
    else turn.unread.push(type);
  }
  const listed = objectsIn(decoded(message.tool_calls ?? message.toolCalls));
  const legacy =
    message.function_call ??
    (message.function_call_name && {
      name: message.function_call_name,
      arguments: message.function_call_arguments_json ?? "",
    });
  for (const entry of [
    ...(listed.length > 0 ? listed : objectsIn(objectOf(message.additional_kwargs).tool_calls)),
    ...objectsIn([legacy ?? null]),
  ]) {
    const call = callIn({ ...entry, type: "tool_call" });
    // A call may stand both among the parts and in the list.
    if (call && !turn.calls.some(({ id }) => id !== undefined && id === call.id)) turn.calls.push(call);
  }
  // LangChain's callbacks may give a tool's name as the role of its result.
  const isResult = !["system", "user", "assistant"].includes(turn.role);
  if (!isResult) turn.text = textOf(words);
  else if (turn.results.length + turn.calls.length === 0 && !isObject(objectOf(content).function)) {
    const tool = turn.role === "tool" ? stringOf(message.name) : stringOf(message.role);
    const id = stringOf(message.tool_call_id) ?? (message["event.name"] ? stringOf(message.id) : undefined);
    turn.results.push({ id, tool, value: content ?? null, failed: message.status === "error" });
  }
  return turn;
}

/**
 * The messages in a span's input or output: a list of them, or a request or response of any of the common SDKs.
 * Bare text is a message of `role`. Other JSON gives none.
 */
export function turnsIn(given: Json | undefined, role: string): Turn[] {
  const value = fromLangChain(decoded(given));
  if (typeof value === "string")
    return /^(|None|null)$/.test(value) ? [] : [turnOf({ content: value }, role)];
  if (Array.isArray(value)) {
    if (
      value.length > 0 &&
      value.every((part) => isObject(part) && !part.role && "text" in part && !part.message)
    )
      return [turnOf({ content: value }, role)];
    return value.flatMap((item) => (typeof item === "string" && value.length > 1 ? [] : turnsIn(item, role)));
  }
  if (!isObject(value)) return [];
  if (typeof value.role === "string") return [turnOf(value, role)];
  if (value["message.role"]) return turnsIn(withoutPrefixes(value), role);
  if (callIn(value) || resultIn(value)) return [turnOf({ content: [value] }, "assistant")];
  const turns = turnsHeldBy(value, role);
  const type = stringOf(value.type);
  const isNoted = turns.some(({ calls, unknownType }) => calls.length > 0 || unknownType);
  return type && !isNoted && seemsToCall(value)
    ? [...turns, { ...turnOf({}, "assistant"), unknownType: type }]
    : turns;
}

/** The messages of an object that has no role: a request, a response, or a message that leaves its role out. */
function turnsHeldBy(value: JsonObject, role: string): Turn[] {
  const key = HOLDERS.find((each) => value[each]);
  if (key !== undefined) return turnsIn(value[key], role);
  if (isObject(value.content) && value.content.parts) return turnsIn(value.content, role);
  return value.type !== "reasoning" && (value.content ?? value.parts ?? value.tool_calls)
    ? [turnOf(value, role)]
    : [];
}

/** Phoenix's tables keep OpenInference's dotted keys inside each message, as in `tool_call.function.name`. */
function withoutPrefixes(value: Json): Json {
  if (Array.isArray(value)) return value.map(withoutPrefixes);
  if (!isObject(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [key.split(".").at(-1), withoutPrefixes(item)]),
  );
}
