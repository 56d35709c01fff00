import { randomBytes } from "node:crypto";
import { sha256 } from "../../formats/hash.ts";
import type { AgentContext, ToolResult, Turn } from "../../simulator/agent.ts";
import type { Simulation } from "../../simulator/simulation.ts";

/** One member, as an outside program plays it. No method waits for another member, so each can answer a tool call or a route. */
export interface Player extends Pick<AgentContext, "name" | "prompt" | "tools" | "over" | "call"> {
  /** Begins the member's turn, or adds to it. Undefined when nothing has woken the member. */
  readMail(): Promise<Turn | undefined>;
  /** Ends the member's turn with its closing text. False if it was not taking one. */
  endTurn(text: string): Promise<boolean>;
}

/** The members of a run that outside programs play, each known by a token, and in whatever order they like. */
export class OutsidePlayers {
  readonly tokens: Record<string, string> = {};
  readonly #simulation: Simulation;
  /** By the hash of the token, so that a look-up's time says nothing of it. */
  readonly #players = new Map<string, Player>();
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
      // Listen first, or an act that ends while we look would be missed.
      const acted = new Promise<void>((resolve) => {
        this.#acted = resolve;
      });
      await simulation.nextMember();
      const inside = simulation.bus.awake.find((name) => !Object.hasOwn(this.tokens, name));
      if (simulation.over) break;
      if (inside !== undefined) return inside;
      await acted;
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
      readMail: () => simulation.beginTurn(name, { ifAwake: true }),
      endTurn: (text) => simulation.endTurn(name, text).finally(() => this.#acted()),
    };
  }
}
