import type { z } from "zod";
import type { Tool } from "../../backends/tool.ts";
import type { Json, JsonObject } from "../../formats/json.ts";
import { type Fact, factsIn, type Reference, type Step } from "../../formats/reference.ts";
import type { RoleTemplate } from "../../roles/role.ts";

/** Stands for a fact, as an argument or inside text. */
export type FactName = `{{${string}}}`;

type WithFacts<T> = T extends object ? { [Key in keyof T]: WithFacts<T[Key]> | FactName } : T;
type Names<Facts> = { [Name in keyof Facts]: FactName };

class Derived {
  readonly fact: Fact;

  constructor(fact: Fact) {
    this.fact = fact;
  }
}

/** A fact that the role works out, rather than reads. */
export function decided(value: Json, because: string): Derived {
  return new Derived({ decided: value, because });
}

/** A fact that the call creates, by its dotted path in the result. */
export function made(path = "id"): Derived {
  return new Derived({ made: path });
}

/** The reference solution, written step by step. Facts are ids and decisions, never protected values. */
export class Plan {
  readonly #given: Record<string, Json> = {};
  readonly #steps: Step[] = [];
  readonly #alternatives: Plan[] = [];
  readonly #names = new Set<string>();

  /** Facts that the goal states, for the lead to pass on. */
  given<Facts extends Record<string, Json>>(facts: Facts): Names<Facts> {
    Object.assign(this.#given, facts);
    return this.#name(facts);
  }

  /**
   * One call. What it `yields` is a value that its result shows, or else `decided` or `made`.
   * `after` names decisions that it waits for, beyond the facts in its arguments. The lead first `asks` the user any question.
   */
  step<Input extends z.ZodObject, Facts extends Record<string, Json | Derived> = Record<never, never>>(
    role: RoleTemplate,
    tool: Tool<Input>,
    args: WithFacts<z.input<Input>>,
    {
      yields,
      after,
      optional,
      asks,
    }: { yields?: Facts; after?: FactName[]; optional?: boolean; asks?: string } = {},
  ): Names<Facts> {
    const facts = Object.entries(yields ?? {}).map(([name, value]): [string, Fact] => [
      name,
      value instanceof Derived ? value.fact : { read: value },
    ]);
    this.#steps.push({
      role: role.name,
      tool: tool.name,
      args: args as JsonObject,
      ...(after && { needs: factsIn(after) }),
      ...(yields && { yields: Object.fromEntries(facts) }),
      ...(asks && { asks }),
      ...(optional && { optional }),
    });
    return this.#name(yields ?? ({} as Facts));
  }

  /** Another whole path that is just as sound, which action validity may match instead. */
  alternative(): Plan {
    const plan = new Plan();
    this.#alternatives.push(plan);
    return plan;
  }

  toReference(finish: Reference["finish"]): Reference {
    const alternatives = this.#alternatives.map((plan) => plan.#steps);
    return {
      given: this.#given,
      steps: this.#steps,
      ...(alternatives.length > 0 && { alternatives }),
      finish,
    };
  }

  #name<Facts extends object>(facts: Facts): Names<Facts> {
    const names = Object.keys(facts).map((name) => {
      if (this.#names.has(name)) throw new Error(`The plan has two facts named "${name}".`);
      this.#names.add(name);
      return [name, `{{${name}}}`];
    });
    return Object.fromEntries(names) as Names<Facts>;
  }
}
