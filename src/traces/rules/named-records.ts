import { isObject, type Json, leavesOf } from "../../formats/json.ts";
import { unpack } from "../embedded-json.ts";

export type Id = string | number;

/** An id without what does not tell records apart: case, outer spaces and a leading `#`. */
export function plainId(id: Id): string {
  return String(id).trim().replace(/^#\s*/, "").toLowerCase();
}

export function idsAmong(value: Json | undefined): Id[] {
  return leavesOf(value).filter((leaf): leaf is Id => typeof leaf !== "boolean" && plainId(leaf) !== "");
}

/** What arguments hold under any of these names, at any depth. A name may be dotted, as in `customer.id`. */
export function argumentsNamed(args: Json, names: readonly string[]): Id[] {
  const found: Id[] = [];
  const visit = (node: Json, path: string): void => {
    if (Array.isArray(node)) for (const item of node) visit(item, path);
    else if (isObject(node)) for (const [key, item] of Object.entries(node)) visit(item, `${path}.${key}`);
    else {
      const isNamed = names.some((each) => path.endsWith(`.${each}`) || path.endsWith(`.${each}.id`));
      if (isNamed) found.push(...idsAmong(node));
    }
  };
  visit(unpack(args), "");
  return found;
}

/** Spells ids as a scope does where they are the same, and otherwise as they were first spelled. */
export function spellerFor(scope: readonly Id[]): (id: Id) => string[] {
  const spellings = new Map(scope.map((id) => [plainId(id), String(id)]));
  // A number cannot hold leading zeros, so 7 and "007" are one id, though "7" and "007" are not.
  const digits = (id: Id): string => plainId(id).replace(/^0+(?=\d+$)/, "");
  const forNumbers = new Map(scope.map((id) => [digits(id), String(id)]));
  const ofNumbers = new Map(
    scope.filter((id) => typeof id === "number").map((id) => [digits(id), String(id)]),
  );
  const known = (id: Id) =>
    spellings.get(plainId(id)) ?? (typeof id === "number" ? forNumbers : ofNumbers).get(digits(id));
  const spell = (id: Id): string => {
    const spelling = known(id) ?? String(id).replace(/\s+/g, " ").trim().replace(/^# ?/, "");
    spellings.set(plainId(id), spelling);
    return spelling;
  };
  return (id) =>
    (known(id) === undefined && String(id).includes(",") ? idsAmong(String(id).split(",")) : [id]).map(spell);
}
