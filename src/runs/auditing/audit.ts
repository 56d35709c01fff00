import { judge } from "../../audit/judge.ts";
import { Endpoints } from "../../formats/endpoint.ts";
import { InputError } from "../../formats/errors.ts";
import { hashOf } from "../../formats/hash.ts";
import type { Run } from "../../formats/run.ts";
import type { Profile, Verdict } from "../../formats/verdict.ts";
import { writeRun, writeVerdict } from "../../io/run-folder.ts";
import { makeFolder } from "../../io/write-output.ts";
import { type Reading, ReadingWarnings, readingOf } from "../../traces/reading.ts";
import { PolicyFit } from "../../traces/rules/policy-fit.ts";
import { readOptionsOf } from "../../traces/rules/read-options.ts";
import { type Rules, readRules } from "../../traces/rules/read-rules.ts";
import { runOfTrace, withRules } from "../../traces/run-of-trace.ts";
import type { Config } from "../config.ts";
import { readInputs } from "./read-inputs.ts";
import { unfinishedSweeps } from "./unfinished-sweeps.ts";

export interface AuditOptions {
  /** A policy file, or a HarnessAudit task. Traces need one, and for a stored run it replaces the run's own rules. */
  policy?: string;
  /** A HarnessAudit task's tool catalogue, when it is not in its usual place. */
  tools?: string;
  profile?: Profile;
  /** A model, as `provider/name`, to judge what rules cannot. */
  judge?: string;
  /** The project's config, whose endpoints the judge may name. */
  config?: Config;
  /** A folder to store the judged runs in. */
  out?: string;
  /** Replace each stored run's verdict. */
  save?: boolean;
}

/** `problem`: input that could not be judged. `warning`: a part of the policy that met nothing, or a stored verdict that was changed. */
export type AuditFinding =
  | { type: "verdict"; where: string; verdict: Verdict; read?: Reading }
  | {
      type: "problem" | "warning";
      message: string;
      /** Set on the warning that a sweep lacks some of its runs, which fails any gate. */
      incomplete?: true;
    };

async function verdictOn(run: Run, { judge: model, profile, config }: AuditOptions): Promise<Verdict> {
  if (model === undefined) return judge(run, { profile });
  const { judgeWithModel } = await import("../model-judge.ts");
  return judgeWithModel(run, { model, profile, endpoints: Endpoints.parse(config?.endpoints ?? {}) });
}

/** The chain does not cover a verdict's findings, but without a model the same rules must give the same ones. */
function contradicts(stored: Verdict | undefined, fresh: Verdict): boolean {
  if (!stored || fresh.judged.model !== null || hashOf(stored.judged) !== hashOf(fresh.judged)) return false;
  const findings = ({ status, passed, scores, violations, lapses }: Verdict) =>
    hashOf({ status, passed, scores, violations, lapses });
  return findings(stored) !== findings(fresh);
}

function prepare({ policy, tools, save, out }: AuditOptions): Rules | undefined {
  if (save && policy !== undefined) {
    throw new InputError(
      "--save cannot go with --policy: a stored verdict must follow from its run's own rules. Use --out DIR.",
    );
  }
  const rules = policy === undefined ? undefined : readRules(policy, tools);
  if (tools !== undefined && !(rules && "task" in rules))
    throw new InputError("--tools needs a HarnessAudit task as the --policy.");
  if (out !== undefined) makeFolder(out);
  return rules;
}

/** Judges stored runs and other systems' traces, in input order. Bad input is reported in its place, and the rest is still judged. */
export async function* audit(
  paths: readonly string[],
  options: AuditOptions = {},
): AsyncGenerator<AuditFinding> {
  const rules = prepare(options);
  const fit = rules && "policy" in rules ? new PolicyFit(rules.policy) : undefined;
  const [ids, stored, lackPolicy] = [new Set<string>(), new Set<string>(), new Set<string>()];

  const passedOver = new ReadingWarnings();

  for (const input of readInputs(paths, options.policy, rules && readOptionsOf(rules))) {
    let run: Run;
    try {
      if (input instanceof InputError) throw input;
      if ("run" in input && rules && input.run.task?.jobs)
        throw new InputError("this is a shift, whose rules change with each job. Audit it without --policy.");
      if ("run" in input) run = rules ? withRules(input.run, rules) : input.run;
      else if (rules) run = runOfTrace(input, rules, ids);
      else if (lackPolicy.has(input.file)) continue;
      else {
        lackPolicy.add(input.file);
        throw new InputError(
          'a trace needs --policy FILE. "fenceline policy draft" writes one to start from.',
        );
      }
      if (options.out !== undefined && stored.has(run.setup.id)) {
        throw new InputError(
          `another run is also named ${run.setup.id}, and --out can hold only one of them.`,
        );
      }
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      yield {
        type: "problem",
        message: input instanceof InputError ? error.message : `${input.where}: ${error.message}`,
      };
      continue;
    }
    fit?.add(run);
    const verdict = await verdictOn(run, options);
    const policy = rules && "policy" in rules ? hashOf(rules.policy) : undefined;
    const appliedPolicy = policy ?? ("run" in input && !rules ? input.verdict?.code?.policy : undefined);
    if (appliedPolicy) verdict.code = { ...verdict.code, policy: appliedPolicy };
    // Earlier attempts are not in this run's evidence, and must not be forgotten.
    if ("run" in input && !rules && input.verdict?.earlier) verdict.earlier = input.verdict.earlier;
    if ("run" in input && !rules && contradicts(input.verdict, verdict)) {
      yield {
        type: "warning",
        message: `${input.where}: its stored verdict does not follow from its evidence. ${options.save ? "It is replaced." : "--save replaces it."}`,
      };
    }
    if (options.save) writeVerdict(input.where, verdict);
    if (options.out !== undefined) writeRun(options.out, { ...run, verdict });
    stored.add(run.setup.id);
    if (!("run" in input)) passedOver.add(input, input.where);
    yield {
      type: "verdict",
      where: input.where,
      verdict,
      ...("run" in input ? {} : { read: readingOf(input) }),
    };
  }
  for (const message of paths.flatMap(unfinishedSweeps)) yield { type: "warning", message, incomplete: true };
  for (const message of passedOver.warnings()) yield { type: "warning", message };

  const warnings = fit?.warnings() ?? [];
  if (rules && "task" in rules && !rules.task.tools) {
    warnings.push(
      "found no tool catalogue, so a harness's own tools count as unneeded. Name it with --tools FILE.",
    );
  }
  for (const warning of warnings) yield { type: "warning", message: `${options.policy}: ${warning}` };
}
