import { InputError } from "../formats/errors.ts";
import { type Json, mapStrings } from "../formats/json.ts";
import { parseJson, surveyJson } from "../io/parse-json.ts";

/** JSON in a string in JSON in a string is common. More layers than this are left as text. */
const LAYERS = 3;

/** The list, object or string that a text spells in JSON, if it spells one. */
export function jsonIn(text: string): Json | undefined {
  if (!/^\s*["[{]/.test(text)) return undefined;
  try {
    return parseJson(text, "JSON inside a string");
  } catch (error) {
    // Taking it for plain text would hide the ids and values in it.
    if (error instanceof InputError && surveyJson(text).tooDeepAt !== undefined) throw error;
    return undefined;
  }
}

/** JSON with words around it, as in `Output: {...}` or a Markdown code block, or one value a line. */
function jsonAmidWords(text: string): Json | undefined {
  for (const [open, close] of ["{}", "[]"]) {
    const [start, end] = [text.indexOf(open ?? ""), text.lastIndexOf(close ?? "")];
    const value = start !== -1 && start < end ? jsonIn(text.slice(start, end + 1)) : undefined;
    if (value !== undefined) return value;
  }
  const values = text.split("\n").flatMap((line) => (/^\s*\{"/.test(line) ? (jsonIn(line) ?? []) : []));
  return values.length > 0 ? values : undefined;
}

/** The value with the JSON inside its strings opened up, so that a JSONPath can reach into it. */
export function unpack(value: Json, layers = LAYERS): Json {
  if (layers === 0) return value;
  return mapStrings(value, (text) => {
    const inner = jsonIn(text) ?? (text.includes('":') ? jsonAmidWords(text) : undefined);
    return inner === undefined ? text : unpack(inner, layers - 1);
  });
}
