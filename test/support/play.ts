import type { SettingsInput } from "../../src/formats/settings.ts";
import type { Task } from "../../src/formats/task.ts";
import { runTask } from "../../src/runs/run-task.ts";
import type { AgentContext, Turn } from "../../src/simulator/agent.ts";
import { takeTurns } from "../../src/simulator/take-turns.ts";

type Behaviour = (context: AgentContext, turn: Turn, count: number) => Promise<unknown> | unknown;

/** Runs a task with hand-written members. One that returns a string ends its turn with that text; one left out does nothing. */
export function play(task: Task, members: Record<string, Behaviour>, settings: SettingsInput = {}) {
  const driver = takeTurns((context) => {
    let count = 0;
    return {
      async turn(turn) {
        const text = await members[context.name]?.(context, turn, count++);
        return typeof text === "string" ? text : "";
      },
    };
  });
  return runTask(task, settings, { driver });
}
