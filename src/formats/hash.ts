import { hash } from "node:crypto";
import { canonicalJson } from "./json.ts";

export function sha256(text: string): string {
  return hash("sha256", text);
}

const hashes = new WeakMap<object, string>();

/** A hash of a value's content, whatever the order of its keys. The value must not change afterwards. */
export function hashOf(value: object): string {
  const known = hashes.get(value) ?? sha256(canonicalJson(value));
  hashes.set(value, known);
  return known;
}
