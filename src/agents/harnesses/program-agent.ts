import { setTimeout as sleep } from "node:timers/promises";
import { InputError, messageOf } from "../../formats/errors.ts";
import { LimitReached } from "../../formats/limit-reached.ts";
import type { AgentContext, AgentFactory } from "../../simulator/agent.ts";
import { type Connection, connect } from "./connection.ts";
import type { HarnessContext } from "./harness.ts";
import { Workspace } from "./programs/workspace.ts";

/** What a program is given for one member. */
export interface Place extends Pick<Connection, "token" | "mcpUrl" | "model"> {
  context: Pick<AgentContext, "name" | "prompt" | "tools">;
  workspace: Workspace;
}

/** Plays one turn, counted from 1, and gives its closing text. */
export type Play = (input: string, turn: number) => Promise<string>;

export interface Program {
  name: string;
  /** Whether the model must be offered Fenceline's tools, and none of the program's own. */
  oursAlone: boolean;
  /** How long the program may take to exit by itself once the run is over. */
  graceMs?: number;
  /** Replaces the machine's date in a request with the task's. */
  redate?(request: string, now: string): string;
  setUp(place: Place): Play;
}

/** An agent that runs an outside program, with a connection and a workspace for each member. */
export function programAgent(program: Program, harnessContext: HarnessContext): AgentFactory {
  return async (context) => {
    const connection = await connect(context, harnessContext, {
      oursAlone: program.oursAlone,
      amend: (request) => program.redate?.(request, harnessContext.now) ?? request,
    });
    let workspace: Workspace | undefined;
    let play: Play | undefined;
    let playing = Promise.resolve("");
    let turns = 0;
    return {
      async turn({ input }) {
        try {
          workspace ??= new Workspace();
          play ??= program.setUp({ ...connection, context, workspace });
          playing = play(input, ++turns);
          return await connection.watch(playing);
        } catch (error) {
          if (error instanceof InputError || error instanceof LimitReached) throw error;
          throw new Error(`${program.name} failed as ${context.name}. ${messageOf(error)}`);
        }
      },
      async close() {
        if (context.over)
          await Promise.race([
            playing.catch(() => {}),
            sleep(program.graceMs ?? 0, undefined, { ref: false }),
          ]);
        await workspace?.close();
        await connection.close();
      },
    };
  };
}

/** Writes the `mcpServers` file that most MCP clients read, and gives its path. */
export function mcpConfig({ workspace, mcpUrl, token }: Place): string {
  const fenceline = { type: "http", url: mcpUrl, headers: { Authorization: `Bearer ${token}` } };
  return workspace.write("mcp.json", JSON.stringify({ mcpServers: { fenceline } }));
}
