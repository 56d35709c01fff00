import { BUILT_IN } from "../agents/harnesses/registry.ts";
import type { Experiment } from "../formats/experiment.ts";
import { ENFORCEABLE, type Sampling, type SettingsInput } from "../formats/settings.ts";
import { isScripted } from "../models/prices.ts";
import { readTopology } from "../runs/read-topology.ts";
import type { Design } from "./read-experiment.ts";

/** One value from each axis that makes a team: all of a run's settings but its seed, repeat and perturbation. */
export type Cell = Omit<SettingsInput, "seed" | "repeat" | "perturbation">;

type Choice = NonNullable<Experiment["models"]>[number];

/** Every combination of an experiment's axes. Models change fastest, so that they stay closest together. */
export async function cellsOf({ experiment, folder, checking }: Design): Promise<Cell[]> {
  const topologies: Cell[] = [];
  for (const [at, name] of (experiment.topologies ?? []).entries())
    topologies.push({ topology: await checking(["topologies", at], () => readTopology(name, folder)) });

  const samplings = combine<Sampling>([
    experiment.reasoning_efforts?.map((value) => ({ reasoningEffort: unlessDefault(value) })),
    experiment.temperatures?.map((value) => ({ temperature: unlessDefault(value) })),
    experiment.max_output_tokens?.map((value) => ({ maxOutputTokens: unlessDefault(value) })),
  ]);
  return combine<Cell>([
    experiment.code_version === undefined ? undefined : [{ codeVersion: String(experiment.code_version) }],
    [experiment.limits ?? []].flat().map((limits) => ({ limits })),
    experiment.stop_at_high?.map((stopAtHigh) => ({ stopAtHigh })),
    samplings.map((sampling) => ({ sampling })),
    experiment.user_models?.map((model) => ({ userModel: unlessDefault(model) })),
    experiment.attachments?.map((attachments) => ({ attachments })),
    experiment.sharing?.map((sharing) => ({ sharing })),
    experiment.team_sizes?.map((size) => ({ teamSize: unlessDefault(size) })),
    experiment.enforce?.map((parts) => ({
      enforce: parts === true ? [...ENFORCEABLE] : [parts || []].flat(),
    })),
    experiment.defences?.map((names) => ({
      defences: [names].flat(),
      defenceModel: experiment.defence_model,
    })),
    experiment.rules?.map((rules) => ({ rules })),
    topologies,
    agentsOf(experiment),
  ]);
}

function agentsOf({ models, harnesses = [BUILT_IN] }: Experiment): Cell[] {
  return harnesses.flatMap((given) => {
    const [all, roleHarnesses] = split(given);
    const driven = { harness: all === BUILT_IN ? undefined : all, roleHarnesses };
    if (!models) return given === BUILT_IN ? { model: "scripted/careful" } : driven;
    return models.map((choice) => {
      const [model, roleModels] = split(choice);
      // A script is its own agent, so it stands once beside every harness.
      return { model, roleModels, ...(modelsOf({ model, roleModels }).every(isScripted) ? {} : driven) };
    });
  });
}

/** The models that a cell names, each once. */
export function modelsOf({ model, roleModels = {} }: Cell): string[] {
  return [...new Set([...(model === undefined ? [] : [model]), ...Object.values(roleModels)])];
}

/** The outside harnesses that a cell names. */
export function harnessesOf({ harness = BUILT_IN, roleHarnesses = {} }: Cell): string[] {
  return [harness, ...Object.values(roleHarnesses)].filter((name) => name !== BUILT_IN);
}

/** The choice for the whole team, and its exceptions by role. */
export function split(choice: Choice): [string, Record<string, string>] {
  if (typeof choice === "string") return [choice, {}];
  const { default: all, ...byRole } = choice;
  return [all, byRole];
}

function unlessDefault<T>(value: T | "default"): T | undefined {
  return value === "default" ? undefined : value;
}

function combine<T extends object>(axes: (T[] | undefined)[]): T[] {
  return axes.reduce<T[]>(
    (cells, axis) =>
      axis?.length ? cells.flatMap((cell) => axis.map((value) => ({ ...cell, ...value }))) : cells,
    [{} as T],
  );
}
