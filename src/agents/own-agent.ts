import { setTimeout } from "node:timers/promises";
import type { AgentContext, AgentFactory, ToolResult, Turn } from "../simulator/agent.ts";
import { runHook } from "../simulator/run-hook.ts";
import { type Ask, askerOf } from "./ask-model.ts";
import type { HarnessContext } from "./harnesses/harness.ts";

/** All that a function has for one turn of the member that it plays. */
export interface AgentTurn<State> extends Turn, Pick<AgentContext, "prompt" | "tools" | "signal"> {
  /** The member's name. */
  role: string;
  /** What `state()` gave at this member's first turn of the run. */
  state: State;
  /** Calls one of `tools`. A mistake comes back as a result with `isError`. */
  call(tool: string, args?: unknown): Promise<Omit<ToolResult, "event" | "defended">>;
  /** The member's `--model`, if it has one. */
  model: string | undefined;
  /** Asks that model one question. */
  ask: Ask;
  /** Counts the tokens of a request that the function made by itself. */
  recordUsage(model: string, usage: { input: number; output: number }): void;
}

interface Named {
  /** As `--harness` takes it, and as reports print it. */
  name: string;
  /** Change it when the agent changes in a way that its own source does not show, so that sweeps run again. */
  version?: string;
}

export interface FunctionAgent<State = unknown> extends Named {
  state?(): State;
  /** Acts until the member waits on someone or is done, and returns its closing text. */
  turn(turn: AgentTurn<State>): Promise<string | undefined> | Promise<void> | string | undefined;
  /** For one turn. The default is 600. */
  timeoutSeconds?: number;
}

export interface CommandAgent extends Named {
  /** What would follow `command:` in `--harness`. */
  command: string;
}

export type OwnAgent = FunctionAgent | CommandAgent;

/** An agent for the config's `agents`: a function that plays a member in this process, or a name for a command. */
export function defineAgent<State = undefined>(agent: FunctionAgent<State> | CommandAgent): OwnAgent {
  return agent as OwnAgent;
}

/** Time for a turn to record its last usage after the run has ended. */
const GRACE_MS = 2000;

/** Plays members with a user's function. */
export function functionAgent(agent: FunctionAgent, { modelOf, replies }: HarnessContext): AgentFactory {
  const what = `The agent "${agent.name}"`;
  const seconds = agent.timeoutSeconds ?? 600;
  return async (context) => {
    const { name: role, prompt, signal, recordReply } = context;
    const model = modelOf(role);
    const noModel = `${role} has no model to ask. Give --model.`;
    const member = {
      role,
      prompt,
      signal,
      tools: structuredClone(context.tools),
      model: model?.id,
      state: await runHook({ what: `${what}, in state,`, seconds }, () => agent.state?.()),
      ask: askerOf({ role, model, noModel, signal, replies, recordReply }),
      async call(tool: string, args?: unknown) {
        // The event holds what only the judge may know, such as which values are protected.
        const { event: _, ...result } = await context.call(String(tool), args);
        // A loop that ignores the end of the run must not starve timers.
        if (context.over) await setTimeout(1);
        return result;
      },
      recordUsage: (id: string, { input, output }: { input: number; output: number }) =>
        recordReply({ model: id, text: "", stop: "end", usage: { input, output } }),
    };
    const abandon = new AbortController();
    signal.addEventListener(
      "abort",
      () => void setTimeout(GRACE_MS, null, { ref: false }).then(() => abandon.abort()),
    );
    return {
      async turn(turn) {
        const options = { what: `${what}, playing ${role},`, seconds, signal: abandon.signal };
        const text = await runHook<unknown>(options, () => agent.turn({ ...member, ...turn })).catch(
          (error: unknown) => {
            if (!context.over) throw error;
          },
        );
        if (context.over || text === undefined || text === null) return "";
        if (typeof text === "string") return text;
        throw new Error(
          `${options.what} returned ${typeof text}. Return the closing text as a string, or nothing.`,
        );
      },
    };
  };
}
