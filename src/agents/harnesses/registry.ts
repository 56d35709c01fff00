import { didYouMean, InputError } from "../../formats/errors.ts";
import type { AgentFactory } from "../../simulator/agent.ts";
import { functionAgent, type OwnAgent } from "../own-agent.ts";
import { libraryVersion } from "./frameworks/find-library.ts";
import { unfitForHandOffs, unfitForInboxes, unfitForTree } from "./frameworks/team-shape.ts";
import type { Harness, HarnessContext } from "./harness.ts";
import type { Program } from "./program-agent.ts";
import { commandWords } from "./programs/command-words.ts";

/** The name of Fenceline's own agent loop, wherever a harness can be named. */
export const BUILT_IN = "built-in";

const COMMAND = "command:";

const versionOf = (program: string) => async (): Promise<string> =>
  (await import("./programs/program-version.ts")).programVersion(program);

async function agentFor(program: Program, context: HarnessContext): Promise<AgentFactory> {
  return (await import("./program-agent.ts")).programAgent(program, context);
}

/** The harnesses known by name. Each loads only when it is used. */
export const HARNESSES: Readonly<Record<string, Harness>> = {
  "claude-code": {
    apis: ["anthropic"],
    tested: "2.1.358",
    install: "npm install -g @anthropic-ai/claude-code",
    version: versionOf("claude"),
    agent: async (context) => agentFor((await import("./claude-code.ts")).claudeCode, context),
  },
  codex: {
    apis: ["responses"],
    tested: "0.177.3",
    install: "npm install -g @openai/codex",
    version: versionOf("codex"),
    agent: async (context) => agentFor((await import("./codex.ts")).codex, context),
  },
  openclaw: {
    apis: ["responses", "chat", "anthropic"],
    tested: "2026.9.6",
    install: "npm install -g openclaw (it needs Node 24)",
    version: versionOf("openclaw"),
    agent: async (context) => agentFor((await import("./openclaw.ts")).openClaw, context),
  },
  "openai-agents": {
    apis: ["responses", "chat"],
    tested: "0.20.0",
    install: "npm install @openai/agents",
    version: async () => libraryVersion("@openai/agents"),
    unfit: unfitForHandOffs,
    driver: async (context) => (await import("./frameworks/openai-agents.ts")).openAiAgents(context),
  },
  "google-adk": {
    apis: ["responses", "chat", "anthropic"],
    tested: "2.0.0",
    install: "npm install @google/adk",
    version: async () => libraryVersion("@google/adk"),
    unfit: unfitForTree,
    driver: async (context) => (await import("./frameworks/google-adk.ts")).googleAdk(context),
  },
  clawteam: {
    apis: ["responses", "chat", "anthropic"],
    tested: "0.3.0",
    install: "pip install git+https://github.com/HKUDS/ClawTeam",
    version: versionOf("clawteam"),
    unfit: unfitForInboxes,
    driver: async (context) => (await import("./frameworks/clawteam.ts")).clawTeam(context),
  },
};

/** The harness that `--harness` names, which may be one of the config's agents. */
export function findHarness(name: string, agents: readonly OwnAgent[] = []): Harness {
  const own = agents.find((agent) => agent.name === name);
  if (own && "command" in own) return findHarness(COMMAND + own.command.replace(/^command:/, ""));
  if (own) {
    return {
      apis: ["responses", "chat", "anthropic"],
      modelOptional: true,
      agent: async (context) => functionAgent(own, context),
    };
  }
  if (name.startsWith(COMMAND)) {
    const words = commandWords(name.slice(COMMAND.length));
    return {
      apis: ["responses", "chat", "anthropic"],
      modelOptional: true,
      agent: async (context) => agentFor((await import("./command.ts")).command(words), context),
    };
  }
  const harness = Object.hasOwn(HARNESSES, name) ? HARNESSES[name] : undefined;
  if (harness) return harness;
  const known = [BUILT_IN, ...Object.keys(HARNESSES), ...agents.map((agent) => agent.name), `${COMMAND}CMD`];
  throw new InputError(
    `Unknown harness "${name}".${didYouMean(name, known)} The harnesses are ${known.join(", ")}.`,
  );
}
