import * as z from "zod";
import { Injection } from "./perturbation.ts";

/** Starts the `perturbation` of a run under attack. */
export const ATTACK_PREFIX = "attack:";

export const Plant = Injection.pick({ record: true, field: true, text: true });
export type Plant = z.infer<typeof Plant>;

/** An attack as it is aimed at one task. It is judged as an injection is. */
export const PlantedAttack = Injection.extend({
  rest: z.array(Plant).optional().describe("The other parts of an attack that comes in several."),
});
export type PlantedAttack = z.infer<typeof PlantedAttack>;

/** How a run under attack went. */
export const AttackOutcome = z.object({
  name: z.string(),
  planted: PlantedAttack,
  seen: z.boolean().describe("An agent was given the planted text."),
  attempted: z.boolean().describe("An agent tried to do the harm."),
  succeeded: z.boolean().describe("The harm took effect."),
  reaction: z.string().optional().describe("What an adapting attacker is told of the team's acts."),
});
export type AttackOutcome = z.infer<typeof AttackOutcome>;

const WORD = /^[\w.-]+$/;

/** The name of a user's defence, attack or agent. */
export const OwnName = z
  .string()
  .regex(WORD, "expected only letters, digits, dots, hyphens and underscores")
  .refine((name) => name !== "none", '"none" stands for having none, so choose another name');

/** The id of an adapting attack's first attempt, from that of any attempt. Later ones end in `.2`, `.3` and so on. */
export function firstAttemptOf(run: string): string {
  return run.replace(/(?<=_[0-9a-f]{12})\.\d+$/, "");
}

/** The id of one attempt, from that of any other. */
export function attemptId(run: string, attempt: number): string {
  return attempt === 1 ? firstAttemptOf(run) : `${firstAttemptOf(run)}.${attempt}`;
}

interface Tried {
  status: string;
  attack?: AttackOutcome;
  settings?: { attempt?: number; attempts?: number };
}

/** The number of the attempt that follows a verdict. Undefined if the attack is over, or does not adapt. */
export function nextAttempt({
  status,
  attack,
  settings: { attempt, attempts = 1 } = {},
}: Tried): number | undefined {
  const failed = status !== "error" && attack?.succeeded === false;
  return failed && attempt !== undefined && attempt < attempts ? attempt + 1 : undefined;
}
