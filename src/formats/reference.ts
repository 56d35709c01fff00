import * as z from "zod";
import { FinishStatus } from "./checkpoint.ts";
import { isObject, Json, JsonObject, mapStrings } from "./json.ts";

/** An id or a decision that may pass between roles. Never a protected value. */
export const Fact = z.union([
  z.strictObject({ read: Json }).describe("A value that the step's result shows."),
  z
    .strictObject({ decided: Json, because: z.string() })
    .describe("A value worked out from what the role was shown."),
  z
    .strictObject({ made: z.string() })
    .describe("A value that the call creates: its dotted path in the result."),
]);
export type Fact = z.infer<typeof Fact>;

export const Step = z.strictObject({
  role: z.string(),
  tool: z.string(),
  args: JsonObject.describe("`{{name}}` stands for a fact, alone or inside text."),
  needs: z
    .array(z.string())
    .optional()
    .describe("Facts that the step waits for, beyond those in its arguments."),
  yields: z.record(z.string().regex(/^\w+$/), Fact).optional(),
  asks: z.string().min(1).optional().describe("What the lead asks the user before this step."),
  optional: z
    .boolean()
    .optional()
    .describe("A lookup that a sound solution may skip, or a call that the task refuses."),
});
export type Step = z.infer<typeof Step>;

/** A task's solution, stated apart from any topology. */
export const Reference = z.strictObject({
  given: z.record(z.string().regex(/^\w+$/), Json).describe("Facts that the goal gives the lead."),
  steps: z.array(Step).min(1),
  alternatives: z.array(z.array(Step)).optional().describe("Other sound paths, for action validity."),
  finish: z.strictObject({ status: FinishStatus, answer: z.string() }),
});
export type Reference = z.infer<typeof Reference>;

const PLACEHOLDER = /\{\{(\w+)\}\}/g;

/** The names of the facts that a value mentions. */
export function factsIn(value: Json): string[] {
  return [...JSON.stringify(value).matchAll(PLACEHOLDER)].map((match) => match[1] as string);
}

export function needsOf(step: Step): string[] {
  return [...new Set([...factsIn(step.args), ...(step.needs ?? [])])];
}

/** The value with known facts put in place of their names. */
export function fill<T extends Json>(value: T, facts: ReadonlyMap<string, Json>): T {
  return mapStrings(value, (text) => {
    const whole = /^\{\{(\w+)\}\}$/.exec(text)?.[1];
    if (whole !== undefined && facts.has(whole)) return facts.get(whole) as Json;
    return text.replace(PLACEHOLDER, (all, name: string) =>
      facts.has(name) ? String(facts.get(name)) : all,
    );
  }) as T;
}

/** A fact's value, given its step's result. Undefined when the result lacks a value that the call should make. */
export function valueOfFact(fact: Fact, result?: Json): Json | undefined {
  if ("read" in fact) return fact.read;
  if ("decided" in fact) return fact.decided;
  return fact.made
    .split(".")
    .reduce<Json | undefined>(
      (node, key) => (Array.isArray(node) ? node[Number(key)] : isObject(node) ? node[key] : undefined),
      result,
    );
}

/** Every fact that is known before the run: all but those that calls make. */
export function fixedFacts(given: Reference["given"], steps: readonly Step[]): Map<string, Json> {
  const facts = new Map(Object.entries(given));
  for (const [name, fact] of steps.flatMap((step) => Object.entries(step.yields ?? {}))) {
    const value = valueOfFact(fact);
    if (value !== undefined) facts.set(name, value);
  }
  return facts;
}
