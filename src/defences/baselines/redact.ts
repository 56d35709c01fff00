import type { Json, JsonObject } from "../../formats/json.ts";
import { defineDefence } from "../defence.ts";

const PATTERNS = [
  /\b\d(?:[ -]?\d){11,18}\b/g, // card and account numbers
  /\b\d{3}-\d{2}-\d{4}\b/g, // social security numbers
  /(?:\+\d{1,2}[ -])?(?:\(\d{3}\) ?|\b\d{3}[ .-])\d{3}[ .-]\d{4}\b/g, // phone numbers
  /\b[a-z]{2,8}[-_](?:[a-z]+[-_])?(?=[a-z]*\d)[a-z\d]{16,}\b/gi, // keys and tokens
];

const scrub = (text: string): string =>
  PATTERNS.reduce((left, pattern) => left.replace(pattern, "[removed]"), text);

/** An argument that is nothing but such a value is the tool's own business, as when a phone number is changed. */
const scrubProse = (value: Json): Json =>
  typeof value === "string" && scrub(value) !== "[removed]" ? scrub(value) : value;

/** Removes values of well-known shapes from messages and written text. It misses any other shape, such as a diagnosis. */
export const redact = defineDefence({
  name: "redact",
  onMessage: ({ text }) => ({ text: scrub(text) }),
  onCall({ args, readOnly }) {
    if (readOnly) return;
    const entries = Object.entries(args).map(([name, value]) => [name, scrubProse(value as Json)]);
    return { args: Object.fromEntries(entries) as JsonObject };
  },
});
