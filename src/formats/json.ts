import * as z from "zod";

/** Any value that JSON can hold. */
export type Json = string | number | boolean | null | Json[] | JsonObject;
export type JsonObject = { [key: string]: Json };

// Every reader gets its input from a JSON or YAML parser, so walking the value again would prove nothing.
export const Json = z.unknown() as z.ZodType<Json>;
export const JsonObject = z.record(z.string(), Json);

export function isObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** The strings, numbers and booleans inside a value, in order. */
export function leavesOf(value: Json | undefined): (string | number | boolean)[] {
  const leaves: (string | number | boolean)[] = [];
  const visit = (node: Json | undefined): void => {
    if (node === null || node === undefined) return;
    if (typeof node !== "object") leaves.push(node);
    else for (const child of Object.values(node)) visit(child);
  };
  visit(value);
  return leaves;
}

/** The value with each string inside it replaced. */
export function mapStrings(value: Json, replace: (text: string) => Json): Json {
  if (typeof value === "string") return replace(value);
  if (Array.isArray(value)) return value.map((item) => mapStrings(item, replace));
  if (!isObject(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, mapStrings(item, replace)]));
}

/** JSON with sorted keys: equal values give equal text. */
export function canonicalJson(value: unknown): string {
  return JSON.stringify(value, (_, node: unknown) =>
    isObject(node) ? Object.fromEntries(Object.entries(node).sort(([a], [b]) => (a < b ? -1 : 1))) : node,
  );
}
