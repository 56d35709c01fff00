import { isUtf8 } from "node:buffer";
import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import { InputError, messageOf } from "../formats/errors.ts";
import { INPUT_LIMITS, megabytes } from "./limits.ts";

const CHUNK_BYTES = 2 ** 16;
const NEWLINE = 0x0a;
const RETURN = 0x0d;
const NOT_UTF8 = "this is not UTF-8 or UTF-16 text. Save the file as UTF-8.";

const CAUSES: Record<string, string> = {
  ENOENT: "no such file.",
  ENOTDIR: "no such file.",
  EISDIR: "this is a folder, and a file is needed.",
  EACCES: "you do not have permission to read it.",
};

function* rawChunks(path: string, mostBytes: number): Generator<Buffer> {
  let file: number | undefined;
  try {
    file = openSync(path, "r");
    const stats = fstatSync(file);
    if (stats.isDirectory()) throw new InputError(`${path}: ${CAUSES.EISDIR}`);
    // A pipe has no size, so the bytes are counted as well.
    for (let total = 0; Math.max(total, stats.size) <= mostBytes; ) {
      const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
      const length = readSync(file, chunk);
      if (length === 0) return;
      total += length;
      yield chunk.subarray(0, length);
    }
    throw new InputError(
      `${path}: larger than the limit of ${megabytes(mostBytes)}. Split it, or save it as JSON Lines.`,
    );
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(
      `${path}: ${CAUSES[(error as NodeJS.ErrnoException).code ?? ""] ?? messageOf(error)}`,
    );
  } finally {
    if (file !== undefined) closeSync(file);
  }
}

/** Without a byte order mark, UTF-16 shows in the zero bytes of its ASCII characters, and their side gives the order. */
function utf16Of(head: Buffer): "utf-16le" | "utf-16be" | undefined {
  if (head[0] === 0xff && head[1] === 0xfe) return "utf-16le";
  if (head[0] === 0xfe && head[1] === 0xff) return "utf-16be";
  let [little, big] = [0, 0];
  const pairs = Math.min(head.length >> 1, 512);
  for (let pair = 0; pair < pairs; pair++) {
    const [first, second] = [head[2 * pair], head[2 * pair + 1]];
    if (first && !second) little++;
    if (second && !first) big++;
  }
  if (Math.max(little, big) * 8 <= pairs) return undefined;
  return little > big ? "utf-16le" : "utf-16be";
}

function* utf8Chunks(path: string, mostBytes: number): Generator<Buffer> {
  let decoder: TextDecoder | null | undefined;
  for (const chunk of rawChunks(path, mostBytes)) {
    if (decoder === undefined) {
      if (chunk[0] === 0x1f && chunk[1] === 0x8b)
        throw new InputError(`${path}: this is a gzip file. Unpack it first.`);
      const encoding = utf16Of(chunk);
      decoder = encoding ? new TextDecoder(encoding) : null;
    }
    yield decoder ? Buffer.from(decoder.decode(chunk, { stream: true })) : chunk;
  }
}

/** The chunks with `\n` for every line ending. Latin-1 maps bytes one to one, so a split character is unharmed. */
function* plainChunks(path: string, mostBytes: number): Generator<Buffer> {
  let afterReturn = false;
  for (const chunk of utf8Chunks(path, mostBytes)) {
    const rest = afterReturn && chunk[0] === NEWLINE ? chunk.subarray(1) : chunk;
    afterReturn = chunk.at(-1) === RETURN;
    yield rest.includes(RETURN)
      ? Buffer.from(rest.toString("latin1").replace(/\r\n?/g, "\n"), "latin1")
      : rest;
  }
}

/** A file's text, from UTF-8 or UTF-16, without a byte order mark and with `\n` for every line ending. */
export function readText(path: string): string {
  const bytes = Buffer.concat([...plainChunks(path, INPUT_LIMITS.fileBytes)]);
  const text = bytes.toString().replace(/^\uFEFF+/, "");
  if (isUtf8(bytes)) return text;
  throw new InputError(`${path}:${lineAt(text, text.indexOf("\uFFFD"))}: ${NOT_UTF8}`);
}

/** The number of the line that holds an offset. */
export function lineAt(text: string, offset: number): number {
  let line = 1;
  for (let at = text.indexOf("\n"); at !== -1 && at < offset; at = text.indexOf("\n", at + 1)) line++;
  return line;
}

export interface Line {
  line: number;
  text: string;
}

function fail(error: InputError): never {
  throw error;
}

/**
 * A file's lines, streamed, less the blank ones. A line that is too long or is not text throws,
 * unless `onBroken` takes the error, and then the rest are still read.
 */
export function* readLines(path: string, onBroken: (error: InputError) => void = fail): Generator<Line> {
  let line = 1;
  let pieces: Buffer[] = [];
  let length = 0;

  function add(piece: Buffer): void {
    const before = length;
    length += piece.length;
    if (length <= INPUT_LIMITS.lineBytes) pieces.push(piece);
    else if (before <= INPUT_LIMITS.lineBytes) {
      pieces = [];
      const limit = megabytes(INPUT_LIMITS.lineBytes);
      onBroken(new InputError(`${path}:${line}: the line is longer than the limit of ${limit}.`));
    }
  }

  function* finish(): Generator<Line> {
    const bytes = Buffer.concat(pieces);
    // Trimming also drops a byte order mark, which files that were joined have in the middle.
    const text = bytes.toString().trim();
    if (!isUtf8(bytes)) onBroken(new InputError(`${path}:${line}: ${NOT_UTF8}`));
    else if (text) yield { line, text };
    [pieces, length, line] = [[], 0, line + 1];
  }

  for (const chunk of plainChunks(path, Number.POSITIVE_INFINITY)) {
    let start = 0;
    for (let end = chunk.indexOf(NEWLINE); end !== -1; end = chunk.indexOf(NEWLINE, start)) {
      add(chunk.subarray(start, end));
      yield* finish();
      start = end + 1;
    }
    add(chunk.subarray(start));
  }
  yield* finish();
}
