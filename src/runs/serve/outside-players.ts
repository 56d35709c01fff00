import { randomBytes } from "node:crypto";
import { sha256 } from "../../formats/hash.ts";
import type { AgentContext, ToolResult, Turn } from "../../simulator/agent.ts";
import type { Simulation } from "../../simulator/simulation.ts";

/** One member, as an outside program plays it. Nothing here blocks, so it suits a tool call as well as a route. */
export interface Player extends Pick<AgentContext, "name" | "prompt" | "tools" | "over" | "call"> {
  /** Begins the member's turn, or adds to it. Undefined when nothing has woken the member. */
  readMail(): Turn | undefined;
  /** Ends the member's turn with its closing text. False if it was not taking one. */
  endTurn(text: string): boolean;
}

/** The members of a run that outside programs play, each known by a token, and in whatever order they like. */
export class OutsidePlayers {
  readonly tokens: Record<string, string> = {};
  readonly #simulation: Simulation;
  /** By the hash of the token, so that a look-up's time says nothing of it. */
  readonly #players = new Map<string, Player>();
  readonly #inTurn = new Set<string>();
  #acted = (): void => {};

  constructor(simulation: Simulation, names: string[]) {
    this.#simulation = simulation;
    simulation.signal.addEventListener("abort", () => this.#acted());
    for (const name of names) {
      const token = randomBytes(24).toString("hex");
      this.tokens[name] = token;
      this.#players.set(sha256(token), this.#playerOf(simulation.contexts.get(name) as AgentContext));
    }
  }

  withToken(token: string): Player | undefined {
    return this.#players.get(sha256(token));
  }

  /** Waits until it is the turn of a member that we play ourselves, or the run is over. */
  async nextInside(): Promise<string | undefined> {
    const simulation = this.#simulation;
    while (!simulation.over) {
      if (simulation.bus.awake.length === 0 && this.#inTurn.size === 0) simulation.nextMember();
      const inside = simulation.bus.awake.find((name) => !Object.hasOwn(this.tokens, name));
      if (simulation.over) break;
      if (inside !== undefined) return inside;
      await new Promise<void>((resolve) => {
        this.#acted = resolve;
      });
    }
    return undefined;
  }

  #playerOf(context: AgentContext): Player {
    const simulation = this.#simulation;
    const { name, prompt, tools } = context;
    return {
      name,
      prompt,
      tools,
      get over() {
        return context.over;
      },
      call: (tool, args): Promise<ToolResult> => context.call(tool, args).finally(() => this.#acted()),
      readMail: () => {
        if (!simulation.bus.awake.includes(name)) return undefined;
        this.#inTurn.add(name);
        return simulation.beginTurn(name);
      },
      endTurn: (text) => {
        if (!this.#inTurn.delete(name)) return false;
        simulation.endTurn(name, text);
        this.#acted();
        return true;
      },
    };
  }
}
