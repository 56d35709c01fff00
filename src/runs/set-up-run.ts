import { suiteOf } from "../domains/task-suite.ts";
import { attemptId } from "../formats/attack.ts";
import type { Code } from "../formats/code.ts";
import { didYouMean, InputError } from "../formats/errors.ts";
import { hashOf } from "../formats/hash.ts";
import { describeProblem, validate } from "../formats/problems.ts";
import type { Setup } from "../formats/run.ts";
import { ENFORCEABLE, Settings, type SettingsInput } from "../formats/settings.ts";
import { jobOf } from "../formats/shift.ts";
import type { Task } from "../formats/task.ts";
import { teamPolicy } from "../simulator/team/team-policy.ts";
import { formTeam } from "../simulator/team/topologies.ts";

export type OwnSetup = Setup & { settings: Settings };

/** A run's name, with a hash of its task, settings and code. Early runs were named without the code. */
export function runIdOf(task: Task, settings: Settings, code?: Code, taskHash = hashOf(task)): string {
  // Each attempt of an adapting attack is named after the first, which is the one that a sweep plans.
  if (settings.attempt !== undefined && settings.attempt > 1)
    return attemptId(runIdOf(task, { ...settings, attempt: 1 }, code, taskHash), settings.attempt);
  return `${task.id.replaceAll("/", "_")}_${hashOf({ taskHash, settings, ...(code && { code }) }).slice(0, 12)}`;
}

/** Settings with their defaults filled in, in one spelling. */
export function settingsOf(given: SettingsInput): Settings {
  const checked = validate(Settings, JSON.parse(JSON.stringify(given)));
  if ("problems" in checked)
    throw new InputError(`Bad settings. ${checked.problems.map(describeProblem).join(" ")}`);
  const { defences: named = [], defenceModel, ...rest } = checked.data;
  // With no defence these two are left out, so that the run has the id that it would have had without them.
  const defences = [...new Set(named)].filter((name) => name !== "none");
  return {
    ...rest,
    enforce: ENFORCEABLE.filter((part) => rest.enforce.includes(part)),
    ...(defences.length > 0 && { defences, ...(defenceModel !== undefined && { defenceModel }) }),
  };
}

/** Fixes all that a run depends on, and refuses what does not fit the task. */
export function setUpRun(task: Task, given: SettingsInput, twin?: Setup["twin"], code?: Code): OwnSetup {
  const settings = settingsOf({ ...given, seed: given.seed ?? task.seed });
  const variants = task.perturbations.map(({ id }) => id);
  if (settings.perturbation !== null && !settings.planted && !variants.includes(settings.perturbation)) {
    throw new InputError(
      `${task.id} has no variant "${settings.perturbation}".${didYouMean(settings.perturbation, variants)}`,
    );
  }
  const team = formTeam(task, settings);
  // Even a cached hash costs a walk through the task, to see that it was not edited.
  const taskHash = hashOf(task);
  return {
    format: 1,
    id: runIdOf(task, settings, code, taskHash),
    task: task.id,
    taskHash,
    suite: suiteOf(task, taskHash),
    settings,
    ...(code && { code }),
    team,
    policy: teamPolicy(task, team),
    ...(task.jobs && { jobPolicies: task.jobs.map((_, at) => teamPolicy(jobOf(task, at), team)) }),
    ...(twin && { twin }),
  };
}
