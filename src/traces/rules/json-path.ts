import { createRequire } from "node:module";
import type * as JsonP3 from "json-p3";
import { InputError } from "../../formats/errors.ts";
import type { Json } from "../../formats/json.ts";
import { INPUT_LIMITS } from "../../io/limits.ts";

// `import` would first scan this CommonJS package for its exports, which takes longer than auditing a trace.
const { JSONPathEnvironment, JSONPathError }: typeof JsonP3 = createRequire(import.meta.url)("json-p3");

// JSON inside strings is opened up first, and each layer of it may nest to the limit.
const environment = new JSONPathEnvironment({ maxRecursionDepth: 5 * INPUT_LIMITS.depth });
const compiled = new Map<string, JsonP3.JSONPathQuery>();

function compile(path: string): JsonP3.JSONPathQuery {
  const query = compiled.get(path) ?? environment.compile(path);
  compiled.set(path, query);
  return query;
}

/** What is wrong with an RFC 9535 JSONPath, if anything is. */
export function faultInPath(path: string): string | undefined {
  try {
    compile(path);
    return undefined;
  } catch (error) {
    if (error instanceof RangeError) return "it is nested too deeply";
    if (error instanceof JSONPathError) return error.message;
    throw error;
  }
}

/** The values at a path, each with the keys that lead to it. */
export function select(path: string, root: Json): { value: Json; keys: (string | number)[] }[] {
  try {
    return Array.from(compile(path).lazyQuery(root), (node) => ({
      value: node.value as Json,
      keys: node.location,
    }));
  } catch (error) {
    throw error instanceof JSONPathError ? new InputError(`${path}: ${error.message}`) : error;
  }
}
