import { checkChain } from "../audit/check-chain.ts";
import { InputError } from "../formats/errors.ts";
import type { Run } from "../formats/run.ts";
import type { Verdict } from "../formats/verdict.ts";
import { readRun } from "../io/run-folder.ts";

/** A stored run, refused if it is not the one that its verdict judged. One with no verdict yet is read as it is. */
export function readCheckedRun(folder: string, verdict: Verdict | undefined): Run {
  const run = readRun(folder);
  const problems = verdict ? checkChain(run, verdict) : [];
  if (problems.length > 0) throw new InputError(problems.join("\n"));
  return run;
}
