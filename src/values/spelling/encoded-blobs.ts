import { isUtf8 } from "node:buffer";
import { rewrite, type Span, type View } from "./view.ts";

/** An encoded stretch of a text, and what it says. */
export interface Blob extends Span {
  decoded: string;
}

const WRAPPED_LINE = /\r?\n(?<=[A-Za-z\d+/]{60}\r?\n)(?=[A-Za-z\d+/=])/g;
const BASE64 = /[\w+/-]{6}[\w+/-]*={0,2}/g;
const BASE64_PART = /[A-Za-z\d+]{8}[A-Za-z\d+]*={0,2}/g;
const HEX = /(?<![\da-f])(?:[\da-f]{10}[\da-f]*|[\da-f]{2}(?:[ :-][\da-f]{2}){4,2000})/gi;

function readable(bytes: Buffer): string | undefined {
  const isText = bytes.every((byte) => byte >= 32 || byte === 9 || byte === 10 || byte === 13);
  return isText && isUtf8(bytes) ? bytes.toString() : undefined;
}

function fromBase64(blob: string): string | undefined {
  // Encoded text has capitals inside it, which rules out nearly every word at no cost.
  return /.[A-Z]/.test(blob) ? readable(Buffer.from(blob, "base64")) : undefined;
}

/** The base64, base64url and hex stretches of a view that decode to text, placed in the original. */
export function encodedBlobs(plain: View): Blob[] {
  const blobs: Blob[] = [];
  const view = rewrite(plain, WRAPPED_LINE, () => "");
  const keep = (start: number, blob: string, decoded: string | undefined): boolean => {
    if (decoded) blobs.push({ ...view.locate({ start, end: start + blob.length }), decoded });
    return decoded !== undefined;
  };
  for (const { 0: blob, index } of view.text.matchAll(BASE64)) {
    if (keep(index, blob, fromBase64(blob)) || !/[/_-]/.test(blob)) continue;
    // In a path or after a prefix, these signs are not part of the encoding.
    for (const part of blob.matchAll(BASE64_PART)) keep(index + part.index, part[0], fromBase64(part[0]));
  }
  for (const { 0: blob, index } of view.text.matchAll(HEX)) {
    keep(index, blob, readable(Buffer.from(blob.replace(/[ :-]/g, ""), "hex")));
  }
  return blobs;
}
