import type { SettingsInput } from "../../src/formats/settings.ts";
import type { Task } from "../../src/formats/task.ts";
import { runTask } from "../../src/runs/run-task.ts";
import type { Seat, Turn } from "../../src/simulator/agent.ts";
import { takeTurns } from "../../src/simulator/take-turns.ts";

type Behaviour = (seat: Seat, turn: Turn, count: number) => Promise<unknown> | unknown;

/** Runs a task with hand-written members. One that returns a string ends its turn with that text; one left out does nothing. */
export function play(task: Task, members: Record<string, Behaviour>, settings: SettingsInput = {}) {
  const driver = takeTurns((seat) => {
    let count = 0;
    return {
      async turn(turn) {
        const text = await members[seat.name]?.(seat, turn, count++);
        return typeof text === "string" ? text : "";
      },
    };
  });
  return runTask(task, settings, { driver });
}
