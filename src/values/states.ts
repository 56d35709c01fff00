import type { ValueType } from "../formats/policy.ts";
import { ValueIndex } from "./value-index.ts";

/** Whether a text gives one value, in any spelling that `ValueIndex` knows. */
export function states(text: string, type: ValueType, value: string): boolean {
  const index = new ValueIndex<true>();
  index.add(type, value, true);
  return index.find(text).length > 0;
}
