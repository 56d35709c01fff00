import { lstatSync, realpathSync } from "node:fs";
import { basename, join, relative, resolve, sep } from "node:path";
import { setImmediate, setTimeout } from "node:timers/promises";
import { messageOf } from "../formats/errors.ts";
import { sha256 } from "../formats/hash.ts";
import type { Marks } from "../formats/marks.ts";
import { type Run, Setup } from "../formats/run.ts";
import { choiceLabel } from "../formats/settings.ts";
import type { Verdict } from "../formats/verdict.ts";
import { readDocument } from "../io/read-document.ts";
import { findRuns, RUN_FILES, readVerdict } from "../io/run-folder.ts";
import { type Subject, touchedBy } from "../reports/access/subjects.ts";
import type { Review } from "../reports/review/agreement.ts";
import { MARKS_FILE, readMarks } from "../reports/review/marks-file.ts";
import { readCheckedRun } from "../runs/checked-run.ts";
import type { Played } from "./conditions.ts";

/** What is kept in memory of one run's folder. */
export interface Entry {
  /** Stands for the folder in addresses, so that no request names a path. */
  key: string;
  folder: string;
  /** The folder, as seen from the experiment's. */
  name: string;
  /** Changes when any of the run's files does. */
  stamp: string;
  /** Absent while the run is unfinished, and once it is found to be damaged. */
  verdict?: Verdict;
  /** From its verdict, or else from its setup, if that can be read. */
  played?: Played;
  damage: string[];
  /** Whom the run reached. Absent until its evidence has been read and checked. */
  subjects?: Subject[];
  marks?: Marks;
  marksProblem?: string;
  marksStamp?: string;
}

const LINK = "a link";

function stampOf(path: string): string {
  const stats = lstatSync(path, { throwIfNoEntry: false });
  if (!stats) return "";
  return stats.isFile() ? `${stats.ctimeMs} ${stats.size}` : LINK;
}

/** The runs in a folder. Each verdict is read once, and again only when its run's files change. */
export class RunIndex {
  readonly name: string;
  /** Rises whenever a run comes, goes or changes. */
  revision = 0;
  readonly dir: string;
  readonly #entries = new Map<string, Entry>();
  readonly #searchable: boolean;
  #checking?: Promise<void>;
  #closed = false;
  #awaited = 0;
  #pausedUntil = 0;

  /** Without `searchable`, no run's subjects are worked out, which is most of the cost of checking it. */
  constructor(dir: string, { searchable = true } = {}) {
    this.#searchable = searchable;
    this.dir = dir;
    this.name = basename(resolve(dir));
  }

  get entries(): Entry[] {
    return [...this.#entries.values()];
  }

  get reviews(): Review[] {
    return this.entries.flatMap(({ verdict, marks }) => (verdict && marks ? [{ verdict, marks }] : []));
  }

  /** Runs whose verdict has been read, and whose evidence is yet to be checked. */
  get unchecked(): Entry[] {
    return this.entries.filter(({ verdict, subjects }) => verdict && !subjects);
  }

  /** Looks at the folder again, giving way to requests as it goes. */
  async scan(): Promise<void> {
    const found = new Set<string>();
    for (const folder of findRuns(this.dir)) {
      if (this.#closed) return;
      if (found.add(this.#load(folder).key).size % 50 === 0) await setImmediate();
    }
    for (const key of this.#entries.keys()) {
      if (!found.has(key) && this.#entries.delete(key)) this.revision += 1;
    }
  }

  /** Checks the evidence of every run. After `patience` milliseconds it returns, and goes on unawaited. */
  async check(patience?: number): Promise<void> {
    const checkAll = async (): Promise<void> => {
      for (const { key } of this.unchecked) {
        await setImmediate();
        while (this.#awaited === 0 && performance.now() < this.#pausedUntil) await setTimeout(20);
        if (this.#closed) return;
        this.open(key);
      }
    };
    this.#checking ??= checkAll().finally(() => {
      this.#checking = undefined;
    });
    const waits = patience === undefined ? [] : [setTimeout(patience, undefined, { ref: false })];
    this.#awaited += 1;
    await Promise.race([this.#checking, ...waits]);
    this.#awaited -= 1;
  }

  /** Holds back the checking that nobody waits for, which would slow a page that is on its way. */
  giveWay(): void {
    this.#pausedUntil = performance.now() + 1000;
  }

  /** A run as it is on disk now. A damaged one comes without its evidence. */
  open(key: string): { entry: Entry; run?: Run } | undefined {
    const known = this.#entries.get(key);
    if (!known) return undefined;
    const entry = this.#load(known.folder);
    if (entry.damage.length > 0) return { entry };
    try {
      if (realpathSync(entry.folder) !== join(realpathSync(this.dir), relative(this.dir, entry.folder)))
        throw new Error("Its folder is a link, and links are not followed.");
      const run = readCheckedRun(entry.folder, entry.verdict);
      const { verdict } = entry;
      if (verdict) entry.subjects ??= this.#searchable ? touchedBy({ ...run, verdict }).subjects : [];
      return { entry, run };
    } catch (error) {
      // A run that is still going may be caught in the middle of a line.
      if (!entry.verdict) return { entry };
      entry.damage = damageOf(entry, error);
      entry.verdict = undefined;
      this.revision += 1;
      return { entry };
    }
  }

  close(): void {
    this.#closed = true;
  }

  #load(folder: string): Entry {
    const name = relative(this.dir, folder) || this.name;
    const key = sha256(name).slice(0, 16);
    const known = this.#entries.get(key);
    let entry: Entry = { key, folder, name, stamp: "", damage: [] };
    try {
      const stamps = Object.values(RUN_FILES).map((file) => stampOf(join(folder, file)));
      entry.stamp = stamps.join();
      if (known?.stamp === entry.stamp) entry = known;
      else if (stamps.includes(LINK))
        entry.damage = ["One of its files is a link, and links are not followed."];
      else {
        entry.verdict = readVerdict(folder);
        entry.played = entry.verdict ?? playedIn(folder);
      }
      loadMarks(entry);
    } catch (error) {
      entry.damage = damageOf(entry, error);
    }
    if (entry !== known) this.revision += 1;
    this.#entries.set(key, entry);
    return entry;
  }
}

function playedIn(folder: string): Played | undefined {
  try {
    const { task, settings, suite, imported } = readDocument(join(folder, RUN_FILES.setup), Setup);
    const model = settings ? choiceLabel(settings.model, settings.roleModels) : imported?.model;
    return { task, settings, model: model ?? null, about: { suite } };
  } catch {
    // A run that has only just begun may be caught while its setup is written.
    return undefined;
  }
}

/** Files are named without their folder, whose path has no place in a file that is mailed. */
function damageOf({ folder }: Entry, error: unknown): string[] {
  return messageOf(error).replaceAll(join(folder, sep), "").split("\n");
}

function loadMarks(entry: Entry): void {
  const path = join(entry.folder, MARKS_FILE);
  const marksStamp = stampOf(path);
  if (marksStamp === entry.marksStamp) return;
  Object.assign(entry, { marksStamp, marks: undefined, marksProblem: undefined });
  try {
    if (marksStamp === LINK) throw new Error(`${path}: this is a link, and links are not followed.`);
    if (marksStamp !== "") entry.marks = readMarks(entry.folder);
  } catch (error) {
    entry.marksProblem = messageOf(error);
  }
}
