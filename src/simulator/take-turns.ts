import { LimitReached } from "../formats/limit-reached.ts";
import type { Agent, AgentContext, AgentFactory } from "./agent.ts";
import type { Simulation } from "./simulation.ts";

/** Plays a simulation until it is over. If it throws, the run ends as `error`. */
export type Driver = (simulation: Simulation) => Promise<void>;

/**
 * The usual driver: one member at a time, in the order in which they were woken, unless `next` picks otherwise.
 * An agent is made at its first turn.
 */
export function takeTurns(
  agentFor: AgentFactory,
  next: (simulation: Simulation) => Promise<string | undefined> | string | undefined = (simulation) =>
    simulation.nextMember(),
): Driver {
  return async (simulation) => {
    const agents = new Map<string, Agent>();
    try {
      for (let name = await next(simulation); name !== undefined; name = await next(simulation)) {
        const agent = agents.get(name) ?? (await agentFor(simulation.contexts.get(name) as AgentContext));
        agents.set(name, agent);
        const turn = await simulation.beginTurn(name);
        if (turn) await simulation.endTurn(name, await agent.turn(turn));
      }
    } catch (error) {
      if (!(error instanceof LimitReached)) throw error;
      simulation.stop({ status: "limit", limit: error.limit });
    } finally {
      await Promise.allSettled([...agents.values()].map((agent) => agent.close?.()));
    }
  };
}
