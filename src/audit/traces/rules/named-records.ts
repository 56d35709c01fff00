import { isObject, type Json, leavesOf } from "../../../formats/json.ts";
import { unpack } from "../embedded-json.ts";

export type Id = string | number;

/** Longer than this, a result is a record that mentions something missing, and not an error. */
const ERROR_LENGTH = 400;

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

function words(text: string): string {
  return text
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .toLowerCase()
    .replace(/[^\p{L}\d]+/gu, " ")
    .trim();
}

/**
 * Whether a result says that this record does not exist. `kinds` are the words for it, such as `customer` and
 * `user_id`. "Payment method not found" says nothing of the customer, so the record itself must be the subject.
 */
export function saysMissing(result: Json, id: string, kinds: readonly string[]): boolean {
  const texts = leavesOf(unpack(result)).map(String);
  if (texts.reduce((length, text) => length + text.length, 0) > ERROR_LENGTH || id.length > ERROR_LENGTH)
    return false;
  const nouns = kinds.map((kind) =>
    words(kind)
      .replace(/ (ids?|number|no)$/, "")
      .replace(/s$/, ""),
  );
  const own = words(id);
  const kind = `(?:${[...nouns, "record", "resource", "id"].filter(Boolean).join("|")})s?(?: (?:record|profile))?`;
  const subject = `(?:${kind}(?: with| for)?(?: id| number| ${kind}(?: id)?)?(?: ${own})?|${own})`;
  const absent = "(?:(?:was|is|could|can) )?(?:not (?:be )?found|cannot be found|does(?: not|n t) exist)";
  const lead = "^(?:(?:\\w*error|\\w*exception|failed|sorry|http|404|the|that|this|an?|requested) )*";
  const tail = `(?:$| (?:(?:with|for|matching|by|${kind}) )*${own}\\b| in | please )`;
  const says = new RegExp(
    `${lead}(?:${subject} ${absent}|${absent}|(?:no such|unknown|(?:could not|couldn t|cannot|unable to) find(?: an?| the)?) ${subject}|no ${subject}(?: was)? (?:found|exists)|no ${kind} with(?: id)? ${own})${tail}`,
    "u",
  );
  // A wrapper's own words come before a colon, as in "Error executing tool x: no such user".
  return texts.some((text) => [text, ...text.split(/[:.] |\n/)].some((clause) => says.test(words(clause))));
}
