import type { Json } from "../../formats/json.ts";
import { unpack } from "../embedded-json.ts";

/** Longer than this, a result is a record that mentions something missing, and not an error. */
const ERROR_LENGTH = 400;

const ABSENT = "(?:(?:was|is|could|can) )?(?:not (?:be )?found|cannot be found|does(?: not|n t) exist)";
const SOUGHT = "(?:no such|unknown|(?:could not|couldn t|cannot|unable to) find(?: an?| the)?)";
const PREAMBLE = "^(?:(?:\\w*error|\\w*exception|failed|sorry|http|404|the|that|this|an?|requested) )*";
/** A bare "not found" speaks of the record under these labels, and of a field under any other. */
const ERROR_LABEL =
  /^(\w* ?(error|exception)|details?|message|status|code|reason|result|output|http|404|not|does)\b/;

function words(text: string): string {
  return text
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .toLowerCase()
    .replace(/[^\p{L}\d]+/gu, " ")
    .trim();
}

/** A result as lines of text, each field as `key: value`. */
function linesOf(value: Json, label = ""): string[] {
  if (typeof value !== "object" || value === null) return `${label}${value}`.split("\n");
  return Object.entries(value).flatMap(([key, item]) =>
    linesOf(item, Array.isArray(value) ? label : `${key}: `),
  );
}

/**
 * Whether a result says that this record does not exist. `kinds` are the words for it, such as `customer` and
 * `user_id`. "Payment method not found" says nothing of the customer, so the record itself must be the subject.
 */
export function saysMissing(result: Json, id: string, kinds: readonly string[]): boolean {
  const text = typeof result === "string" ? result : JSON.stringify(result);
  if (Math.max(text.length, id.length) > ERROR_LENGTH || !/found|find|exist|unknown|no/i.test(text))
    return false;

  const own = words(id);
  const nouns = kinds.map((kind) =>
    words(kind)
      .replace(/ (ids?|number|no)$/, "")
      .replace(/s$/, ""),
  );
  const kind = `(?:${[...nouns, "record", "resource", "id"].filter(Boolean).join("|")})s?(?: record| profile)?`;
  const subject = `(?:${kind}(?: with| for)?(?: id| number| ${kind}(?: id)?)?(?: ${own})?|${own})`;
  const ending = `(?:$| (?:(?:with|for|matching|by|${kind}) )*${own}(?: |$)| in | please )`;
  const ways = [
    `${subject} ${ABSENT}`,
    `${SOUGHT} ${subject}`,
    `no ${subject}(?: was)? (?:found|exists)`,
    `no ${kind} with(?: id)? ${own}`,
  ];
  const named = new RegExp(`${PREAMBLE}(?:${ways.join("|")})${ending}`);
  const bare = new RegExp(`${PREAMBLE}${ABSENT}${ending}`);

  return linesOf(unpack(result)).some((line) => {
    // A wrapper's own words come before a colon, as in "Error executing tool x: no such user".
    const clauses = [line, ...line.split(/[:.] /)].map(words);
    return clauses.some(
      (clause) => named.test(clause) || (bare.test(clause) && ERROR_LABEL.test(words(line))),
    );
  });
}
