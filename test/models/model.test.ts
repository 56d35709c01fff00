import { inspect } from "node:util";
import { afterEach, expect, it, vi } from "vitest";
import { Endpoint } from "../../src/formats/endpoint.ts";
import { InputError } from "../../src/formats/errors.ts";
import { resolveModel } from "../../src/models/model.ts";
import { PROVIDERS } from "../../src/models/providers.ts";
import { inOrder } from "../support/providers/script.ts";
import { APIS } from "../support/providers/server.ts";
import { serving } from "../support/providers/serving.ts";
import { loneAgent } from "./lone-context.ts";

afterEach(() => vi.unstubAllEnvs());

it.each<[string, Record<string, string>, string]>([
  ["gpt-5.4", {}, "PROVIDER/NAME"],
  ["openai/", {}, "PROVIDER/NAME"],
  ["antropic/x", {}, 'Did you mean "anthropic"?'],
  ["constructor/x", {}, "Unknown provider"],
  ["openai/x", { OPENAI_API_KEY: " " }, "set OPENAI_API_KEY"],
  ["gemini/x", { OPENAI_API_KEY: "k" }, "set GEMINI_API_KEY"],
  ["openai/x", { OPENAI_API_KEY: "secret\nsecret" }, "OPENAI_API_KEY holds a line break"],
  ["openai-compatible/x", { OPENAI_API_KEY: "k" }, "set OPENAI_BASE_URL"],
  ["vllm/x", { VLLM_BASE_URL: "localhost:8000" }, "VLLM_BASE_URL must be an http"],
  ["vllm/x", { VLLM_BASE_URL: "http://me:secret@localhost" }, "VLLM_BASE_URL must be an http"],
])("refuses %s with %j before any request", (id, env, message) => {
  const resolve = () => resolveModel(id, { env });
  expect(resolve).toThrow(InputError);
  expect(resolve).toThrow(message);
  expect(resolve).not.toThrow("secret");
});

it("keeps the slashes of a model's name, and its key out of print", () => {
  const model = resolveModel("openrouter/vendor/name:free", { env: { OPENROUTER_API_KEY: "secret" } });
  expect(model).toMatchObject({ provider: "openrouter", name: "vendor/name:free", api: "chat" });
  expect(inspect(model) + JSON.stringify(model)).not.toContain("secret");
});

it("lets an endpoint replace a preset, and a caller cap it", () => {
  const endpoints = { deepseek: { base_url: "http://127.0.0.1:1/v1/", concurrency: 9 } };
  expect(resolveModel("deepseek/x", { endpoints, env: {}, concurrency: { deepseek: 2 } })).toMatchObject({
    baseUrl: "http://127.0.0.1:1/v1",
    keyVariable: undefined,
    vision: true,
    concurrency: 2,
  });
});

it("refuses a key pasted where its variable's name belongs", () => {
  expect(Endpoint.safeParse({ base_url: "http://127.0.0.1", key_variable: "sk-abc" }).success).toBe(false);
});

function setVendorsVariables() {
  for (const name of [
    "OPENAI_API_KEY",
    "OPENAI_ADMIN_KEY",
    "OPENAI_ORG_ID",
    "OPENAI_PROJECT_ID",
    "ANTHROPIC_API_KEY",
    "ANTHROPIC_AUTH_TOKEN",
  ]) {
    vi.stubEnv(name, "foreign");
  }
  for (const name of ["OPENAI_CUSTOM_HEADERS", "ANTHROPIC_CUSTOM_HEADERS"]) {
    vi.stubEnv(name, "X-Team: foreign\n authorization: Bearer foreign\nx-api-key: foreign");
  }
}

const presets = Object.entries(PROVIDERS).filter(([, preset]) => !preset.sdkVariables);
it.each(presets)("sends %s its own key and nothing of another vendor's", async (name, preset) => {
  const provider = await serving(inOrder({}), { key: null });
  setVendorsVariables();
  const env = {
    [preset.urlVariable]: `${provider.url}/v1`,
    [preset.keyVariable]: preset.keyOptional ? "" : "own",
  };
  await (await loneAgent(resolveModel(`${name}/${name}`, { env }))).turn();
  const { headers } = provider.requests[0];
  expect(headers.authorization).toBe(preset.keyOptional ? undefined : "Bearer own");
  expect(JSON.stringify(headers)).not.toContain("foreign");
});

it.each(APIS)("sends an endpoint over %s its own key or none", async (api) => {
  const provider = await serving(inOrder({}), { key: null });
  setVendorsVariables();
  const base_url = api === "anthropic" ? provider.url : `${provider.url}/v1`;
  const endpoints = { keyed: { api, base_url, key_variable: "LAB_KEY" }, open: { api, base_url } };
  for (const id of ["keyed/x", "open/x"])
    await (await loneAgent(resolveModel(id, { endpoints, env: { LAB_KEY: "own" } }))).turn();
  const sent = provider.requests.map(({ headers }) => headers["x-api-key"] ?? headers.authorization);
  expect(sent).toEqual([api === "anthropic" ? "own" : "Bearer own", undefined]);
  expect(JSON.stringify(provider.requests)).not.toContain("foreign");
});

it("sends OpenAI the organisation that its variables name", async () => {
  const provider = await serving(inOrder({}));
  vi.stubEnv("OPENAI_ORG_ID", "org-synthetic");
  await (await loneAgent(provider.model("responses"))).turn();
  expect(provider.requests[0].headers["openai-organization"]).toBe("org-synthetic");
});
