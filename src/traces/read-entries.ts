import { InputError } from "../formats/errors.ts";
import { INPUT_LIMITS, megabytes } from "../io/limits.ts";
import { parseJson } from "../io/parse-json.ts";
import { type Line, readLines } from "../io/read-text.ts";
import type { Entry } from "./trace.ts";

function entryOf({ line, text }: Line, path: string): Entry | InputError {
  const where = `${path}:${line}`;
  try {
    return { value: parseJson(text, where), where };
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

/**
 * The JSON values of a file: its one document, or each line of JSON Lines, streamed. A broken line is given as
 * its error. The file is read once, so it may be a pipe.
 */
export function* readEntries(path: string): Generator<Entry | InputError> {
  const held: (Line | InputError)[] = [];
  const each = (item: Line | InputError) => (item instanceof InputError ? item : entryOf(item, path));
  let isLines = false;
  let isDocument = false;
  let length = 0;
  for (const item of linesAndFaults(path)) {
    if (isLines) {
      yield each(item);
      continue;
    }
    const before = held.at(-1);
    held.push(item);
    if (item instanceof InputError) continue;
    length += item.text.length;
    if (held.length === 2) isDocument = opensDocument(before, item);
    // Within one document, a whole value never follows another without a comma.
    isLines =
      !isDocument &&
      before !== undefined &&
      "text" in before &&
      /[\]}]$/.test(before.text) &&
      isWholeValue(item);
    if (isLines) yield* held.splice(0).map(each);
    else if (length > INPUT_LIMITS.fileBytes) {
      const limit = megabytes(INPUT_LIMITS.fileBytes);
      throw new InputError(`${path}: larger than the limit of ${limit}. Split it, or save it as JSON Lines.`);
    }
  }
  if (isLines) return;

  const lines = held.filter((item): item is Line => !(item instanceof InputError));
  try {
    const fault = held.find((item) => item instanceof InputError);
    if (fault) throw fault;
    const text = lines.map(
      ({ line, text }, index) => "\n".repeat(line - (lines[index - 1]?.line ?? 1)) + text,
    );
    yield { value: parseJson(text.join(""), path), where: path };
  } catch (error) {
    if (!(error instanceof InputError) || isDocument || !lines.some(isWholeValue)) throw error;
    yield* held.map(each);
  }
}
