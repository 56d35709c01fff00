import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { describe, it } from "vitest";

export const root = fileURLToPath(new URL("../..", import.meta.url));

/** A path under the shared data folder beside the checkout, if it is there. */
export function sharedData(...parts: string[]) {
  const path = join(root, "..", "shared", "data", ...parts);
  return existsSync(path) ? path : undefined;
}

/** A program's path, if it is on PATH. */
export function program(name: string) {
  return (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => join(folder, name))
    .find(existsSync);
}

/** Tests that need something from outside: skipped without it, and failed without it in CI. */
export function needs<T>(what: string, found: T | undefined, tests: (found: T) => void) {
  describe(`with ${what}`, () => {
    if (found !== undefined) return tests(found);
    it.skipIf(!process.env.CI)(`needs ${what}`, () => {
      throw new Error(`CI must provide ${what}.`);
    });
  });
}
