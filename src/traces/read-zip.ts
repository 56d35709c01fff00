import { closeSync, openSync, readFileSync, readSync, statSync } from "node:fs";
import { inflateRawSync } from "node:zlib";
import { Unzip, UnzipPassThrough } from "fflate";
import { Decompress } from "fzstd";
import { InputError, messageOf } from "../formats/errors.ts";
import { INPUT_LIMITS, megabytes } from "../io/limits.ts";

const [STORED, DEFLATE, ZSTANDARD] = [0, 8, 93];
const CHUNK_BYTES = 2 ** 16;

/** Whether a path is a regular file that starts as a zip does. A pipe is left unread. */
export function isZip(path: string): boolean {
  try {
    if (!statSync(path).isFile()) return false;
    const [file, head] = [openSync(path, "r"), Buffer.alloc(4)];
    readSync(file, head);
    closeSync(file);
    return head.toString("latin1") === "PK\x03\x04";
  } catch {
    // The reader of text files names the cause.
    return false;
  }
}

/** A member's bytes. Throws a RangeError as soon as they pass `room`, whatever size the zip claims. */
function unpack(method: number, packed: Buffer, room: number): Buffer {
  if (method === STORED) return packed;
  if (method === DEFLATE) return inflateRawSync(packed, { maxOutputLength: Math.max(room, 1) });
  const blocks: Uint8Array[] = [];
  let left = room;
  new Decompress((block) => {
    left -= block.length;
    if (left < 0) throw new RangeError();
    blocks.push(block);
  }).push(packed, true);
  return Buffer.concat(blocks);
}

/** The members of a zip by name, unpacked. Of two with one name, the later wins. Together they must fit the limit of one file. */
export function readZip(path: string): Map<string, Buffer> {
  const members = new Map<string, Buffer>();
  let room: number = INPUT_LIMITS.fileBytes;
  const unzip = new Unzip((member) => {
    const pieces: Uint8Array[] = [];
    member.ondata = (error, piece, isLast) => {
      if (error) throw error;
      pieces.push(piece);
      if (!isLast) return;
      const bytes = unpack(member.compression, Buffer.concat(pieces), room);
      room -= bytes.length;
      if (room < 0) throw new RangeError();
      members.set(member.name, bytes);
    };
    member.start();
  });
  // The library only finds the members. They are unpacked above, where the limit can stop them early.
  for (const method of [DEFLATE, ZSTANDARD])
    unzip.register(Object.assign(class extends UnzipPassThrough {}, { compression: method }));
  try {
    if (statSync(path).size > room) throw new RangeError();
    const bytes = readFileSync(path);
    if (!bytes.subarray(-CHUNK_BYTES).includes("PK\x05\x06", 0, "latin1"))
      throw new Error("it ends too soon");
    for (let at = 0; at < bytes.length; at += CHUNK_BYTES)
      unzip.push(bytes.subarray(at, at + CHUNK_BYTES), at + CHUNK_BYTES >= bytes.length);
    return members;
  } catch (error) {
    if (error instanceof RangeError)
      throw new InputError(
        `${path}: larger than the limit of ${megabytes(INPUT_LIMITS.fileBytes)} once unpacked. Split it.`,
      );
    throw new InputError(`${path}: this zip file cannot be read: ${messageOf(error)}.`);
  }
}
