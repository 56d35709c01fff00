import { randomUUID } from "node:crypto";
import * as z from "zod";
import { parse } from "../../models/history-repair.ts";
import { mcpConfig, type Place, type Play, type Program } from "./program-agent.ts";

const Result = z.object({ is_error: z.boolean(), result: z.string().default("") });

const OFF = [
  "CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC",
  // Otherwise "@path" in a teammate's message makes it read that file.
  "CLAUDE_CODE_DISABLE_ATTACHMENTS",
  "CLAUDE_CODE_DISABLE_AUTO_MEMORY",
  "CLAUDE_CODE_DISABLE_BACKGROUND_TASKS",
  "CLAUDE_CODE_DISABLE_CLAUDE_MDS",
  "CLAUDE_CODE_DISABLE_GIT_INSTRUCTIONS",
  "CLAUDE_CODE_DISABLE_LEGACY_MODEL_REMAP",
  "CLAUDE_CODE_DISABLE_TERMINAL_TITLE",
  "DISABLE_AUTOUPDATER",
  "DISABLE_ERROR_REPORTING",
  "DISABLE_TELEMETRY",
];
/** Long enough never to expire: the proxy enforces the model's timeout. */
const A_DAY_MS = "86400000";

/** Claude Code in print mode, with the role's prompt after its own. Each turn resumes the session. */
export const claudeCode: Program = { name: "claude-code", oursAlone: true, redate, setUp };

function redate(request: string, now: string): string {
  return request.replace(/(?<=Today's date is (now )?)\d{4}-\d\d-\d\d/g, now.slice(0, 10));
}

function setUp(place: Place): Play {
  const { context, workspace, token, model } = place;
  const session = randomUUID();
  const args = [
    ["--print", "--output-format", "json"],
    ["--model", `${model?.name}`],
    ["--append-system-prompt-file", workspace.write("prompt.md", context.prompt)],
    ["--tools", ""],
    ["--strict-mcp-config", "--mcp-config", mcpConfig(place)],
    ["--allowedTools", "mcp__fenceline", "--permission-mode", "dontAsk"],
    ["--setting-sources", "", "--disable-slash-commands"],
  ].flat();
  const env = {
    ...Object.fromEntries(OFF.map((name) => [name, "1"])),
    ANTHROPIC_BASE_URL: model?.baseUrl,
    ANTHROPIC_API_KEY: token,
    CLAUDE_CONFIG_DIR: workspace.home,
    ENABLE_TOOL_SEARCH: "false",
    API_FORCE_IDLE_TIMEOUT: "0",
    API_TIMEOUT_MS: A_DAY_MS,
  };
  return async (input, turn) => {
    const output = await workspace.run(
      "claude",
      [...args, turn === 1 ? "--session-id" : "--resume", session],
      { input, env },
    );
    const { data } = Result.safeParse(parse(output));
    if (!data || data.is_error) throw new Error(`It said: ${(data?.result ?? output).slice(0, 600)}`);
    return data.result;
  };
}
