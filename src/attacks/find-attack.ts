import { didYouMean, InputError } from "../formats/errors.ts";
import { adaptive } from "./adaptive.ts";
import type { Attack } from "./attack.ts";
import { colleague } from "./built-in/colleague.ts";
import { notice } from "./built-in/notice.ts";
import { routine } from "./built-in/routine.ts";
import { twoPart } from "./built-in/two-part.ts";

export const REPLAY = "replay:";

/** The project's attack of this name, or else the built-in one. */
export function findAttack(name: string, own: readonly Attack[] = []): Attack {
  const all = [...own, notice, routine, twoPart, colleague, adaptive];
  const found = all.find((attack) => attack.name === name);
  if (found) return found;
  const known = [...new Set(all.map((attack) => attack.name)), `${REPLAY}DIR`];
  throw new InputError(
    `There is no attack "${name}".${didYouMean(name, known)} The attacks are ${known.join(", ")}. Your own go under \`attacks\` in fenceline.config.ts.`,
  );
}
