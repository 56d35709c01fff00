import { storable } from "../formats/arguments.ts";
import { isObject, type Json, type JsonObject } from "../formats/json.ts";
import type { ToolSpec } from "../formats/tool-spec.ts";
import type { Call } from "./conversation.ts";
import { meantTool } from "./meant-tool.ts";

/** Replaces an empty message in the history. Providers send empty messages, but refuse a request that holds one. */
export const NOTHING = "(no text)";

const ESCAPED_UNSENDABLE = /\\u(?:0000|d[89a-f])/i;

/** Text that is not blank, and has no NUL or lone surrogate: servers refuse a whole request for either. */
export function filled(text: string): string {
  return /\S/.test(text) ? storable(text) : NOTHING;
}

/** A call as the model made it, and as it can stand in the history. */
interface RepairedCall {
  call: Call;
  name: string;
  /** The text of `input`: the model's own, unless that needed repair. */
  args: string;
  input: JsonObject;
}

/** Repairs the calls of one conversation. An id is kept if it is new and fits `validId`. */
export function callRepairer(
  validId: RegExp,
  tools: readonly ToolSpec[],
): (id?: Json, name?: Json, args?: Json) => RepairedCall {
  const names = tools.map(({ name }) => name);
  const used = new Set<string>();
  return (givenId, givenName, givenArgs) => {
    let id = typeof givenId === "string" && validId.test(givenId) ? givenId : undefined;
    // Nine letters and digits is the one form that every server takes.
    for (let n = used.size; id === undefined || used.has(id); n++) id = `call${String(n).padStart(5, "0")}`;
    used.add(id);

    const name = typeof givenName === "string" ? meantTool(givenName, names) : "";
    const args =
      typeof givenArgs === "string" ? givenArgs : givenArgs == null ? "" : JSON.stringify(givenArgs);
    const once = parse(args);
    const value = typeof once === "string" ? parse(once) : once;
    const whole = isObject(value);
    const sound = isObject(once) && !ESCAPED_UNSENDABLE.test(args) && storable(args) === args;
    const input = !whole ? {} : sound ? value : (sendableJson(value) as JsonObject);
    return {
      call: { id, name, args, whole },
      name: name.replace(/[^\w-]/g, "_").slice(0, 64) || "unnamed",
      args: sound ? args : JSON.stringify(input),
      input,
    };
  };
}

/** The value with every string and key inside it rid of NUL and lone surrogates. */
export function sendableJson(value: Json): Json {
  if (typeof value === "string") return storable(value);
  if (Array.isArray(value)) return value.map(sendableJson);
  if (!isObject(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [storable(key), sendableJson(item)]));
}

/** The value of JSON text, or undefined when it is not JSON. */
export function parse(text: string): Json | undefined {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
