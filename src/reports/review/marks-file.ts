import { randomUUID } from "node:crypto";
import { existsSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Marks } from "../../formats/marks.ts";
import { readDocument } from "../../io/read-document.ts";

export const MARKS_FILE = "marks.json";

/** The marks in a run's folder, whichever evidence they were made on. */
export function readMarks(folder: string): Marks | undefined {
  const path = join(folder, MARKS_FILE);
  return existsSync(path) ? readDocument(path, Marks) : undefined;
}

/**
 * Changes the marks on the evidence that ends in the hash `evidence`. Marks on earlier evidence are set
 * aside under another name, and a file that cannot be read is left alone: a reviewer's work is never lost.
 */
export function updateMarks(folder: string, evidence: string, change: (marks: Marks) => Marks): void {
  const path = join(folder, MARKS_FILE);
  const stored = readMarks(folder);
  const marks = change(stored?.evidence === evidence ? stored : { format: 1, evidence, open: [] });
  const draft = `${path}.${randomUUID()}.tmp`;
  writeFileSync(draft, `${JSON.stringify(marks, null, 2)}\n`, { flag: "wx" });
  if (stored && stored.evidence !== evidence) renameSync(path, join(folder, `marks.${randomUUID()}.json`));
  renameSync(draft, path);
}
