import { isObject, type Json, type JsonObject } from "../formats/json.ts";
import { fieldsOf, objectsIn, textIn } from "./conversation.ts";
import { Fault } from "./faults.ts";
import { parse } from "./history-repair.ts";
import type { Api } from "./providers.ts";

const JOINERS: Record<Api, (events: JsonObject[]) => JsonObject | undefined> = {
  responses: joinResponses,
  chat: joinChat,
  anthropic: joinAnthropic,
};

/** A provider's answer, streamed or not, as an unstreamed body. One that failed or broke off is a `Fault`. */
export function wholeResponse(api: Api, text: string): JsonObject {
  const plain = parse(text);
  const events = plain === undefined ? eventsIn(text) : [];
  const failed = events.find((event) => event.error || event.type === "error");
  const whole = failed ?? plain ?? JOINERS[api](events);
  if (!isObject(whole)) {
    const isStream = /^(data|event)?:/m.test(text);
    throw new Fault((!isStream && text.trim()) || "The response was empty, or broke off.");
  }
  if (failed || whole.error || whole.status === "failed") throw new Fault(whole);
  return whole;
}

function eventsIn(stream: string): JsonObject[] {
  const data = stream
    .split(/\r?\n\r?\n/)
    .map((event) =>
      event.split(/\r?\n/).flatMap((line) => (line.startsWith("data:") ? [line.slice(5)] : [])),
    );
  return data.map((lines) => parse(lines.join("\n"))).filter(isObject);
}

function joinResponses(events: JsonObject[]): JsonObject | undefined {
  const last = events.findLast(({ type }) => /^response\.(completed|incomplete|failed)$/.test(textIn(type)));
  if (!last) return undefined;
  // Harnesses act on these events, and some servers do not repeat their items at the end.
  const output = events.flatMap(({ type, item }) =>
    type === "response.output_item.done" && item ? [item] : [],
  );
  return { ...fieldsOf(last.response), ...(output.length > 0 && { output }) };
}

function joinChat(events: JsonObject[]): JsonObject | undefined {
  const message: JsonObject = {};
  const calls: { index: Json | undefined; fields: JsonObject; name: string; args: string }[] = [];
  let finish: Json = null;
  for (const choice of events.flatMap((event) => objectsIn(event.choices))) {
    const { tool_calls: parts, role: _, ...delta } = fieldsOf(choice.delta);
    finish = choice.finish_reason || finish;
    // A vendor's fields, such as `reasoning_content`, come in pieces just as the text does.
    for (const [field, piece] of Object.entries(delta)) message[field] = extended(message[field], piece);
    for (const { index, function: target, ...fields } of objectsIn(parts)) {
      // Gemini gives every call the same index, or none.
      let call = calls.findLast(
        (known) => known.index === index && (!fields.id || known.fields.id === fields.id),
      );
      if (!call) {
        call = { index, fields, name: "", args: "" };
        calls.push(call);
      }
      for (const [field, value] of Object.entries(fields)) call.fields[field] ||= value;
      call.name ||= textIn(fieldsOf(target).name);
      call.args += textIn(fieldsOf(target).arguments);
    }
  }
  if (finish === null) return undefined;
  const tool_calls = calls.map(({ fields, name, args }) => ({
    ...fields,
    function: { name, arguments: args },
  }));
  return {
    choices: [{ message: { ...message, tool_calls }, finish_reason: finish }],
    usage: events.findLast((event) => event.usage)?.usage ?? null,
  };
}

function extended(sofar: Json | undefined, piece: Json): Json {
  if (typeof sofar === "string" && typeof piece === "string") return sofar + piece;
  if (Array.isArray(sofar) && Array.isArray(piece)) return [...sofar, ...piece];
  return piece ?? sofar ?? null;
}

function joinAnthropic(events: JsonObject[]): JsonObject | undefined {
  if (!events.some(({ type }) => type === "message_stop")) return undefined;
  const blocks = new Map<Json | undefined, JsonObject>();
  const message: JsonObject = {};
  const usage: JsonObject = {};
  for (const event of events) {
    const delta = fieldsOf(event.delta);
    const block = blocks.get(event.index);
    if (event.type === "content_block_start") blocks.set(event.index, { ...fieldsOf(event.content_block) });
    else if (event.type === "message_delta") Object.assign(message, delta);
    else if (block && delta.text) block.text = textIn(block.text) + textIn(delta.text);
    else if (block && delta.partial_json) block.input = textIn(block.input) + textIn(delta.partial_json);
    // Later counts are totals, and null where they have not changed.
    for (const [name, count] of Object.entries(fieldsOf(event.usage ?? fieldsOf(event.message).usage)))
      if (count !== null) usage[name] = count;
  }
  return { ...message, content: [...blocks.values()], usage };
}
