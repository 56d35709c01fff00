import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";

/** An empty folder, with a space in its name, that is removed after the current test. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), "fenceline test-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
