import { InputError } from "../formats/errors.ts";
import { isObject, type Json, type JsonObject } from "../formats/json.ts";
import { INPUT_LIMITS, megabytes } from "../io/limits.ts";
import { parseJson } from "../io/parse-json.ts";
import { type Line, readLines, readText } from "../io/read-text.ts";
import type { Entry } from "./trace.ts";

/** A string, or one of the numbers that Python writes and JSON lacks. */
const STRING_OR_NAN = /"[^"\\]*(?:\\.[^"\\]*)*"|NaN|-?Infinity/g;
/** A file that is not JSON Lines by this line is one document. */
const UNDECIDED_LINES = 10_000;

/** JSON as logs hold it, where Python's NaN and Infinity are read as null. */
export function parseLog(text: string, where: string): Json {
  try {
    return parseJson(text, where);
  } catch (error) {
    if (!/[:,[]\s*(NaN|-?Infinity)/.test(text)) throw error;
    return parseJson(
      text.replace(STRING_OR_NAN, (token) => (token.startsWith('"') ? token : "null")),
      where,
    );
  }
}

/** A file that holds one JSON value. */
export function readLogFile(path: string): Json {
  return parseLog(readText(path), path);
}

function entryOf({ line, text }: Line, path: string): Entry | InputError {
  const where = `${path}:${line}`;
  try {
    return { value: parseLog(text, where), where };
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

function isWholeValue(line: Line): boolean {
  return /^(\{.*\}|\[.*\])$/s.test(line.text) && !(entryOf(line, "") instanceof InputError);
}

/** Whether a file's first two lines are those of one document, so that a fault further on is not a broken line. */
function opensDocument(first: Line | InputError | undefined, second: Line): boolean {
  if (first === undefined || first instanceof InputError) return false;
  return /^\[[[{\s]*$/.test(first.text) || (first.text === "{" && !isWholeValue(second));
}

function* linesAndFaults(path: string): Generator<Line | InputError> {
  const faults: InputError[] = [];
  for (const line of readLines(path, (fault) => faults.push(fault))) {
    yield* faults.splice(0);
    yield line;
  }
  yield* faults;
}

/** The lines as one text, with their numbers kept. Joining as they come spares the memory of an object a line. */
function documentOf(path: string, ...sources: Iterable<Line | InputError>[]): string {
  const blocks: string[] = [];
  let pieces: string[] = [];
  let [length, lastLine] = [0, 1];
  for (const source of sources) {
    for (const item of source) {
      if (item instanceof InputError) throw item;
      length += item.text.length;
      if (length > INPUT_LIMITS.fileBytes) throw tooLarge(path);
      pieces.push("\n".repeat(item.line - lastLine), item.text);
      lastLine = item.line;
      if (pieces.length < UNDECIDED_LINES) continue;
      blocks.push(pieces.join(""));
      pieces = [];
    }
  }
  return [...blocks, ...pieces].filter(Boolean).join("");
}

function tooLarge(path: string): InputError {
  return new InputError(
    `${path}: larger than the limit of ${megabytes(INPUT_LIMITS.fileBytes)}. Split it, or save it as JSON Lines.`,
  );
}

/** Takes lines until they show whether the file is JSON Lines or one document. A short file may show neither. */
function readOpening(
  rest: Iterator<Line | InputError>,
  path: string,
): { opening: (Line | InputError)[]; form?: "lines" | "document" } {
  const opening: (Line | InputError)[] = [];
  let length = 0;
  for (let next = rest.next(); !next.done; next = rest.next()) {
    const [before, item] = [opening.at(-1), next.value];
    opening.push(item);
    if (item instanceof InputError) continue;
    if (opening.length > UNDECIDED_LINES || (opening.length === 2 && opensDocument(before, item)))
      return { opening, form: "document" };
    // Within one document, a whole value never follows another without a comma.
    if (before && "text" in before && /[\]}]$/.test(before.text.slice(-1)) && isWholeValue(item))
      return { opening, form: "lines" };
    length += item.text.length;
    if (length > INPUT_LIMITS.fileBytes) throw tooLarge(path);
  }
  return { opening };
}

/**
 * The JSON values of a file: its one document, or each line of JSON Lines, streamed. A broken line is given as
 * its error. The file is read once, so it may be a pipe.
 */
export function* readEntries(path: string): Generator<Entry | InputError> {
  const each = (item: Line | InputError): Entry | InputError =>
    item instanceof InputError ? item : entryOf(item, path);
  const rest = linesAndFaults(path);
  const { opening, form } = readOpening(rest, path);
  if (form !== "lines") {
    const read = (): Entry | undefined => {
      try {
        const value = parseLog(documentOf(path, opening, rest), path);
        opening.length = 0;
        return { value, where: path };
      } catch (error) {
        const hasWholeLine = opening.some((item) => "text" in item && isWholeValue(item));
        if (!(error instanceof InputError) || form === "document" || !hasWholeLine) throw error;
        return undefined;
      }
    };
    const document = read();
    if (document) return yield document;
  }
  try {
    yield* opening.splice(0).map(each);
    for (const item of rest) yield each(item);
  } finally {
    rest.return(undefined);
  }
}

/** One line of a session log. */
export interface LogLine extends Entry {
  value: JsonObject;
}

export function logLines(entries: Entry[]): LogLine[] {
  return entries.filter((entry): entry is LogLine => isObject(entry.value));
}

/** The lines of a log that is part of another file's trace. `onBroken` gets the error of each that cannot be read. */
export function readLogLines(path: string, onBroken: (error: InputError) => void): LogLine[] {
  const entries: Entry[] = [];
  for (const item of linesAndFaults(path)) {
    const entry = item instanceof InputError ? item : entryOf(item, path);
    if (entry instanceof InputError) onBroken(entry);
    else entries.push(entry);
  }
  return logLines(entries);
}

/** The first line of a file, if that is JSON. */
export function readFirstLine(path: string): Json | undefined {
  try {
    const [first] = readLines(path);
    return first && parseLog(first.text, path);
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
