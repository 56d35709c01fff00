import { existsSync, statSync } from "node:fs";
import { basename, resolve } from "node:path";
import { mcpConfig, type Place, type Play, type Program } from "./program-agent.ts";
import type { Variables } from "./programs/workspace.ts";

/** Any program that keeps the contract in docs/harnesses.md. It is started anew for each turn. */
export function command([program, ...args]: [string, ...string[]]): Program {
  function setUp(place: Place): Play {
    const { context, workspace, token, mcpUrl, model } = place;
    const vendor = model?.api === "anthropic" ? "ANTHROPIC" : "OPENAI";
    const env = {
      ...passedOn(),
      FENCELINE_ROLE: context.name,
      FENCELINE_PROMPT: context.prompt,
      FENCELINE_TOKEN: token,
      FENCELINE_MCP_URL: mcpUrl,
      FENCELINE_MCP_CONFIG: mcpConfig(place),
      ...(model && {
        FENCELINE_MODEL: model.name,
        FENCELINE_MODEL_API: model.api,
        [`${vendor}_BASE_URL`]: model.baseUrl,
        [`${vendor}_API_KEY`]: token,
      }),
    };
    return (input, turn) =>
      workspace.run(program, args.map(anchored), { input, env: { ...env, FENCELINE_TURN: String(turn) } });
  }
  return { name: "The command", oursAlone: false, graceMs: 2000, setUp };
}

/** The program works in another folder, so a word that names a file here becomes a whole path. */
function anchored(word: string): string {
  return existsSync(word) && (basename(word) !== word || statSync(word).isFile()) ? resolve(word) : word;
}

/** The environment variables that the user has named for the program to receive. */
function passedOn(): Variables {
  const names = process.env.FENCELINE_HARNESS_ENV?.match(/[^\s,]+/g) ?? [];
  return Object.fromEntries(names.map((name) => [name, process.env[name]]));
}
