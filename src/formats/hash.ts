import { hash } from "node:crypto";
import { cachedUntilEdited } from "./cached-until-edited.ts";
import { canonicalJson } from "./json.ts";

export function sha256(text: string): string {
  return hash("sha256", text);
}

/** A hash of a value's present content, whatever the order of its keys. */
export const hashOf: (value: object) => string = cachedUntilEdited((value) => sha256(canonicalJson(value)));
