import { renameSync, rmSync, writeFileSync } from "node:fs";

/** Writes a file so that a reader, or a start after a crash, finds all of it or none. */
export function writeWhole(path: string, content: string | Uint8Array): void {
  const partial = `${path}.${process.pid}.partial`;
  try {
    writeFileSync(partial, content);
    renameSync(partial, path);
  } catch (error) {
    rmSync(partial, { force: true });
    throw error;
  }
}
