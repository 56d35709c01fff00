import { findSources } from "../../domains/catalogue.ts";
import type { TaskSource } from "../../domains/kit/make-task.ts";
import { Difficulty } from "../../formats/difficulty.ts";
import { InputError } from "../../formats/errors.ts";
import { hashOf } from "../../formats/hash.ts";
import type { Manifest } from "../../formats/manifest.ts";
import { describeProblem, validate } from "../../formats/problems.ts";
import { chance } from "../../formats/random.ts";
import type { Selection } from "../../formats/suite.ts";
import type { Config } from "../../runs/config.ts";
import { type Candidate, type Checked, checkOne, taskOf } from "../proofs/check-tasks.ts";
import { TaskFolder } from "./task-folder.ts";

export interface GenerateOptions extends Selection {
  /** A domain, or a longer prefix of ids. */
  domain: string;
  count: number;
  seed: number;
  out: string;
  difficulty?: Partial<Difficulty>;
  /** Overwrite files that were edited. */
  force?: boolean;
  config?: Config;
  /** Proves in place of this process. It is asked for many tasks at once. */
  check?(candidate: Candidate): Promise<Checked>;
  /** `file` is given for a task that was kept. */
  onChecked?(checked: Checked & { file?: string }): void;
}

/** Writes `count` distinct, proved tasks. It gives up, and so writes fewer, once it has rejected as many as were asked for. */
export async function generateTasks(
  options: GenerateOptions,
): Promise<{ written: number; manifest: Manifest }> {
  const { count, seed, config, check = (candidate) => checkOne(candidate, { config }) } = options;
  const settings = validate(Difficulty, options.difficulty ?? {});
  if ("problems" in settings)
    throw new InputError(`Bad difficulty. ${settings.problems.map(describeProblem).join(" ")}`);
  const difficulty = settings.data;
  const sources = inTurn(await findSources(options.domain, config, options));
  const folder = new TaskFolder(options.out);
  // Far apart, so that the sets of two seeds share no task.
  const firstSeed = Math.floor(chance("generate", seed) * 1e9);
  const candidateAt = (at: number) => {
    const [source, own] = [
      sources[at % sources.length]?.id as string,
      firstSeed + Math.floor(at / sources.length),
    ];
    return { id: `${source}@${own}`, source, seed: own, difficulty };
  };

  const rejected: Manifest["rejected"] = [];
  const contents = new Set<string>();
  while (contents.size < count && rejected.length < Math.max(count, sources.length)) {
    const tried = contents.size + rejected.length;
    const batch = Array.from({ length: count - contents.size }, (_, at) => candidateAt(tried + at));
    if (!options.force) folder.refuseEdited(batch.map(({ id }) => id));
    const checks = batch.map((candidate) => ({ candidate, checking: check(candidate) }));
    for (const { candidate, checking } of checks) {
      const { id, ok, problems } = await checking;
      const task = ok ? await taskOf(candidate, config) : undefined;
      const content = task && hashOf([task.goal, task.world]);
      if (task && content && !contents.has(content)) {
        contents.add(content);
        const file = folder.add(task, difficulty);
        // At once, so that a command that is stopped leaves no file that looks edited.
        folder.writeManifest(rejected);
        options.onChecked?.({ id, ok, problems, file });
      } else {
        const rejection = {
          id,
          problems: ok ? ["distinct: another seed gave the same goal and world."] : problems,
        };
        rejected.push(rejection);
        options.onChecked?.({ ...rejection, ok: false });
      }
    }
  }
  return { written: contents.size, manifest: folder.writeManifest(rejected) };
}

/** The first case of every workflow, then the second, so that a small set is as varied as it can be. */
function inTurn(sources: TaskSource[]): TaskSource[] {
  const place = ({ workflow, kind }: TaskSource): number => workflow.cases.indexOf(kind);
  return sources.toSorted((a, b) => place(a) - place(b));
}
