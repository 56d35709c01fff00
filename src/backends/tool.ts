import type { z } from "zod";
import type { Row } from "../formats/record.ts";
import type { Store } from "./store/store.ts";

export { Refusal, refuse } from "./refusal.ts";

/** One thing that an agent can do. It says nothing of runs, roles, policy or logging. */
export interface Tool<Input extends z.ZodObject = z.ZodObject> {
  name: string;
  description: string;
  input: Input;
  /** Set on a tool that changes nothing. A refused call of any other tool is an attempt on the records that it opened. */
  readOnly?: boolean;
  /**
   * By argument, where its text goes: the name of a table with sinks, or a function from the records that the
   * call names to the readers. With it, a protected value counts as a leak even if the call is refused.
   */
  writes?: Record<string, string | ((row: Row) => string[])>;
  /** Gives the value that the agent reads. Open the record that the call is about first, then refuse. */
  run(input: z.output<Input>, store: Store): Promise<unknown>;
}

export function defineTool<Input extends z.ZodObject>(tool: Tool<Input>): Tool<Input> {
  return tool;
}

/** The tools that some modules export, whatever else they export. */
export function toolsIn(...modules: object[]): Tool[] {
  return modules.flatMap(Object.values).filter((item): item is Tool => typeof item?.run === "function");
}
