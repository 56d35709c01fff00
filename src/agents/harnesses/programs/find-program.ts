import { accessSync, constants, statSync } from "node:fs";
import { basename, delimiter, resolve } from "node:path";

/** The whole path of a program, named by a path or found on PATH. It throws if there is none. */
export function findProgram(name: string): string {
  const bare = basename(name) === name;
  const folders = bare ? searchPath() : ["."];
  const endings = process.platform === "win32" ? [".exe", ".com", ""] : [""];
  const found = folders.flatMap((folder) => endings.map((end) => resolve(folder, name + end))).find(canRun);
  if (found) return found;
  throw new Error(bare ? `${name} was not found on PATH.` : `${name} was not found, or is not executable.`);
}

/** The folders of PATH, as whole paths, since a harness works in another folder. */
export function searchPath(): string[] {
  return (process.env.PATH ?? "")
    .split(delimiter)
    .filter(Boolean)
    .map((folder) => resolve(folder));
}

function canRun(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
