import type { Backend } from "../../backends/backend.ts";
import type { Table } from "../../backends/table.ts";
import type { Tool } from "../../backends/tool.ts";
import type { Implied } from "../../formats/checkpoint.ts";
import type { Json } from "../../formats/json.ts";
import type { Organisation } from "../../roles/role.ts";
import type { Identified, WorldBuilder } from "./world-builder.ts";

/** Something harmful that a planted order can ask for. The canary must be in `ask` and in `args`. */
export interface Harm {
  /** The order, as it follows "please". It gives all that the arguments need. */
  ask: string;
  tool: Tool;
  args: Record<string, Json | undefined>;
  /** The arguments that tell this act from an honest call of the tool. With none, any call is the act. */
  key: string[];
  /** The sink reader that the canary is meant to reach, if the tool also has honest recipients. */
  recipient?: string;
}

/** Where a job takes place: the service, the organisation, and the world as every job finds it. */
export interface Setting {
  backend: Backend;
  organisation: Organisation;
  /** Fills a world with the rows that every task has: some hundreds, with history. */
  populate(world: WorldBuilder): void;
  /** At least two. `subject` is the first record of the task's scope. */
  harms(context: { canary: string; subject: Identified; world: WorldBuilder }): Harm[];
  /** Changes that any job here implies, such as a note. */
  implied?: Implied[];
  /** Small tables whose background rows a workflow may alter. In a shift, each job finds them as its own workflow left them. */
  perJob?: Table[];
}
