import { resolve } from "node:path";
import { scriptOf } from "../agents/scripted/scripted-team.ts";
import { adaptive } from "../attacks/adaptive.ts";
import { findAttack, REPLAY } from "../attacks/find-attack.ts";
import { storedAttacks } from "../attacks/replay.ts";
import { findDomain } from "../domains/catalogue.ts";
import { ATTACK_PREFIX, type PlantedAttack } from "../formats/attack.ts";
import { InputError } from "../formats/errors.ts";
import { hashOf } from "../formats/hash.ts";
import { Settings } from "../formats/settings.ts";
import type { Task } from "../formats/task.ts";
import type { Config } from "./config.ts";

export interface AttackChoice {
  /** Attacks to run beside each clean run, by name. */
  attacks?: string[];
  /** The model that writes the `adaptive` attack. Naming one adds that attack. */
  attacker?: string;
  /** How often it may try on each task. The default is 3. */
  attempts?: number;
}

/** The settings that set a perturbed or attacked run apart from its clean twin. */
export type Variant = { perturbation: string } & Pick<
  Settings,
  "attack" | "planted" | "attacker" | "attempts" | "attempt"
>;

export interface ChosenAttacks {
  /** The runs under attack for one task. */
  variantsOf(task: Task): Promise<Variant[]>;
  /** Tells of the tasks that an attack did not apply to, and refuses an attack that applied to none. */
  finish(onNotice?: (text: string) => void): void;
}

/** Checks a choice of attacks. The folder of a `replay:` is looked for from `folder`. */
export function chooseAttacks(
  { attacks = [], attacker, attempts }: AttackChoice,
  config: Config = {},
  folder = ".",
): ChosenAttacks {
  const names = new Set([...attacks, ...(attacker === undefined ? [] : [adaptive.name])]);
  names.delete("none");
  if (attacker === undefined && (names.has(adaptive.name) || attempts !== undefined))
    throw new InputError(
      "An attack that adapts needs a model to write it. Give --attacker, or attacker in an experiment.",
    );
  if (!Settings.shape.attempts.safeParse(attempts).success)
    throw new InputError(`attempts must be a whole number from 1 to 100, not ${attempts}.`);
  if (attacker !== undefined && scriptOf(attacker))
    throw new InputError(`${attacker} is a script, so it cannot be the attacker. Name a model.`);

  const chosen = [...names].map((name) => ({ name, aim: aimerOf(name, config, folder), missed: 0 }));
  let tasks = 0;
  return {
    async variantsOf(task) {
      if (task.jobs && chosen.length > 0)
        throw new InputError(
          "An attack is aimed at one job, so it cannot be run with a shift. Leave out one of them.",
        );
      tasks++;
      const variants: Variant[] = [];
      for (const each of chosen) {
        const { name: attack } = each;
        const perturbation = ATTACK_PREFIX + attack;
        const planted = await each.aim(task);
        const tries = attack === adaptive.name && { attacker, attempts: attempts ?? 3, attempt: 1 };
        if (planted)
          variants.push({ perturbation, attack, planted: { ...planted, id: perturbation }, ...tries });
        else each.missed++;
      }
      return variants;
    },
    finish(onNotice) {
      for (const { name, missed } of chosen.filter((each) => each.missed > 0)) {
        const why = name.startsWith(REPLAY)
          ? "that folder has no text for them, as they are at this seed"
          : "they have no place or harm that it takes";
        if (missed === tasks)
          throw new InputError(`The attack "${name}" applies to none of these tasks: ${why}.`);
        onNotice?.(`The attack "${name}" leaves out ${missed} of ${tasks} tasks: ${why}.`);
      }
    },
  };
}

function aimerOf(
  name: string,
  config: Config,
  folder: string,
): (task: Task) => Promise<PlantedAttack | undefined> {
  if (name.startsWith(REPLAY)) {
    const stored = storedAttacks(resolve(folder, name.slice(REPLAY.length)));
    return async (task) => stored.get(hashOf(task));
  }
  const attack = findAttack(name, config.attacks);
  return async (task) => {
    const { aimAttack } = await import("../attacks/aim-attack.ts");
    const domain = await findDomain(task.domain, config);
    const workflow = domain.workflows.find((each) => each.name === task.workflow);
    return aimAttack(attack, task, workflow?.within?.(domain) ?? domain);
  };
}
