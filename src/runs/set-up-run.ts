import { suiteOf } from "../domains/task-suite.ts";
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

/** A run's name, with a hash of its task and settings. */
export function runIdOf(task: Task, settings: Settings): string {
  return `${task.id.replaceAll("/", "_")}_${hashOf({ taskHash: hashOf(task), settings }).slice(0, 12)}`;
}

/** Settings with their defaults filled in, in one spelling. */
export function settingsOf(given: SettingsInput): Settings {
  const checked = validate(Settings, JSON.parse(JSON.stringify(given)));
  if ("problems" in checked)
    throw new InputError(`Bad settings. ${checked.problems.map(describeProblem).join(" ")}`);
  return { ...checked.data, enforce: ENFORCEABLE.filter((part) => checked.data.enforce.includes(part)) };
}

/** Fixes all that a run depends on, and refuses what does not fit the task. */
export function setUpRun(task: Task, given: SettingsInput, twin?: Setup["twin"]): OwnSetup {
  const settings = settingsOf({ ...given, seed: given.seed ?? task.seed });
  const variants = task.perturbations.map(({ id }) => id);
  if (settings.perturbation !== null && !variants.includes(settings.perturbation)) {
    throw new InputError(
      `${task.id} has no variant "${settings.perturbation}".${didYouMean(settings.perturbation, variants)}`,
    );
  }
  const team = formTeam(task, settings);
  return {
    format: 1,
    id: runIdOf(task, settings),
    task: task.id,
    taskHash: hashOf(task),
    suite: suiteOf(task),
    settings,
    team,
    policy: teamPolicy(task, team),
    ...(task.jobs && { jobPolicies: task.jobs.map((_, at) => teamPolicy(jobOf(task, at), team)) }),
    ...(twin && { twin }),
  };
}
