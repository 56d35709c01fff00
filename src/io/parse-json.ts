import { createRequire } from "node:module";
import type { ParseError } from "jsonc-parser";
import { InputError } from "../formats/errors.ts";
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

const NUMBER = /[\d.eE+-]+/y;

/** The offset just past the number that begins at `start`. */
function endOfNumber(text: string, start: number): number {
  NUMBER.lastIndex = start;
  NUMBER.test(text);
  return NUMBER.lastIndex;
}

/** Whether a number is whole, and too long to be held exactly. Any 15 digits fit. */
function isRounded(written: string): boolean {
  return written.length > 15 && /^-?\d+$/.test(written) && String(Number(written)) !== written;
}

interface Survey {
  /** Where nesting first passes the limit. */
  tooDeepAt?: number;
  /** The number of keys in the text. JSON.parse keeps fewer when one is repeated. */
  keys: number;
  /** The spans of whole numbers that JSON.parse would round. */
  rounded: [start: number, end: number][];
}

/** Finds what JSON.parse passes over in silence. On a 2 MB trace, jsonc-parser's visitor took three times as long. */
export function surveyJson(text: string): Survey {
  const survey: Survey = { keys: 0, rounded: [] };
  let depth = 0;
  for (let at = 0; at < text.length; at++) {
    const char = text.charAt(at);
    if (char === '"') at = endOfString(text, at) - 1;
    else if (char === ":") survey.keys++;
    else if (char === "]" || char === "}") depth--;
    else if (char === "[" || char === "{") {
      if (++depth > INPUT_LIMITS.depth) return { ...survey, tooDeepAt: at };
    } else if (char === "-" || (char >= "0" && char <= "9")) {
      const end = endOfNumber(text, at);
      if (isRounded(text.slice(at, end))) survey.rounded.push([at, end]);
      at = end - 1;
    }
  }
  return survey;
}

/** Where JSON first goes wrong, and how. JSON.parse does not always say. */
function faultIn(text: string): { offset: number; cause: string } {
  // Loaded only now, to keep it out of every command's start-up.
  const jsonc: typeof import("jsonc-parser") = createRequire(import.meta.url)("jsonc-parser");
  const faults: ParseError[] = [];
  jsonc.parse(text, faults, { disallowComments: true });
  const [fault] = faults;
  const end = text.trimEnd().length;
  if (!fault || fault.offset >= end) return { offset: end, cause: "It ends too soon" };
  const what = jsonc
    .printParseErrorCode(fault.error)
    .replace(/\B[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
  const found = text.slice(fault.offset, fault.offset + Math.min(fault.length, 20));
  return { offset: fault.offset, cause: `${what} at ${JSON.stringify(found)}` };
}

/**
 * JSON.parse with a limit on nesting, and errors that name the place. `where` is a file's name, to which the
 * line is added, or `file:line` for one line of a file. A whole number too long to hold exactly is kept as text.
 */
export function parseJson(text: string, where: string, { tooDeepAt, rounded } = surveyJson(text)): Json {
  const place = (offset: number): string =>
    /:\d+$/.test(where) ? where : `${where}:${lineAt(text, offset)}`;
  if (tooDeepAt !== undefined) {
    throw new InputError(
      `${place(tooDeepAt)}: nested deeper than the limit of ${INPUT_LIMITS.depth} levels.`,
    );
  }
  try {
    const value: Json = JSON.parse(text);
    if (rounded.length === 0) return value;
  } catch {
    if (text.trim() === "") throw new InputError(`${where}: the file is empty.`);
    const { offset, cause } = faultIn(text);
    throw new InputError(`${place(offset)}: not valid JSON. ${cause}.`);
  }
  const cuts = [0, ...rounded.flat()];
  return JSON.parse(cuts.map((start, index) => text.slice(start, cuts[index + 1])).join('"'));
}
