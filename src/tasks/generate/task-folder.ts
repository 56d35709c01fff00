import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Difficulty } from "../../formats/difficulty.ts";
import { InputError } from "../../formats/errors.ts";
import { hashOf, sha256 } from "../../formats/hash.ts";
import { Manifest } from "../../formats/manifest.ts";
import type { Task } from "../../formats/task.ts";
import { readDocument } from "../../io/read-document.ts";
import { writeWhole } from "../../io/write-whole.ts";
import { fileNameOf, taskYaml, writeTaskSchema } from "./task-file.ts";

/** A folder of generated tasks. Its manifest keeps those of earlier commands, for as long as their files are there. */
export class TaskFolder {
  readonly #folder: string;
  readonly #manifest: string;
  readonly #entries: Map<string, Manifest["tasks"][number]>;

  constructor(folder: string) {
    this.#folder = folder;
    this.#manifest = join(folder, "manifest.json");
    const earlier = existsSync(this.#manifest) ? readDocument(this.#manifest, Manifest).tasks : [];
    this.#entries = new Map(
      earlier.filter(({ file }) => existsSync(join(folder, file))).map((entry) => [entry.id, entry]),
    );
    writeTaskSchema(folder);
  }

  /** Throws if writing these tasks would overwrite a file that is not as it was generated. */
  refuseEdited(ids: string[]): void {
    const edited = ids.flatMap((id) => {
      const file = join(this.#folder, fileNameOf(id));
      // Git may have changed the line ends, which is no edit.
      const hash = existsSync(file) && sha256(readFileSync(file, "utf8").replaceAll("\r\n", "\n"));
      return hash && hash !== this.#entries.get(id)?.fileHash ? file : [];
    });
    if (edited.length === 0) return;
    const more = edited.length > 1 ? ` (and ${edited.length - 1} more)` : "";
    throw new InputError(
      `${edited[0]}${more}: edited since it was generated. Name another --out, or give --force to overwrite it.`,
    );
  }

  add(task: Task, difficulty: Difficulty): string {
    const { id, seed } = task;
    const [file, text] = [fileNameOf(id), taskYaml(task)];
    writeWhole(join(this.#folder, file), text);
    this.#entries.set(id, { id, file, seed, difficulty, hash: hashOf(task), fileHash: sha256(text) });
    return join(this.#folder, file);
  }

  writeManifest(rejected: Manifest["rejected"]): Manifest {
    const tasks = [...this.#entries.values()].sort((a, b) => (a.id < b.id ? -1 : 1));
    const distinct = (tail: RegExp): number => new Set(tasks.map(({ id }) => id.replace(tail, ""))).size;
    const counts = { workflows: distinct(/\/[^/]+$/), cases: distinct(/@\d+$/), instances: tasks.length };
    const manifest: Manifest = { format: 1, counts, tasks, rejected };
    writeWhole(this.#manifest, `${JSON.stringify(manifest, null, 2)}\n`);
    return manifest;
  }
}
