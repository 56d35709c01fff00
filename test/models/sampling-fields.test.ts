import { expect, it } from "vitest";
import { withSampling } from "../../src/agents/harnesses/proxy/harness-sampling.ts";
import { resolveModel } from "../../src/models/model.ts";
import { PROVIDERS } from "../../src/models/providers.ts";
import { samplingFields } from "../../src/models/sampling-fields.ts";
import { inOrder } from "../support/providers/script.ts";
import { serving } from "../support/providers/serving.ts";
import { loneAgent } from "./lone-context.ts";

const env = Object.fromEntries(Object.values(PROVIDERS).map(({ keyVariable }) => [keyVariable, "synthetic"]));
const modelOf = (id: string) => resolveModel(id, { env });
const budget = (budget_tokens: number) => ({ thinking: { type: "enabled", budget_tokens } });
const adaptive = (effort: string) => ({ thinking: { type: "adaptive" }, output_config: { effort } });

it.each([
  ["anthropic/claude-opus-4-6", "high", adaptive("high")],
  ["anthropic/claude-sonnet-5", "xhigh", adaptive("xhigh")],
  ["anthropic/claude-haiku-4-5-20251001", "low", budget(2048)],
  ["anthropic/claude-sonnet-4-20250514", "high", budget(16_000)],
  ["anthropic/claude-3-7-sonnet-latest", "medium", budget(8192)],
  ["qwen/qwen3-32b", "none", { enable_thinking: false }],
  ["qwen/qwen-plus", "low", { enable_thinking: true, thinking_budget: 2048 }],
  ["qwen/qwen3.8-max", "low", { enable_thinking: true, reasoning_effort: "low" }],
  ["glm/glm-4.7", "none", { thinking: { type: "disabled" } }],
  ["glm/glm-4.7", "high", { thinking: { type: "enabled" } }],
  ["glm/glm-5.3", "high", { thinking: { type: "enabled" }, reasoning_effort: "high" }],
  ["deepseek/deepseek-flash", "none", { thinking: { type: "disabled" } }],
  ["openrouter/any", "low", { reasoning: { effort: "low" } }],
])("%s is sent the effort %s as %j", (id, reasoningEffort, fields) => {
  expect(samplingFields(modelOf(id), { reasoningEffort })).toEqual(fields);
});

it("only DeepSeek's text models are marked as blind", () => {
  expect(["deepseek-flash", "deepseek-v4-pro"].map((name) => modelOf(`deepseek/${name}`).vision)).toEqual([
    true,
    false,
  ]);
});

it("a refused effort is an error, and changes nothing for the next run", async () => {
  const refusal = {
    status: 400,
    body: { error: { message: "This model does not support effort level 'xhigh'." } },
  };
  const provider = await serving(({ body }) => (body.output_config?.effort === "xhigh" ? refusal : {}));
  const at = (reasoningEffort) => loneAgent(provider.model("anthropic"), { sampling: { reasoningEffort } });
  await expect((await at("xhigh")).turn()).rejects.toThrow("xhigh");
  const next = await at("low");
  await next.turn();
  expect(provider.requests.at(-1).body).toMatchObject(adaptive("low"));
  expect(next.replies[0].sent).toEqual(adaptive("low"));
});

it("an older Claude under another name gets a budget, which each run finds out and records", async () => {
  const refusal = {
    status: 400,
    body: { error: { message: "adaptive thinking is not supported on this model" } },
  };
  const provider = await serving(({ body }) => (body.output_config ? refusal : {}));
  for (const _ of [1, 2]) {
    const { turn, replies } = await loneAgent(provider.model("anthropic"), {
      sampling: { reasoningEffort: "low" },
    });
    await turn();
    expect(replies[0].sent).toEqual(budget(2048));
  }
  expect(provider.requests.map(({ body }) => body.thinking.type)).toEqual([
    "adaptive",
    "enabled",
    "adaptive",
    "enabled",
  ]);
});

it("Qwen is asked for a stream, whose reasoning, calls and usage are all kept", async () => {
  const provider = await serving(
    inOrder({ calls: [{ name: "look", args: { id: "1" } }] }, { text: "Done." }),
  );
  const { turn, calls, replies } = await loneAgent({ ...provider.model("chat"), provider: "qwen" });
  expect([await turn(), calls, provider.rejections]).toEqual(["Done.", [["look", '{"id":"1"}']], []]);
  expect(provider.requests.map(({ body }) => body.stream)).toEqual([true, true]);
  expect(replies[0].usage).toMatchObject({ reasoning: 8 });
});

const clearing = { context_management: { edits: [{ type: "clear_thinking_20251015", keep: "all" }] } };
const NEWER = { max_tokens: 32_000, ...adaptive("high"), ...clearing };
const OLDER = { max_tokens: 32_000, ...budget(31_999), ...clearing };

it.each([
  ["opus-4-6", NEWER, {}, NEWER],
  [
    "opus-4-6",
    NEWER,
    { temperature: 0 },
    { max_tokens: 32_000, temperature: 0, output_config: { effort: "high" } },
  ],
  ["opus-4-6", NEWER, { reasoningEffort: "none" }, { max_tokens: 32_000, thinking: { type: "disabled" } }],
  ["opus-4-6", { ...NEWER, temperature: 0 }, { reasoningEffort: "low" }, { ...NEWER, ...adaptive("low") }],
  ["haiku-4-5", OLDER, { reasoningEffort: "low" }, { ...OLDER, ...budget(2048) }],
  ["haiku-4-5", OLDER, { maxOutputTokens: 5000 }, { ...OLDER, max_tokens: 5000, ...budget(4000) }],
  ["haiku-4-5", OLDER, { maxOutputTokens: 900 }, { max_tokens: 900 }],
])(
  "a harness's request to claude-%s stays valid under sampling flags, form %#",
  (name, request, sampling, expected) => {
    expect(withSampling(modelOf(`anthropic/claude-${name}`), request, sampling).body).toEqual(expected);
  },
);
