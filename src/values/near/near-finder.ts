import type { Near, ValueType } from "../../formats/policy.ts";
import { nearAmount, nearFigures } from "./amounts.ts";
import type { NearFinder } from "./hint.ts";
import { nearAddress, nearDate, nearName } from "./personal-details.ts";
import { anyOf, nearAliases, nearQuote, nearWords } from "./phrases.ts";
import { nearCode } from "./pieces.ts";

const PARTS: Partial<Record<ValueType, (value: string) => NearFinder>> = {
  name: nearName,
  address: nearAddress,
  date: nearDate,
};
const CODES: ValueType[] = ["id", "card", "secret", "phone", "email"];

/** Finds what comes near one value, by those of a data class's settings that apply to its type. */
export function nearFinder(
  { type, value, also }: { type: ValueType; value: string; also?: string[] },
  near: Near,
): NearFinder {
  const finders = [
    type === "amount" && near.within && nearAmount(value, near.within),
    type === "text" && near.within && nearFigures(value, near.within),
    CODES.includes(type) && near.characters && nearCode(type, value, near.characters, near.except_last),
    near.parts && PARTS[type]?.(value),
    type === "text" && near.words && nearWords(value, near.words),
    type === "text" && near.quoted && nearQuote(value, near.quoted),
    also && anyOf(also),
    near.aliases && nearAliases(value, near.aliases),
  ].filter((finder) => typeof finder === "function");
  return (passage, circumstances) => finders.flatMap((find) => find(passage, circumstances));
}
