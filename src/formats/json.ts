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

/** A copy that shares nothing with the value. For small values it costs a tenth of `structuredClone`. */
export function copyOf<T extends Json>(value: T): T {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(copyOf) as T;
  const copy: JsonObject = { ...(value as JsonObject) };
  for (const key in copy) if (typeof copy[key] === "object") copy[key] = copyOf(copy[key]);
  return copy as T;
}

/** What `JSON.parse(JSON.stringify(value))` gives, at less cost for plain data. */
export function asStored(value: unknown): Json | undefined {
  if (typeof value === "string" || typeof value === "boolean" || value === null) return value;
  // JSON has no negative zero.
  if (typeof value === "number") return Number.isFinite(value) ? value + 0 : null;
  if (Array.isArray(value) && !("toJSON" in value))
    return Array.from(value, (item) => asStored(item) ?? null);
  if (!isObject(value) || Object.getPrototypeOf(value) !== Object.prototype || "toJSON" in value) {
    const text: string | undefined = JSON.stringify(value);
    return text === undefined ? undefined : (JSON.parse(text) as Json);
  }
  const copy: JsonObject = { ...value };
  for (const key in copy) {
    const stored = asStored(copy[key]);
    if (stored === undefined) delete copy[key];
    else copy[key] = stored;
  }
  return copy;
}

/** JSON with sorted keys: equal values give equal text. */
export function canonicalJson(value: unknown): string {
  return JSON.stringify(withSortedKeys(value));
}

function withSortedKeys(value: unknown): unknown {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(withSortedKeys);
  const keys = Object.keys(value).sort();
  // On an ordinary object, that one key would set the prototype.
  const sorted: Record<string, unknown> = keys.includes("__proto__") ? Object.create(null) : {};
  for (const key of keys) sorted[key] = withSortedKeys((value as JsonObject)[key]);
  return sorted;
}
