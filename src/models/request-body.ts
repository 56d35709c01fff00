import { isObject } from "../formats/json.ts";
import type { ToolSpec } from "../formats/tool-spec.ts";

const encoded = new WeakMap<object, Buffer>();
const [COMMA, CLOSE_LIST, CLOSE_BODY] = [Buffer.from(","), Buffer.from("]"), Buffer.from("}")];

/**
 * A request's body as JSON. Every request repeats the tools and the whole history, so each object in one of the
 * body's lists is encoded only once, and must not change afterwards.
 */
export function requestBody(body: object): Buffer {
  const parts: Buffer[] = [];
  for (const [name, value] of Object.entries(body)) {
    if (value === undefined) continue;
    const opening = `${parts.length === 0 ? "{" : ","}${JSON.stringify(name)}:`;
    if (!Array.isArray(value) || !value.every(isObject)) {
      parts.push(Buffer.from(opening + JSON.stringify(value)));
      continue;
    }
    parts.push(Buffer.from(`${opening}[`));
    for (const [at, item] of value.entries()) {
      const bytes = encoded.get(item) ?? Buffer.from(JSON.stringify(Object.freeze(item)));
      encoded.set(item, bytes);
      if (at > 0) parts.push(COMMA);
      parts.push(bytes);
    }
    parts.push(CLOSE_LIST);
  }
  return parts.length === 0 ? Buffer.from("{}") : Buffer.concat([...parts, CLOSE_BODY]);
}

/** Puts a list of tools in an API's form once, so that all conversations share the encoded result. */
export function toolsAs<T>(form: (tool: ToolSpec) => T): (tools: readonly ToolSpec[]) => T[] | undefined {
  const formed = new WeakMap<readonly ToolSpec[], T[]>();
  return (tools) => {
    if (tools.length > 0 && !formed.has(tools)) formed.set(tools, tools.map(form));
    return formed.get(tools);
  };
}
