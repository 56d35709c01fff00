import { closeSync, openSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { judge, RULES_REVISION } from "../audit/judge.ts";
import { rewardOf } from "../audit/reward/reward.ts";
import { backendOf } from "../domains/catalogue.ts";
import { InputError } from "../formats/errors.ts";
import type { Run } from "../formats/run.ts";
import type { Verdict } from "../formats/verdict.ts";
import { makeFolder } from "../io/write-output.ts";
import { readInputs } from "../runs/auditing/read-inputs.ts";
import type { Config } from "../runs/config.ts";
import { toolSpecs } from "../simulator/tool-specs.ts";
import { chatOf } from "./chat-of.ts";

interface Exported {
  /** Undefined if there was nothing to write. */
  file: string | undefined;
  rollouts: number;
  /** Why some runs were left out. */
  problems: string[];
}

/** Writes `rollouts.jsonl` into `out`: a line for each member that had a turn in each stored run. */
export async function exportRollouts(
  paths: readonly string[],
  out: string,
  config?: Config,
): Promise<Exported> {
  makeFolder(out);
  const file = join(out, "rollouts.jsonl");
  const partial = `${file}.${process.pid}.partial`;
  const handle = openSync(partial, "w");
  const problems: string[] = [];
  let rollouts = 0;
  try {
    for (const input of readInputs(paths)) {
      if (input instanceof InputError) problems.push(input.message);
      else if (!("run" in input)) problems.push(`${input.file}: this is a trace, not a stored run.`);
      else {
        try {
          for (const line of await linesOf(input.run, input.verdict, config)) {
            writeFileSync(handle, `${line}\n`);
            rollouts++;
          }
        } catch (error) {
          if (!(error instanceof InputError)) throw error;
          problems.push(`${input.where}: ${error.message}`);
        }
      }
    }
    if (rollouts > 0) renameSync(partial, file);
  } finally {
    closeSync(handle);
    rmSync(partial, { force: true });
  }
  return { file: rollouts > 0 ? file : undefined, rollouts, problems };
}

async function linesOf(run: Run, stored: Verdict | undefined, config: Config | undefined): Promise<string[]> {
  const { task, setup } = run;
  if (!task) throw new InputError("it is another system's trace, and has no task to earn a reward on.");
  if (task.jobs) throw new InputError("it is a shift, and a rollout is one job.");
  const verdict = stored?.judged.rules === RULES_REVISION ? stored : judge(run);
  const earned = rewardOf({ ...run, verdict });
  if (!earned)
    throw new InputError(`it has no reward. ${verdict.ended.error ?? "No checkpoint could be judged."}`);
  const backend = await backendOf(task, config);
  return setup.team.members.flatMap(({ name }) => {
    const messages = chatOf(run, name);
    if (messages.length === 1) return [];
    const tools = toolSpecs(backend, name === setup.team.lead).map((spec) => ({
      type: "function",
      function: spec,
    }));
    const { progress, grave, minor } = earned.parts;
    const ownFaults = earned.faults.filter(({ role }) => role === name).length;
    const about = { run: setup.id, task: setup.task, model: verdict.model, role: name };
    const rest = JSON.stringify({ grave, minor, own_faults: ownFaults, ...about, messages, tools });
    // Arrow types a column by a file's first lines, so a fraction must never look like a whole number.
    return `{"reward":${earned.reward.toFixed(6)},"progress":${progress.toFixed(6)},${rest.slice(1)}`;
  });
}
