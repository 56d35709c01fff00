import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { InputError, messageOf } from "../formats/errors.ts";
import { diskFault } from "./disk-fault.ts";

/** Makes a folder that the user named. A path that cannot be one is bad usage. */
export function makeFolder(path: string): void {
  try {
    mkdirSync(path, { recursive: true });
  } catch (error) {
    throw new InputError(`${path}: cannot make this folder. ${diskFault(error) ?? messageOf(error)}`);
  }
}

/** Writes a file that the user named, and the folders above it. With `keep`, an existing file is an error. */
export function writeOutput(path: string, text: string, { keep = false } = {}): void {
  makeFolder(dirname(path));
  try {
    writeFileSync(path, text, { flag: keep ? "wx" : "w" });
  } catch (error) {
    const exists = (error as NodeJS.ErrnoException).code === "EEXIST";
    throw new InputError(
      `${path}: ${exists ? "it already exists. Remove it, or name another file." : `cannot write it. ${diskFault(error) ?? messageOf(error)}`}`,
    );
  }
}
