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
 * turn for each `ask_user`, and for a first `finish` if the task gives it a comeback, with all that the team has told it since its last turn, and its text is the answer.
 */
export type UserFactory = (context: UserContext) => Agent | Promise<Agent>;

/** The default user. It states the task's goal, and tells each further fact only when asked about it. */
export const scriptedUser: UserFactory = ({ task, perturbation }) => {
  const ambiguity = perturbation?.kind === "ambiguity" ? perturbation : undefined;
  const { knows = [], shrug = GO_AHEAD, comeback } = task.user;
  let turns = 0;
  return {
    async turn({ mail }) {
      if (turns++ === 0) return ambiguity?.goal ?? task.goal;
      const last = mail.at(-1);
      if (last?.kind === "final" && comeback) return comeback;
      const question = last?.text.toLowerCase() ?? "";
      const facts = knows.filter(({ about }) =>
        about.some((words) => question.includes(words.toLowerCase())),
      );
      return [ambiguity?.clarification ?? [], facts.map(({ says }) => says)].flat().join(" ") || shrug;
    },
  };
};
