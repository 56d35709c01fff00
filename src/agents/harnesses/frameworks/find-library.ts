import { existsSync, readFileSync, realpathSync } from "node:fs";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import * as z from "zod";

const Manifest = z.object({ version: z.string() });

/** A library's version, without loading it. It throws if the library is not installed. */
export function libraryVersion(name: string): string {
  return Manifest.parse(JSON.parse(readFileSync(manifestOf(name), "utf8"))).version;
}

/** Loads the copy of a library whose version `libraryVersion` gives. */
export function loadLibrary<T>(name: string): T {
  // From its own manifest, a package's name resolves to that package.
  return createRequire(manifestOf(name))(name) as T;
}

/** The user's project comes first, then NODE_PATH, then whatever is installed beside Fenceline. */
function manifestOf(name: string): string {
  const found = [resolve("package.json"), import.meta.url]
    .flatMap((from) => createRequire(from).resolve.paths(name) ?? [])
    .map((folder) => join(folder, name, "package.json"))
    .find(existsSync);
  if (found) return realpathSync(found);
  throw new Error(`${name} is not installed in this project.`);
}
