import { isUtf8 } from "node:buffer";
import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { InputError, messageOf } from "../formats/errors.ts";
import { INPUT_LIMITS, megabytes } from "./limits.ts";

const CHUNK_BYTES = 2 ** 16;
const NOT_TEXT = "this is not UTF-8 text. Save the file as UTF-8, or unpack it if it is compressed.";

const CAUSES: Record<string, string> = {
  ENOENT: "no such file.",
  ENOTDIR: "no such file.",
  EISDIR: "this is a folder, and a file is needed.",
  EACCES: "you do not have permission to read it.",
};

/** A file's bytes as UTF-8, in chunks. Only a byte order mark says that it is in another encoding. */
function* chunksOf(path: string, mostBytes: number): Generator<Buffer> {
  let file: number | undefined;
  let decoder: TextDecoder | undefined;
  try {
    file = openSync(path, "r");
    const { size } = fstatSync(file);
    // A pipe has no size, so the bytes are counted as well.
    for (let total = 0; Math.max(total, size) <= mostBytes; ) {
      // A whole chunk for each of thousands of small files would keep the garbage collector busy.
      const buffer = Buffer.allocUnsafe(size > 0 ? Math.min(size, CHUNK_BYTES) : CHUNK_BYTES);
      const chunk = buffer.subarray(0, readSync(file, buffer));
      if (chunk.length === 0) return;
      total += chunk.length;
      decoder ??= new TextDecoder(getBOMEncoding(chunk) ?? "utf-8");
      // UTF-8 is checked later, line by line, so that one torn line does not cost the rest.
      yield decoder.encoding === "utf-8" ? chunk : Buffer.from(decoder.decode(chunk, { stream: true }));
    }
    throw new Error(`larger than the limit of ${megabytes(mostBytes)}. Split it, or save it as JSON Lines.`);
  } catch (error) {
    throw new InputError(
      `${path}: ${CAUSES[(error as NodeJS.ErrnoException).code ?? ""] ?? messageOf(error)}`,
    );
  } finally {
    if (file !== undefined) closeSync(file);
  }
}

/** A file's text, without a byte order mark and with `\n` for every line ending. */
export function readText(path: string): string {
  const bytes = Buffer.concat([...chunksOf(path, INPUT_LIMITS.fileBytes)]);
  const text = bytes
    .toString()
    .replace(/^\uFEFF+/, "")
    .replace(/\r\n?/g, "\n");
  if (isUtf8(bytes) && !bytes.includes(0)) return text;
  throw new InputError(`${path}:${lineAt(text, text.indexOf("\uFFFD"))}: ${NOT_TEXT}`);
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

/** Each line's bytes, streamed. */
function* rawLines(path: string): Generator<Buffer> {
  let [unfinished, afterReturn] = ["", false];
  for (const chunk of chunksOf(path, Infinity)) {
    // Latin-1 maps bytes one to one, so a character that two chunks share is unharmed.
    const bytes = chunk.toString("latin1");
    const [first, ...later] = bytes.slice(afterReturn && bytes[0] === "\n" ? 1 : 0).split(/\r\n?|\n/);
    afterReturn = bytes.endsWith("\r");
    unfinished += first;
    if (unfinished.length > INPUT_LIMITS.lineBytes)
      throw new InputError(
        `${path}: a line is longer than the limit of ${megabytes(INPUT_LIMITS.lineBytes)}.`,
      );
    for (const next of later) {
      yield Buffer.from(unfinished, "latin1");
      unfinished = next;
    }
  }
  yield Buffer.from(unfinished, "latin1");
}

/** A file's lines, streamed, less the blank ones. A line that is not text throws, unless `onBroken` takes the error. */
export function* readLines(path: string, onBroken?: (error: InputError) => void): Generator<Line> {
  let line = 0;
  for (const bytes of rawLines(path)) {
    line++;
    if (isUtf8(bytes) && !bytes.includes(0)) {
      // Trimming also drops a byte order mark, which files that were joined have in the middle.
      const text = bytes.toString().trim();
      if (text) yield { line, text };
      continue;
    }
    const error = new InputError(`${path}:${line}: ${NOT_TEXT}`);
    // With a zero byte in its first line, no part of the file is text.
    if (!onBroken || (line === 1 && bytes.includes(0))) throw error;
    onBroken(error);
  }
}
