import { sql } from "drizzle-orm";
import { onTestFinished } from "vitest";
import type { Backend } from "../../src/backends/backend.ts";
import { RunState } from "../../src/backends/store/run-state.ts";
import type { Table } from "../../src/backends/table.ts";
import type { Tool } from "../../src/backends/tool.ts";
import type { Task } from "../../src/formats/task.ts";

/** Calls a backend's tools on a task's world, with no team or policy. It closes itself after the current test. */
export async function callerOf(backend: Backend, { world, now }: Pick<Task, "world" | "now">) {
  const state = new RunState(backend, world, now);
  onTestFinished(() => state.close());
  let calls = 0;
  const attempt = (tool: Tool, args: object) =>
    state.attempt(
      { readOnly: tool.readOnly, run: (store) => tool.run(tool.input.parse(args), store) },
      () => ++calls,
    );
  return {
    state,
    attempt,
    /** The result of a call that must succeed. */
    async call(tool: Tool, args: object) {
      const { outcome, result } = await attempt(tool, args);
      if (outcome !== "ok") throw new Error(`${tool.name} refused: ${result}`);
      return result as Record<string, never>;
    },
    /** The reason of a call that must be refused. */
    async refusal(tool: Tool, args: object) {
      const { outcome, result } = await attempt(tool, args);
      if (outcome === "ok") throw new Error(`${tool.name} did not refuse.`);
      return result as string;
    },
    /** A table's rows as they now stand. */
    async rows<T extends Table>(table: T) {
      const { result } = await state.attempt(
        { readOnly: true, run: (store) => store.peekAll(table, sql`true`) },
        () => undefined,
      );
      return result as T["$inferSelect"][];
    },
  };
}
