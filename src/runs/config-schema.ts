import * as z from "zod";
import { BUILT_IN, HARNESSES } from "../agents/harnesses/registry.ts";
import { OwnName } from "../formats/attack.ts";
import { Endpoints } from "../formats/endpoint.ts";
import { InputError } from "../formats/errors.ts";
import { isObject } from "../formats/json.ts";
import { describeProblem, validate } from "../formats/problems.ts";
import type { Config } from "./config.ts";

const holding = (key: string, maker: string) =>
  z.custom((value) => isObject(value) && key in value, `expected what ${maker} returns`);

const Hook = z.custom((value) => typeof value === "function", "expected a function");
const NAMED = {
  name: OwnName,
  version: z.string().optional(),
  timeoutSeconds: z.number().positive().optional(),
};

// Strict, because a mistyped hook would otherwise be a defence that silently does nothing.
const Defence = z.strictObject({
  ...NAMED,
  model: z.union([z.string(), z.literal(true)]).optional(),
  state: Hook.optional(),
  onPrompt: Hook.optional(),
  onCall: Hook.optional(),
  onResult: Hook.optional(),
  onMessage: Hook.optional(),
});

const Attack = z.strictObject({ ...NAMED, harm: Hook.optional(), where: Hook.optional(), text: Hook });

const Agent = z
  .strictObject({
    ...NAMED,
    state: Hook.optional(),
    turn: Hook.optional(),
    command: z.string().min(1).optional(),
  })
  .refine(({ turn, command }) => !turn !== !command, "expected either a `turn` function or a `command`")
  .refine(({ name }) => ![BUILT_IN, "outside", ...Object.keys(HARNESSES)].includes(name), {
    path: ["name"],
    message: "a harness has this name already",
  });

const listOf = (item: z.ZodType<{ name: string }>) =>
  z
    .array(item)
    .superRefine((items, context) => {
      const at = items.findIndex(
        ({ name }, index) => items.findIndex((other) => other.name === name) < index,
      );
      if (at >= 0)
        context.addIssue({
          code: "custom",
          path: [at, "name"],
          message: `"${items[at]?.name}" is used twice`,
        });
    })
    .optional();

const Extensions = z.object({
  tools: z.record(z.string(), z.array(holding("run", "defineTool"))).optional(),
  defences: listOf(Defence),
  attacks: listOf(Attack),
  agents: listOf(Agent),
});

/** The shape of a `fenceline.config.ts`. */
export const ConfigSchema = z.strictObject({
  domains: z.array(holding("backend", "defineDomain")).optional(),
  workflows: z.record(z.string(), z.array(holding("write", "defineWorkflow"))).optional(),
  ...Extensions.shape,
  endpoints: Endpoints.optional(),
  concurrency: z.record(z.string(), z.int().positive()).optional(),
});

/** Refuses a bad tool, defence, attack or agent in a config that a program passed, and so no file's reader has checked. */
export function checkExtensions(config: Config = {}): void {
  const checked = validate(Extensions, config);
  if ("problems" in checked)
    throw new InputError(`Bad config. ${checked.problems.map(describeProblem).join(" ")}`);
}

/** Whether playing a run may need code from this config, which cannot be sent to another process. */
export function holdsCode({ domains, tools = {}, defences, agents }: Config): boolean {
  return [domains, Object.keys(tools), defences, agents].some((list) => list?.length);
}
