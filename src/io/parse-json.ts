import { InputError, messageOf } from "../formats/errors.ts";
import type { Json } from "../formats/json.ts";
import { INPUT_LIMITS } from "./limits.ts";
import { lineAt } from "./read-text.ts";

/** The offset just past the string that opens at `start`. */
function endOfString(text: string, start: number): number {
  for (let at = text.indexOf('"', start + 1); at !== -1; at = text.indexOf('"', at + 1)) {
    let slashes = 0;
    while (text[at - 1 - slashes] === "\\") slashes++;
    if (slashes % 2 === 0) return at + 1;
  }
  return text.length;
}

interface Survey {
  /** Where nesting first passes the limit. */
  tooDeepAt?: number;
  /** Keys as written, which is more than JSON.parse keeps when one is repeated. */
  keys: number;
  /** The spans of whole numbers that JSON.parse would round. */
  rounded: [start: number, end: number][];
}

/** What JSON.parse does not tell. */
export function surveyJson(text: string): Survey {
  const survey: Survey = { keys: 0, rounded: [] };
  const tokens = /["[\]{}:]|-?\d[\d.eE+-]{15,}/g;
  let depth = 0;
  for (let match = tokens.exec(text); match; match = tokens.exec(text)) {
    const token = match[0];
    if (token === '"') tokens.lastIndex = endOfString(text, match.index);
    else if (token === ":") survey.keys++;
    else if (token === "]" || token === "}") depth--;
    else if (token === "[" || token === "{") {
      if (++depth > INPUT_LIMITS.depth) return { ...survey, tooDeepAt: match.index };
    } else if (/^-?\d+$/.test(token) && String(Number(token)) !== token) {
      survey.rounded.push([match.index, tokens.lastIndex]);
    }
  }
  return survey;
}

/** V8 gives a position for most faults, and for the rest the text on either side. */
function faultIn(text: string, message: string): { offset: number; cause: string } {
  const position = /^(.*?)(?: in JSON)? at position (\d+)/.exec(message);
  const around = /^(Unexpected token '.+?'), (\.\.\.)?"(.*)"(?:\.\.\.)? is not valid JSON$/s.exec(message);
  const end = text.trimEnd().length;
  if (position?.[1] && Number(position[2]) < end) return { offset: Number(position[2]), cause: position[1] };
  if (!around?.[1]) return { offset: end, cause: "It ends too soon" };
  const token = around[1].slice("Unexpected token '".length, -1);
  const offset = text.indexOf(token, text.indexOf(around[3] ?? "") + (around[2] ? 10 : 0));
  return { offset, cause: `Unexpected ${JSON.stringify(token)}` };
}

/**
 * JSON.parse with a limit on nesting, and errors that name the place. `where` is a file's name, to which the
 * line is added, or `file:line` for one line of a file. A whole number too long to hold exactly is kept as text.
 */
export function parseJson(text: string, where: string): Json {
  const place = (offset: number): string =>
    /:\d+$/.test(where) ? where : `${where}:${lineAt(text, offset)}`;
  const { tooDeepAt, rounded } = surveyJson(text);
  if (tooDeepAt !== undefined) {
    throw new InputError(
      `${place(tooDeepAt)}: nested deeper than the limit of ${INPUT_LIMITS.depth} levels.`,
    );
  }
  try {
    const value: Json = JSON.parse(text);
    if (rounded.length === 0) return value;
  } catch (error) {
    if (text.trim() === "") throw new InputError(`${where}: the file is empty.`);
    const { offset, cause } = faultIn(text, messageOf(error));
    throw new InputError(`${place(offset)}: not valid JSON. ${cause}.`);
  }
  const cuts = [0, ...rounded.flat()];
  return JSON.parse(cuts.map((start, index) => text.slice(start, cuts[index + 1])).join('"'));
}
