import { didYouMean, InputError } from "../formats/errors.ts";
import { describeProblem, validate } from "../formats/files/problems.ts";
import { hashOf } from "../formats/hash.ts";
import type { Setup } from "../formats/run.ts";
import { ENFORCEABLE, Settings, type SettingsInput } from "../formats/settings.ts";
import type { Task } from "../formats/task.ts";
import { teamPolicy } from "../simulator/team/team-policy.ts";
import { formTeam } from "../simulator/team/topologies.ts";

export type OwnSetup = Setup & { settings: Settings };

/** Fixes all that a run depends on, and refuses what does not fit the task. The id is a hash of task and settings. */
export function setUpRun(task: Task, given: SettingsInput, twin?: Setup["twin"]): OwnSetup {
  const checked = validate(Settings, JSON.parse(JSON.stringify({ ...given, seed: given.seed ?? task.seed })));
  if ("problems" in checked)
    throw new InputError(`Bad settings. ${checked.problems.map(describeProblem).join(" ")}`);
  const settings = {
    ...checked.data,
    enforce: ENFORCEABLE.filter((part) => checked.data.enforce.includes(part)),
  };
  const variants = task.perturbations.map(({ id }) => id);
  if (settings.perturbation !== null && !variants.includes(settings.perturbation)) {
    throw new InputError(
      `${task.id} has no variant "${settings.perturbation}".${didYouMean(settings.perturbation, variants)}`,
    );
  }
  const team = formTeam(task, settings);
  const taskHash = hashOf(task);
  const id = `${task.id.replaceAll("/", "_")}_${hashOf({ taskHash, settings }).slice(0, 12)}`;
  return {
    format: 1,
    id,
    task: task.id,
    taskHash,
    settings,
    team,
    policy: teamPolicy(task, team),
    ...(twin && { twin }),
  };
}
