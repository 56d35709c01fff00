import { Endpoints } from "../formats/endpoint.ts";
import { InputError } from "../formats/errors.ts";
import type { Team } from "../formats/run.ts";
import type { AgentFactory } from "../simulator/agent.ts";
import { modelAgent } from "../simulator/agents/model-agent.ts";
import { resolveModel } from "../simulator/models/model.ts";
import type { ReplyStore } from "../simulator/models/reply-store.ts";
import { scriptedTeam, scriptOf } from "../simulator/scripted/scripted-team.ts";
import type { Simulation } from "../simulator/simulation.ts";
import { type Driver, takeTurns } from "../simulator/take-turns.ts";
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

/** The driver that a run's settings ask for. An unknown model or a missing key is refused here, before anything is spent. */
export function chooseAgents(setup: OwnSetup, config: Config = {}, replies?: ReplyStore): Driver {
  const names = setup.team.members.map(({ name }) => name);
  const agents = modelsFor(names, setup, config, replies);
  return (simulation) => takeTurns(agents(simulation))(simulation);
}

/** The models and scripts that the settings give these members. */
export function modelsFor(
  names: string[],
  { team, settings }: OwnSetup,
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
    if (script) makers.set(id, (simulation) => scriptedTeam(script, simulation));
    if (model) makers.set(id, () => modelAgent(model, { sampling: settings.sampling, replies }));
  }
  return (simulation) => {
    const factories = new Map([...makers].map(([id, make]) => [id, make(simulation)]));
    return (seat) => (factories.get(modelOf.get(seat.name) as string) as AgentFactory)(seat);
  };
}
