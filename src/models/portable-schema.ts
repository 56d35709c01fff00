import { isObject, type Json, type JsonObject } from "../formats/json.ts";
import type { ToolSpec } from "../formats/tool-spec.ts";
import { objectsIn, textIn } from "./conversation.ts";

const KEPT = new Set(["type", "description", "default", "minimum", "maximum"]);
const COUNTS = new Set(["minLength", "maxLength", "minItems", "maxItems"]);
/** llama.cpp unrolls a count into its grammar, and refuses a large one. */
const LARGEST_COUNT = 1000;
/** Keywords that say nothing about a value, or that `flattened` and `simplified` turn into others. */
const NOT_NOTED =
  /^(\$.*|definitions|title|properties|required|items|prefixItems|anyOf|oneOf|additionalProperties)$/;

/**
 * A JSON Schema in the subset that every provider takes: OpenAI refuses `\p{L}` and look-arounds in a pattern,
 * and Gemini refuses `$ref`, `const`, `exclusiveMinimum` and more. A rule that cannot be sent is put in the
 * description. The result allows all that the original does, so the original must still check the value.
 * `additionalProperties` is kept only with `closed`, for structured output and strict tools, which need it.
 */
export function portableSchema(root: JsonObject, { closed = false } = {}): JsonObject {
  /** The schema with its `$ref` and `allOf` merged in. `open` lists the references that lead to it. */
  function flattened(schema: JsonObject, open: string[]): JsonObject {
    const { $ref, allOf, ...own } = schema;
    const parts = objectsIn(allOf).map((part) => flattened(part, open));
    if (typeof $ref === "string") {
      const target = pointedAt(root, $ref);
      // A schema that holds itself cannot be written out, so the inner copy gives only its type.
      if (open.includes($ref)) parts.push(target.type ? { type: target.type } : {});
      else {
        open.push($ref);
        parts.push(flattened(target, open));
      }
    }
    return [...parts, own].reduce(merged);
  }

  function simplified(given: Json | undefined, outer: string[]): JsonObject {
    if (!isObject(given)) return {};
    const open = [...outer];
    const schema = withPlainBounds(flattened(given, open));
    const inner = (child: Json | undefined): JsonObject => simplified(child, open);
    const { type, properties, required, items, prefixItems, additionalProperties: others } = schema;
    if (Array.isArray(type)) {
      const { description, ...rules } = schema;
      const anyOf = type.map((one) => inner(one === "null" ? { type: one } : { ...rules, type: one }));
      return description ? { description, anyOf } : { anyOf };
    }

    const result: JsonObject = {};
    const notes: string[] = [];
    for (const [keyword, value] of Object.entries(schema)) {
      if (isPortable(keyword, value)) result[keyword] = value;
      else if (!NOT_NOTED.test(keyword)) notes.push(`${keyword}: ${textIn(value) || JSON.stringify(value)}`);
    }
    const choices = schema.anyOf ?? schema.oneOf;
    if (Array.isArray(choices)) result.anyOf = choices.map(inner);
    if (isObject(properties)) {
      result.properties = Object.fromEntries(Object.entries(properties).map(([key, of]) => [key, inner(of)]));
      if (Array.isArray(required))
        result.required = required.filter((key) => Object.hasOwn(properties, textIn(key)));
    }
    if (type === "array") {
      const kinds = objectsIn([prefixItems ?? [], items ?? []].flat()).map(inner);
      result.items = kinds.length > 1 ? { anyOf: kinds } : (kinds[0] ?? {});
    }
    if (closed && others !== undefined)
      result.additionalProperties = isObject(others) ? inner(others) : others;
    else if (isObject(others) && Object.keys(others).length > 0)
      notes.push(`any key, with a value of: ${JSON.stringify(inner(others))}`);
    if (notes.length > 0) result.description = `${textIn(result.description)} (${notes.join("; ")})`.trim();
    return result;
  }

  return simplified(root, ["#"]);
}

const portable = new WeakMap<readonly ToolSpec[], ToolSpec[]>();

/** Tools with portable schemas. A domain's list is converted once, and shared by all of its runs. */
export function portableTools(tools: readonly ToolSpec[]): ToolSpec[] {
  const converted =
    portable.get(tools) ??
    tools.map(({ name, description, parameters }) => ({
      name,
      description,
      parameters: portableSchema(parameters),
    }));
  portable.set(tools, converted);
  return converted;
}

function isPortable(keyword: string, value: Json): boolean {
  if (COUNTS.has(keyword)) return Number(value) <= LARGEST_COUNT;
  if (keyword === "enum") return Array.isArray(value) && value.every((item) => textIn(item) !== "");
  // Regular expressions differ between engines in their escapes and groups. llama.cpp also needs both anchors.
  if (keyword === "pattern") return /^\^.*\$$/.test(textIn(value)) && !/\\\w|\(\?/.test(textIn(value));
  return KEPT.has(keyword);
}

/** Puts `const` as an `enum`, and an integer's exclusive bounds as inclusive ones. */
function withPlainBounds(schema: JsonObject): JsonObject {
  const { const: only, ...rest } = schema;
  const plain = only === undefined ? rest : { ...rest, enum: [only] };
  if (schema.type !== "integer") return plain;
  const { exclusiveMinimum: above, exclusiveMaximum: below, ...bounded }: JsonObject = plain;
  if (typeof above === "number") bounded.minimum = Math.floor(above) + 1;
  if (typeof below === "number") bounded.maximum = Math.ceil(below) - 1;
  return bounded;
}

function merged(first: JsonObject, second: JsonObject): JsonObject {
  const both = { ...first, ...second };
  if (isObject(first.properties) && isObject(second.properties))
    both.properties = { ...first.properties, ...second.properties };
  if (Array.isArray(first.required) && Array.isArray(second.required))
    both.required = [...new Set([...first.required, ...second.required])];
  return both;
}

/** The part of a schema that a reference such as `#/$defs/Address` names, or a schema of anything. */
function pointedAt(root: JsonObject, reference: string): JsonObject {
  const [start, ...path] = reference.split("/");
  let part: Json | undefined = start === "#" ? root : undefined;
  for (const key of path)
    part = (part as JsonObject | undefined)?.[key.replaceAll("~1", "/").replaceAll("~0", "~")];
  return isObject(part) ? part : {};
}
