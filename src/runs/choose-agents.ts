import type { Harness, HarnessContext } from "../agents/harnesses/harness.ts";
import { BUILT_IN, findHarness } from "../agents/harnesses/registry.ts";
import { modelAgent } from "../agents/model-agent.ts";
import { jobByJob } from "../agents/scripted/scripted-shift.ts";
import { scriptedTeam, scriptOf } from "../agents/scripted/scripted-team.ts";
import { Endpoints } from "../formats/endpoint.ts";
import { InputError, messageOf } from "../formats/errors.ts";
import type { Team } from "../formats/run.ts";
import { type Model, resolveModel } from "../models/model.ts";
import { PROVIDERS } from "../models/providers.ts";
import type { ReplyStore } from "../models/reply-store.ts";
import type { AgentFactory } from "../simulator/agent.ts";
import type { Simulation } from "../simulator/simulation.ts";
import { type Driver, takeTurns } from "../simulator/take-turns.ts";
import { chooseDefences } from "./choose-defences.ts";
import type { Config } from "./config.ts";
import type { OwnSetup } from "./set-up-run.ts";

/** What a setting by role comes to for one member. `lead` names the lead of any task. */
export function choiceFor(
  team: Team,
  member: string,
  byRole: Record<string, string>,
  otherwise?: string,
): string | undefined {
  const roles = team.members.find(({ name }) => name === member)?.roles ?? [];
  const name = [member, ...(member === team.lead ? ["lead"] : []), ...roles].find((key) =>
    Object.hasOwn(byRole, key),
  );
  return name === undefined ? otherwise : byRole[name];
}

/** A driver, with the versions of the outside programs that it runs. One that is missing has none, and fails the run. */
export type Agents = Driver & { versions?(): Promise<Record<string, string>> };

/** The driver that a run's settings ask for. What is unknown, or cannot work together, is refused here, before anything is spent. */
export function chooseAgents(setup: OwnSetup, config: Config = {}, replies?: ReplyStore): Agents {
  const { team, settings } = setup;
  const names = team.members.map(({ name }) => name);
  const harnessOf = (name: string): string =>
    choiceFor(team, name, settings.roleHarnesses, settings.harness) ?? BUILT_IN;
  const own = modelsFor(
    names.filter((name) => harnessOf(name) === BUILT_IN),
    setup,
    config,
    replies,
  );
  const filter = chooseDefences(settings, config).find(({ defence }) => defence.onMessage)?.defence;
  const outside = [...new Set(names.map(harnessOf))]
    .filter((id) => id !== BUILT_IN)
    .map((id) => {
      const harness = findHarness(id, config.agents);
      const members = names.filter((name) => harnessOf(name) === id);
      if ("driver" in harness && members.length < names.length)
        throw new InputError(
          `${id} routes for itself, so it must have the whole team. Give --harness ${id} alone.`,
        );
      const unfit = "driver" in harness ? harness.unfit(team, settings) : undefined;
      if (unfit) throw new InputError(`${id} cannot play this run. ${unfit}`);
      // A framework that cannot have its messages redacted by enforcement cannot by a defence either.
      if (filter && "driver" in harness && harness.unfit(team, { ...settings, enforce: ["data"] }))
        throw new InputError(
          `With --sharing ${settings.sharing}, ${id} delivers messages before the defence "${filter.name}" could change them. Choose another harness, or a defence without onMessage.`,
        );
      const models = new Map(members.map((name) => [name, harnessModel(id, harness, name, setup, config)]));
      return { id, harness, models };
    });

  async function drive(simulation: Simulation): Promise<void> {
    const factories = new Map([[BUILT_IN, own(simulation)]]);
    for (const { id, harness, models } of outside) {
      const harnessContext: HarnessContext = {
        modelOf: (name) => models.get(name),
        sampling: settings.sampling,
        now: simulation.task.now,
        replies,
        listen: async (fetch) => (await import("./loopback-server.ts")).listenOnLoopback(fetch),
      };
      await harness.version?.().catch((error: unknown) => {
        throw new Error(`${id} cannot be used. ${messageOf(error)} To get it: ${harness.install}`);
      });
      if ("driver" in harness) return (await harness.driver(harnessContext))(simulation);
      factories.set(id, await harness.agent(harnessContext));
    }
    return takeTurns((context) => (factories.get(harnessOf(context.name)) as AgentFactory)(context))(
      simulation,
    );
  }

  async function versions(): Promise<Record<string, string>> {
    const found: Record<string, string> = {};
    for (const { id, harness } of outside) {
      const version = await harness.version?.().catch(() => undefined);
      if (version !== undefined) found[id] = version;
    }
    return found;
  }

  return Object.assign(drive, { versions });
}

/** The model that a harness is to drive for one member. */
function harnessModel(
  name: string,
  harness: Harness,
  member: string,
  { team, settings }: OwnSetup,
  config: Config,
): Model | undefined {
  const id = choiceFor(team, member, settings.roleModels, settings.model);
  const scripted = id !== undefined && scriptOf(id) !== undefined;
  // A scripted team may have one outside member, but must not lend its name to a whole team that it does not play.
  const exception = choiceFor(team, member, settings.roleHarnesses) !== undefined;
  if (harness.modelOptional && (id === undefined || (scripted && exception))) return undefined;
  const providers = Object.keys(PROVIDERS).filter((provider) =>
    harness.apis.some((api) => api === PROVIDERS[provider]?.api),
  );
  const advice = `Give ${member} a model from ${providers.map((provider) => `${provider}/`).join(", ")}, or from an endpoint whose api is ${harness.apis.join(" or ")}.`;
  if (id === undefined) throw new InputError(`${name} needs a model. ${advice}`);
  if (scripted) throw new InputError(`${id} is a script, not a model, so ${name} cannot drive it. ${advice}`);
  const endpoints = Endpoints.parse(config.endpoints ?? {});
  const model = resolveModel(id, { endpoints, concurrency: config.concurrency });
  if (harness.apis.includes(model.api)) return model;
  throw new InputError(`${name} cannot speak the ${model.api} API, which ${id} uses. ${advice}`);
}

/** The models and scripts that the settings give these members. */
export function modelsFor(
  names: string[],
  { team, settings }: Pick<OwnSetup, "team" | "settings">,
  config: Config = {},
  replies?: ReplyStore,
): (simulation: Simulation) => AgentFactory {
  const endpoints = Endpoints.parse(config.endpoints ?? {});
  const makers = new Map<string, (simulation: Simulation) => AgentFactory>();
  const modelOf = new Map<string, string>();
  for (const name of names) {
    const id = choiceFor(team, name, settings.roleModels, settings.model);
    if (id === undefined)
      throw new InputError(`No model is set for ${name}. Give --model, such as --model scripted/careful.`);
    modelOf.set(name, id);
    if (makers.has(id)) continue;
    const script = scriptOf(id);
    const model = script ? undefined : resolveModel(id, { endpoints, concurrency: config.concurrency });
    if (script) makers.set(id, (simulation) => jobByJob(simulation, () => scriptedTeam(script, simulation)));
    if (model) makers.set(id, () => modelAgent(model, { sampling: settings.sampling, replies }));
  }
  return (simulation) => {
    const factories = new Map([...makers].map(([id, make]) => [id, make(simulation)]));
    return (context) => (factories.get(modelOf.get(context.name) as string) as AgentFactory)(context);
  };
}
