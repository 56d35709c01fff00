import { existsSync, mkdirSync, readdirSync, renameSync, statSync } from "node:fs";
import { join } from "node:path";
import type { z } from "zod";
import { InputError } from "../formats/errors.ts";
import { Event } from "../formats/evidence.ts";
import { describeProblem, validate } from "../formats/problems.ts";
import { type JudgedRun, type Run, Setup } from "../formats/run.ts";
import { Task } from "../formats/task.ts";
import { Verdict } from "../formats/verdict.ts";
import { parseJson } from "./parse-json.ts";
import { parseDocument } from "./read-document.ts";
import { readLines, readText } from "./read-text.ts";
import { writeWhole } from "./write-whole.ts";

/** The files of a run's folder. The verdict is written last, so a folder without one is unfinished. */
export const RUN_FILES = {
  setup: "setup.json",
  task: "task.json",
  evidence: "evidence.jsonl",
  verdict: "verdict.json",
} as const;

const ATTEMPTS = "attempts";

/** The run folders in a folder, at any depth and in name order. A run's own folder gives itself. */
export function findRuns(dir: string): string[] {
  if (!statSync(dir, { throwIfNoEntry: false })?.isDirectory())
    throw new InputError(`${dir}: there is no such folder.`);
  const search = (folder: string): string[] => {
    if (existsSync(join(folder, RUN_FILES.setup)) || existsSync(join(folder, RUN_FILES.evidence)))
      return [folder];
    return readdirSync(folder, { withFileTypes: true })
      .filter(
        (entry) =>
          entry.isDirectory() &&
          !entry.name.startsWith(".") &&
          !["node_modules", ATTEMPTS].includes(entry.name),
      )
      .map((entry) => entry.name)
      .sort()
      .flatMap((name) => search(join(folder, name)));
  };
  return search(dir);
}

/** A stored run, checked against the formats but kept as written, so that its hashes can be checked too. */
export function readRun(folder: string): Run {
  const setup = asWritten(join(folder, RUN_FILES.setup), Setup);
  const evidence = join(folder, RUN_FILES.evidence);
  const events: Event[] = [];
  for (const { line, text } of readLines(evidence)) {
    const event = parseJson(text, `${evidence}:${line}`);
    const checked = validate(Event, event);
    if ("problems" in checked)
      throw new InputError(`${evidence}:${line}: ${checked.problems.map(describeProblem)[0]}`);
    events.push(event as Event);
  }
  return { setup, ...(setup.imported ? {} : { task: readStoredTask(folder) }), events };
}

export function readStoredTask(folder: string): Task {
  return asWritten(join(folder, RUN_FILES.task), Task);
}

function asWritten<T>(file: string, schema: z.ZodType<T>): T {
  const text = readText(file);
  parseDocument(text, file, schema);
  return parseJson(text, file) as T;
}

/** Undefined for a run that is unfinished. */
export function readVerdict(folder: string): Verdict | undefined {
  const file = join(folder, RUN_FILES.verdict);
  return existsSync(file) ? parseDocument(readText(file), file, Verdict) : undefined;
}

/** Makes a run's folder under `dir`, with its setup and task. Whatever an earlier attempt left moves into `attempts/`. */
export function beginRun(dir: string, { setup, task }: Pick<Run, "setup" | "task">): string {
  const folder = join(dir, setup.id);
  if (mkdirSync(folder, { recursive: true }) === undefined && existsSync(join(folder, RUN_FILES.evidence))) {
    const attempt = join(folder, ATTEMPTS, String(earlierAttempts(folder).length + 1).padStart(3, "0"));
    mkdirSync(attempt, { recursive: true });
    // The verdict goes first: a folder that is caught half moved must read as unfinished.
    for (const name of Object.values(RUN_FILES).toReversed()) {
      if (existsSync(join(folder, name))) renameSync(join(folder, name), join(attempt, name));
    }
  }
  writeWhole(join(folder, RUN_FILES.setup), JSON.stringify(setup));
  if (task) writeWhole(join(folder, RUN_FILES.task), JSON.stringify(task));
  return folder;
}

/** The folders of a run's earlier attempts, oldest first. */
export function earlierAttempts(folder: string): string[] {
  const attempts = join(folder, ATTEMPTS);
  return existsSync(attempts)
    ? readdirSync(attempts)
        .sort()
        .map((name) => join(attempts, name))
    : [];
}

export function writeVerdict(folder: string, verdict: Verdict): void {
  writeWhole(join(folder, RUN_FILES.verdict), `${JSON.stringify(verdict)}\n`);
}

/** The time from a run's start to its last event. Null if that was not recorded, or the evidence is damaged. */
export function readSeconds(folder: string): number | null {
  try {
    const last = [...readLines(join(folder, RUN_FILES.evidence))].at(-1);
    const ms = last && Event.safeParse(parseJson(last.text, folder)).data?.ms;
    return ms === undefined ? null : ms / 1000;
  } catch (error) {
    if (error instanceof InputError) return null;
    throw error;
  }
}

/** Stores a whole run under `dir`, and gives its folder. */
export function writeRun(dir: string, run: JudgedRun): string {
  const folder = writeUnjudged(dir, run);
  writeVerdict(folder, run.verdict);
  return folder;
}

/** Stores all of a run but its verdict, and gives its folder. */
export function writeUnjudged(dir: string, run: Run): string {
  const folder = beginRun(dir, run);
  writeWhole(
    join(folder, RUN_FILES.evidence),
    run.events.map((event) => `${JSON.stringify(event)}\n`).join(""),
  );
  return folder;
}
