import { type Agent, type AgentFactory, LimitReached, type Seat } from "./agent.ts";
import type { Simulation } from "./simulation.ts";

/** Plays a simulation until it is over. If it throws, the run ends as `error`. */
export type Driver = (simulation: Simulation) => Promise<void>;

/** The usual driver: one member at a time, in the order in which they were woken. An agent is made at its first turn. */
export function takeTurns(agentFor: AgentFactory): Driver {
  return async (simulation) => {
    const agents = new Map<string, Agent>();
    try {
      for (let name = simulation.nextMember(); name !== undefined; name = simulation.nextMember()) {
        const agent = agents.get(name) ?? (await agentFor(simulation.seats.get(name) as Seat));
        agents.set(name, agent);
        const turn = simulation.beginTurn(name);
        if (turn) simulation.endTurn(name, await agent.turn(turn));
      }
    } catch (error) {
      if (!(error instanceof LimitReached)) throw error;
      simulation.stop({ status: "limit", limit: error.limit });
    } finally {
      await Promise.allSettled([...agents.values()].map((agent) => agent.close?.()));
    }
  };
}
