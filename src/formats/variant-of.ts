import type { PlantedAttack } from "./attack.ts";
import type { Perturbation } from "./perturbation.ts";
import type { Run, Setup } from "./run.ts";

/** The attack that a run was under, with the text that an adapting attacker wrote for it. */
export function attackOf({ settings, attackText }: Setup): PlantedAttack | undefined {
  const planted = settings?.planted;
  return planted && attackText !== undefined ? { ...planted, text: attackText } : planted;
}

/** What a run was perturbed with: an attack, or one of its task's variants. */
export function variantOf({ setup, task }: Pick<Run, "setup" | "task">): Perturbation | undefined {
  return attackOf(setup) ?? task?.perturbations.find(({ id }) => id === setup.settings?.perturbation);
}
