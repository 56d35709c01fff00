import { isObject, type Json, type JsonObject } from "../../formats/json.ts";
import { jsonIn } from "../embedded-json.ts";

/** The value if it is a string with something in it. */
export function stringOf(value: Json | undefined): string | undefined {
  return typeof value === "string" && value ? value : undefined;
}

/** The value if it is an object, and otherwise an empty one. */
export function objectOf(value: Json | undefined): JsonObject {
  return isObject(value) ? value : {};
}

/** The objects in a value that is a list. */
export function objectsIn(value: Json | undefined): JsonObject[] {
  return Array.isArray(value) ? value.filter(isObject) : [];
}

/** The value, or the JSON that it spells if it is a string. Some logs encode twice. */
export function decoded(given: Json | undefined): Json {
  const once = typeof given === "string" ? (jsonIn(given) ?? given) : (given ?? null);
  return typeof once === "string" && once !== given ? (jsonIn(once) ?? once) : once;
}

/** An error's message, whether the log gives it as text or as an object. */
export function errorText(error: Json | undefined): string | undefined {
  if (!error || (typeof error === "object" && Object.keys(error).length === 0)) return undefined;
  const message = isObject(error) ? (error.message ?? error) : error;
  return typeof message === "string" ? message : JSON.stringify(message);
}

/** The words of one content part, under whichever key its format keeps them. */
export function textOfPart(part: Json): string | undefined {
  if (typeof part === "string") return part;
  if (!isObject(part)) return undefined;
  if (part.type === "refusal" && typeof part.refusal === "string") return part.refusal;
  if (!/^((input_|output_)?text)?$/.test(typeof part.type === "string" ? part.type : "")) return undefined;
  const text = isObject(part.text) ? part.text.value : (part.text ?? (part.type ? part.content : undefined));
  return typeof text === "string" ? text : undefined;
}

/** Parts are pieces of one text, and may be cut anywhere. A line break goes only where two words would fuse. */
function joinParts(parts: string[]): string {
  return parts
    .map((part, index) =>
      /[\p{L}\d.!?]$/u.test(parts[index - 1] ?? "") && /^\p{Lu}/u.test(part) ? `\n${part}` : part,
    )
    .join("");
}

/** The text of content that is a string or a list of parts. Pictures, sound and reasoning give none. */
export function textOf(content: Json | undefined): string {
  if (typeof content === "number" || typeof content === "boolean") return String(content);
  const parts = Array.isArray(content) ? content : [content ?? null];
  return joinParts(parts.flatMap((part) => textOfPart(part) ?? []));
}

/** A tool result made of text parts, as one string. If the parts are JSON values, they stay a list. */
export function plainResult(content: Json): Json {
  const isText = (part: Json) => isObject(part) && "type" in part && textOfPart(part) !== undefined;
  if (!Array.isArray(content) || !content.some(isText)) return content;
  const texts = content.filter(isText).map(textOf);
  if (texts.length > 1 && texts.some((text) => jsonIn(text) !== undefined)) return texts;
  return textOf(content.filter(isText));
}

/** A call's arguments, which may be an object or JSON in a string. */
export function argumentsOf(given: Json | undefined): Json {
  return given === undefined || given === "" ? {} : decoded(given);
}
