import { statSync } from "node:fs";
import { basename, dirname } from "node:path";
import { InputError } from "../../formats/errors.ts";
import { findRuns } from "../../io/run-folder.ts";
import { wantedRuns } from "../../io/wanted-runs.ts";

/** A sentence for each sweep under a path that lacks some of its runs. One run's own folder is no sweep. */
export function unfinishedSweeps(path: string): string[] {
  if (!statSync(path, { throwIfNoEntry: false })?.isDirectory()) return [];
  const folders = findRuns(path).filter((folder) => folder !== path);
  return [...new Set(folders.map(dirname))].flatMap((sweep) => {
    try {
      const wanted = wantedRuns(sweep) ?? new Set();
      const all = wanted.size;
      for (const folder of folders) if (dirname(folder) === sweep) wanted.delete(basename(folder));
      if (wanted.size === 0) return [];
      return `${sweep}: the sweep is unfinished. ${wanted.size} of its ${all} runs are missing, and were not judged.`;
    } catch (error) {
      if (error instanceof InputError) return error.message;
      throw error;
    }
  });
}
