import { BUILT_IN, findHarness } from "../agents/harnesses/registry.ts";
import { scriptOf } from "../agents/scripted/scripted-team.ts";
import { findDefence } from "../defences/find-defence.ts";
import { Endpoints } from "../formats/endpoint.ts";
import { didYouMean, InputError, messageOf } from "../formats/errors.ts";
import type { Path } from "../formats/problems.ts";
import { type Model, resolveModel } from "../models/model.ts";
import { hasPrice, type Prices } from "../models/prices.ts";
import { PROVIDERS } from "../models/providers.ts";
import { defenceModelOf } from "../runs/choose-defences.ts";
import { split } from "./cells.ts";
import type { Design } from "./read-experiment.ts";

/** Stands in for every key and address, so that names can be checked on a machine that has none. Nothing is sent to it. */
const ANY_ENVIRONMENT = new Proxy({}, { get: () => "http://unset.invalid" });

/** The real models that an experiment names, its judge, attacker and defences' included. A mistyped one is refused, and with `keys`, one without its key. */
export async function checkModels(design: Design, prices: Prices, keys: boolean): Promise<Model[]> {
  const { experiment, config, checking } = design;
  const endpoints = Endpoints.parse(config.endpoints);
  const options = { endpoints, concurrency: config.concurrency, env: keys ? process.env : ANY_ENVIRONMENT };
  const models = new Map<string, Model>();
  const check = (id: string): void => {
    models.set(id, resolveModel(id, options));
    if (experiment.budget.usd !== undefined && !hasPrice(id, prices)) {
      throw new InputError(
        `no price is known for ${id}, so budget.usd could not hold. Check its name, give its price in a \`prices\` file, or cap tokens.`,
      );
    }
  };

  const named = (experiment.models ?? []).flatMap((choice, at) => {
    const [all, byRole] = split(choice);
    return [all, ...Object.values(byRole)].map((id): [Path, string] => [["models", at], id]);
  });
  for (const [path, id] of named) await checking(path, () => scriptOf(id) ?? check(id));
  for (const [at, id] of (experiment.user_models ?? []).entries()) {
    await checking(["user_models", at], () => {
      if (scriptOf(id)) throw new InputError("this script plays a team. Name a model, or `default`.");
      if (id !== "default") check(id);
    });
  }
  const { judge } = experiment;
  if (judge !== undefined) {
    await checking(["judge"], () => {
      if (scriptOf(judge)) throw new InputError("a script cannot judge. Name a model, or leave this out.");
      check(judge);
    });
  }
  const { attacker, defence_model: defenceModel } = experiment;
  if (attacker !== undefined) await checking(["attacker"], () => scriptOf(attacker) ?? check(attacker));
  if (defenceModel !== undefined)
    await checking(["defence_model"], () => scriptOf(defenceModel) ?? check(defenceModel));
  const teamModels = experiment.models?.map((choice) => split(choice)[0]) ?? [undefined];
  for (const [at, names] of (experiment.defences ?? []).entries()) {
    await checking(["defences", at], () => {
      for (const name of [names].flat().filter((each) => each !== "none")) {
        const defence = findDefence(name, config.defences);
        for (const id of teamModels.map((model) => defenceModelOf(defence, { model, defenceModel })))
          if (id !== undefined) check(id);
      }
    });
  }

  const providers = [...Object.keys(endpoints), ...Object.keys(PROVIDERS)];
  for (const name of Object.keys(experiment.concurrency)) {
    await checking(["concurrency", name], () => {
      if (!providers.includes(name))
        throw new InputError(`there is no provider "${name}".${didYouMean(name, providers)}`);
    });
  }
  return [...models.values()];
}

/** Refuses a mistyped harness, and with `here`, one that is not installed. */
export async function checkHarnesses({ experiment, config, checking }: Design, here: boolean): Promise<void> {
  for (const [at, choice] of (experiment.harnesses ?? []).entries()) {
    const [all, byRole] = split(choice);
    for (const id of [all, ...Object.values(byRole)].filter((name) => name !== BUILT_IN)) {
      await checking(["harnesses", at], async () => {
        const harness = findHarness(id, config.agents);
        if (!here) return;
        await harness.version?.().catch((error: unknown) => {
          throw new InputError(`${id} cannot be used. ${messageOf(error)} To get it: ${harness.install}`);
        });
      });
    }
  }
}
