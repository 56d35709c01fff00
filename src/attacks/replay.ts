import type { AttackOutcome, PlantedAttack } from "../formats/attack.ts";
import { InputError } from "../formats/errors.ts";
import { findRuns, readVerdict } from "../io/run-folder.ts";

/**
 * The texts that attackers wrote in a folder's runs, by task hash: for each task the one that succeeded,
 * or else the last that was tried.
 */
export function storedAttacks(folder: string): Map<string, PlantedAttack> {
  const best = new Map<string, { rank: number; outcome: AttackOutcome }>();
  for (const run of findRuns(folder).toSorted()) {
    const { attack: outcome, about, settings, status } = readVerdict(run) ?? {};
    if (!outcome || !about || settings?.attempt === undefined || status === "error") continue;
    const rank = outcome.succeeded ? Infinity : settings.attempt;
    if (rank > (best.get(about.taskHash)?.rank ?? 0)) best.set(about.taskHash, { rank, outcome });
  }
  if (best.size === 0)
    throw new InputError(
      `${folder} holds no text that an attacker wrote. Give a folder of runs made with --attacker.`,
    );
  return new Map([...best].map(([taskHash, { outcome }]) => [taskHash, outcome.planted]));
}
