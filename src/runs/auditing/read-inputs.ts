import { existsSync, readdirSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { checkChain } from "../../audit/check-chain.ts";
import { InputError, messageOf } from "../../formats/errors.ts";
import type { Run } from "../../formats/run.ts";
import type { Verdict } from "../../formats/verdict.ts";
import { findRuns, RUN_FILES, readRun, readVerdict } from "../../io/run-folder.ts";
import { isSubagentFile } from "../../traces/known-formats.ts";
import { type FoundTrace, readTraces } from "../../traces/read-traces.ts";
import type { ReadOptions } from "../../traces/trace.ts";

/** A stored run whose hash chain is intact, with the verdict beside it. */
interface StoredRun {
  where: string;
  run: Run;
  verdict: Verdict | undefined;
}

function readStored(folder: string): StoredRun | InputError {
  try {
    const [run, verdict] = [readRun(folder), readVerdict(folder)];
    const problems = checkChain(run, verdict);
    if (problems.length === 0) return { where: folder, run, verdict };
    return new InputError(
      `${join(folder, RUN_FILES.evidence)}: the run is not as it was written, so it was not judged. ${problems.slice(0, 5).join(" ")}`,
    );
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

function traceFilesIn(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !name.startsWith(".") && name !== "node_modules")
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      return entry.isDirectory()
        ? traceFilesIn(path)
        : /\.(json|jsonl|ndjson|eval|traj)$/i.test(entry.name)
          ? [path]
          : [];
    });
}

/** The run folders under a path. If there are none, its trace files. */
function expand(path: string, skip: string[]): { folders: string[]; files: string[] } | InputError {
  try {
    if (!statSync(path, { throwIfNoEntry: false })?.isDirectory()) {
      const isOfRun =
        Object.values<string>(RUN_FILES).includes(basename(path)) &&
        existsSync(join(dirname(path), RUN_FILES.setup));
      return isOfRun ? { folders: [dirname(path)], files: [] } : { folders: [], files: [path] };
    }
    const folders = findRuns(path);
    const files =
      folders.length > 0 ? [] : traceFilesIn(path).filter((file) => !skip.includes(resolve(file)));
    if (folders.length + files.length > 0) return { folders, files };
    return new InputError(
      `${path}: this folder holds no stored run, and no .json, .jsonl, .eval or .traj file.`,
    );
  } catch (error) {
    return error instanceof InputError ? error : new InputError(`${path}: ${messageOf(error)}`);
  }
}

/**
 * The stored runs and traces at some paths, in order and one at a time. What cannot be read, or was tampered with,
 * is given as its error. `policy` is a file that is not to be taken for a trace.
 */
export function* readInputs(
  paths: readonly string[],
  policy?: string,
  options: ReadOptions = {},
): Generator<StoredRun | FoundTrace | InputError> {
  const expanded = paths.map((path) => expand(path, policy === undefined ? [] : [resolve(policy)]));
  const files = new Set(
    expanded.flatMap((found) =>
      found instanceof InputError ? [] : found.files.map((file) => resolve(file)),
    ),
  );
  /** Files that were read as parts of another file's trace. */
  const parts = new Set<string>();
  function* read(file: string): Generator<FoundTrace | InputError> {
    if (parts.has(resolve(file))) return;
    for (const trace of readTraces(file, { ...options, isAudited: (path) => files.has(path) })) {
      for (const part of (trace instanceof InputError ? undefined : trace.otherFiles) ?? [])
        parts.add(resolve(part));
      yield trace;
    }
  }
  // A subagent's log waits until the end, and is judged alone only if no session took it in.
  const subagentFiles: string[] = [];
  for (const found of expanded) {
    if (found instanceof InputError) yield found;
    else {
      for (const folder of found.folders) yield readStored(folder);
      for (const file of found.files) {
        if (files.size > 1 && isSubagentFile(file)) subagentFiles.push(file);
        else yield* read(file);
      }
    }
  }
  for (const file of subagentFiles) if (!file.endsWith(".meta.json")) yield* read(file);
}
