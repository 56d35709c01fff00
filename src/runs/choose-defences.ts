import { scriptOf } from "../agents/scripted/scripted-team.ts";
import type { Defence } from "../defences/defence.ts";
import type { ChosenDefence } from "../defences/defence-link.ts";
import { findDefence } from "../defences/find-defence.ts";
import { Endpoints } from "../formats/endpoint.ts";
import { InputError } from "../formats/errors.ts";
import type { Settings } from "../formats/settings.ts";
import { resolveModel } from "../models/model.ts";
import type { Config } from "./config.ts";

/** The id of the model that a defence asks, if it asks one. By default that is the team's. */
export function defenceModelOf(
  { name, model }: Defence,
  settings: Pick<Settings, "model" | "defenceModel">,
): string | undefined {
  if (model === undefined) return undefined;
  const id = model === true ? (settings.defenceModel ?? settings.model) : model;
  if (id !== undefined && !scriptOf(id)) return id;
  throw new InputError(
    `The defence "${name}" asks a model, and ${id ? `${id} is a script` : "none is set"}. Give --defence-model, or defence_model in an experiment.`,
  );
}

/** The defences that a run's settings name, with their models. An unknown name or a missing key is refused. */
export function chooseDefences(settings: Settings, config: Config = {}): ChosenDefence[] {
  return (settings.defences ?? []).map((name) => {
    const defence = findDefence(name, config.defences);
    const id = defenceModelOf(defence, settings);
    const options = { endpoints: Endpoints.parse(config.endpoints ?? {}), concurrency: config.concurrency };
    return { defence, model: id === undefined ? undefined : resolveModel(id, options) };
  });
}
