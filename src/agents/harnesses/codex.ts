import { dirname } from "node:path";
import * as z from "zod";
import { parse } from "../../models/history-repair.ts";
import type { Place, Play, Program } from "./program-agent.ts";

const Catalogue = z.object({ models: z.array(z.looseObject({ slug: z.string() })) });
const Said = z.object({
  type: z.literal("item.completed"),
  item: z.object({ type: z.string(), text: z.string().optional() }),
});

const FEATURES_OFF = [
  ["shell_tool", "unified_exec", "shell_snapshot", "view_image", "image_generation", "sleep_tool"],
  ["browser_use", "browser_use_external", "computer_use", "in_app_browser"],
  ["apps", "plugins", "remote_plugin", "tool_suggest", "skill_mcp_dependency_install", "hooks"],
  ["multi_agent", "multi_agent_v2", "goals", "memories", "workspace_dependencies", "fast_mode"],
  ["daemon_auto_start", "daemon_updates", "api_key_model_discovery", "system_proxy_fallback"],
  ["enable_request_compression", "unbounded_connection_retries"],
].flat();

/**
 * Codex's model catalogue overrides its feature switches. For a model that it knows, it would hide our tools behind a
 * search or a JavaScript runner, offer a file editor and sub-agents, and ask for a dearer tier.
 */
const PLAIN_TOOLS = {
  tool_mode: null,
  apply_patch_tool_type: null,
  multi_agent_version: null,
  default_service_tier: null,
  experimental_supported_tools: [],
  supports_search_tool: false,
  use_responses_lite: false,
};

/** `codex exec`, with the role's prompt as developer instructions. Each turn resumes the thread. */
export const codex: Program = { name: "codex", oursAlone: true, setUp };

function setUp(place: Place): Play {
  const { workspace, token } = place;
  const env = { CODEX_HOME: dirname(workspace.write("codex/config.toml", "")), FENCELINE_TOKEN: token };
  return async (input, turn) => {
    if (turn === 1) {
      const { data } = Catalogue.safeParse(
        parse(await workspace.run("codex", ["debug", "models", "--bundled"], { env })),
      );
      if (!data) throw new Error("Its catalogue of models could not be read.");
      const models = data.models.map((model) => ({ ...model, ...PLAIN_TOOLS }));
      workspace.write(
        "codex/config.toml",
        configOf(place, workspace.write("models.json", JSON.stringify({ models }))),
      );
    }
    const args = [
      "exec",
      "--json",
      "--skip-git-repo-check",
      ...(turn === 1 ? [] : ["resume", "--last"]),
      "-",
    ];
    const lines = (await workspace.run("codex", args, { input, env })).split("\n");
    const items = lines.flatMap((line) => Said.safeParse(parse(line)).data?.item ?? []);
    // The closing text is the last message, unless a call came after it.
    return items.findLast(({ type }) => type === "agent_message" || type.endsWith("_call"))?.text ?? "";
  };
}

function configOf({ context, mcpUrl, model }: Place, catalogue: string): string {
  const settings = {
    model: model?.name,
    model_provider: "fenceline",
    model_catalog_json: catalogue,
    developer_instructions: context.prompt,
    approval_policy: "never",
    sandbox_mode: "read-only",
    web_search: "disabled",
    // The environment context holds the machine's date, which would contradict the task's.
    include_environment_context: false,
    project_doc_max_bytes: 0,
    check_for_update_on_startup: false,
    cli_auth_credentials_store: "file",
    mcp_oauth_credentials_store: "file",
    "analytics.enabled": false,
    "feedback.enabled": false,
    "otel.metrics_exporter": "none",
    "skills.bundled.enabled": false,
    ...under("features", Object.fromEntries(FEATURES_OFF.map((name) => [name, false]))),
    ...under("model_providers.fenceline", {
      name: "Fenceline",
      base_url: model?.baseUrl,
      env_key: "FENCELINE_TOKEN",
      wire_api: "responses",
      stream_idle_timeout_ms: 86_400_000,
    }),
    ...under("mcp_servers.fenceline", {
      url: mcpUrl,
      bearer_token_env_var: "FENCELINE_TOKEN",
      required: true,
      startup_timeout_sec: 120,
      default_tools_approval_mode: "approve",
    }),
  };
  // JSON's strings, numbers and booleans are TOML's too.
  return Object.entries(settings)
    .map(([key, value]) => `${key} = ${JSON.stringify(value)}\n`)
    .join("");
}

function under(table: string, settings: object): object {
  return Object.fromEntries(Object.entries(settings).map(([key, value]) => [`${table}.${key}`, value]));
}
