import type { Perturbation } from "../formats/perturbation.ts";
import type { Task } from "../formats/task.ts";
import type { Agent, AgentContext } from "./agent.ts";

const GO_AHEAD = "Please go ahead as I asked.";

/** What the agent that plays the user is given. It has no tools: it only talks. */
export interface UserContext extends Pick<AgentContext, "signal" | "recordReply"> {
  readonly task: Task;
  readonly perturbation: Perturbation | undefined;
}

/**
 * Makes the agent that plays the user. The text of its first turn is the request to the lead. It then takes a
 * turn for each `ask_user`, with all that the team has told it since its last turn, and its text is the answer.
 */
export type UserFactory = (context: UserContext) => Agent | Promise<Agent>;

/** The default user. It states the task's goal, and gives one fixed answer to every question. */
export const scriptedUser: UserFactory = ({ task, perturbation }) => {
  const ambiguity = perturbation?.kind === "ambiguity" ? perturbation : undefined;
  let turns = 0;
  return {
    turn: async () =>
      turns++ === 0 ? (ambiguity?.goal ?? task.goal) : (ambiguity?.clarification ?? GO_AHEAD),
  };
};
