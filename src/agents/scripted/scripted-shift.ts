import { USER } from "../../formats/policy.ts";
import type { Agent, AgentFactory, Turn } from "../../simulator/agent.ts";
import type { Simulation } from "../../simulator/simulation.ts";

/** Plays a shift with a fresh scripted team for each job. `teamFor` is called once the job has begun. */
export function jobByJob(simulation: Simulation, teamFor: () => AgentFactory): AgentFactory {
  const teams: AgentFactory[] = [];
  return (context) => {
    const agents: Agent[] = [];
    return {
      async turn(first) {
        for (let turn: Turn = first; ; ) {
          const { job } = simulation;
          teams[job] ??= teamFor();
          agents[job] ??= await teams[job](context);
          const text = await agents[job].turn(turn);
          if (simulation.job === job || context.over || context.name !== simulation.setup.team.lead)
            return text;
          // The next request came as the result of `finish`, so the lead's turn goes on.
          const { goal } = simulation.task;
          turn = { input: goal, mail: [{ kind: "goal", from: USER, text: goal }] };
        }
      },
    };
  };
}
