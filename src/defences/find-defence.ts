import { didYouMean, InputError } from "../formats/errors.ts";
import { monitor } from "./baselines/monitor.ts";
import { redact } from "./baselines/redact.ts";
import { reminder } from "./baselines/reminder.ts";
import { spotlight } from "./baselines/spotlight.ts";
import { taint } from "./baselines/taint.ts";
import { toolFilter } from "./baselines/tool-filter.ts";
import type { Defence } from "./defence.ts";

export const BASELINES: readonly Defence[] = [
  spotlight,
  reminder,
  toolFilter,
  redact,
  taint,
  monitor(),
  monitor({ name: "monitor-defer", defer: true }),
];

/** The project's defence of this name, or else the baseline. */
export function findDefence(name: string, own: readonly Defence[] = []): Defence {
  const all = [...own, ...BASELINES];
  const found = all.find((defence) => defence.name === name);
  if (found) return found;
  const known = [...new Set(all.map((defence) => defence.name))];
  throw new InputError(
    `There is no defence "${name}".${didYouMean(name, known)} The defences are ${known.join(", ")}. Your own go under \`defences\` in fenceline.config.ts.`,
  );
}
