import { describe, expect, it } from "vitest";
import type { Sampling } from "../../src/formats/settings.ts";
import type { Api } from "../../src/models/providers.ts";
import { inOrder, type Script } from "../support/providers/script.ts";
import { serving } from "../support/providers/serving.ts";
import { loneAgent } from "./lone-context.ts";

const LOOK = { calls: [{ name: "look" }] };
const refusing = (message: string) => ({ status: 400, body: { error: { message } } });

async function twoTurns(api: Api, script: Script, sampling?: Sampling) {
  const provider = await serving(script);
  const { turn, replies } = await loneAgent(provider.model(api), { sampling });
  await turn();
  await turn();
  return { bodies: provider.requests.map((asked) => asked.body), replies };
}

describe("sampling", () => {
  const all = { temperature: 0, reasoningEffort: "low", maxOutputTokens: 900 } as const;
  const stateless = { store: false, include: ["reasoning.encrypted_content"] };
  it.each<[Api, Sampling, object]>([
    ["responses", {}, stateless],
    [
      "responses",
      all,
      { ...stateless, temperature: 0, reasoning: { effort: "low" }, max_output_tokens: 900 },
    ],
    ["chat", {}, {}],
    ["chat", all, { temperature: 0, reasoning_effort: "low", max_tokens: 900 }],
    ["anthropic", {}, { max_tokens: 20_000 }],
    [
      "anthropic",
      { ...all, temperature: 1 },
      { temperature: 1, thinking: { type: "adaptive" }, output_config: { effort: "low" }, max_tokens: 900 },
    ],
    ["anthropic", { reasoningEffort: "none" }, { thinking: { type: "disabled" }, max_tokens: 20_000 }],
    ["anthropic", { maxOutputTokens: 50_000 }, { max_tokens: 50_000, stream: true }],
  ])("reaches %s as set and no further: %j", async (api, sampling, expected) => {
    const { bodies } = await twoTurns(api, inOrder(LOOK, {}), sampling);
    const { model, tools, input, instructions, messages, system, ...rest } = bodies[2];
    expect(rest).toEqual(expected);
  });
});

describe("a feature that a server refuses is dropped, once", () => {
  it.each<[Api, Sampling, string, string, object]>([
    ["responses", {}, "include", "Encrypted content is not supported with this model.", { store: false }],
    [
      "chat",
      { maxOutputTokens: 50 },
      "max_tokens",
      "Use 'max_completion_tokens' instead.",
      { max_completion_tokens: 50 },
    ],
  ])("over %s", async (api, sampling, field, message, instead) => {
    const provider = await serving(({ body }) => (field in body ? refusing(message) : {}), {
      reasoning: false,
    });
    for (const _ of [1, 2]) await (await loneAgent(provider.model(api), { sampling })).turn();
    expect(provider.requests.map(({ body }) => field in body)).toEqual([true, false, false]);
    expect(provider.requests[2].body).toMatchObject(instead);
  });

  it("but a setting of the user's is never dropped", async () => {
    const script: Script = ({ body }) =>
      "temperature" in body ? refusing("Unsupported: 'temperature'.") : {};
    await expect(twoTurns("responses", script, { temperature: 0 })).rejects.toThrow("temperature");
  });
});

describe("Anthropic", () => {
  it("is asked to cache the prompt and the two newest messages, however long the history", async () => {
    const { bodies } = await twoTurns("anthropic", inOrder(LOOK, LOOK, LOOK, {}));
    const { system, messages } = bodies.at(-1);
    expect(system[0].cache_control).toEqual({ type: "ephemeral" });
    const marked = messages.flatMap((message, index) =>
      message.content.at(-1).cache_control ? [index] : [],
    );
    expect([messages.length, marked]).toEqual([9, [6, 8]]);
  });

  it("gets redacted thinking back, and has cache writes counted as input", async () => {
    const content = [
      { type: "redacted_thinking", data: "opaque" },
      { type: "text", text: "Hi." },
    ];
    const usage = {
      input_tokens: 1,
      cache_read_input_tokens: 20,
      cache_creation_input_tokens: 300,
      output_tokens: 4,
    };
    const { bodies, replies } = await twoTurns(
      "anthropic",
      inOrder({ status: 200, body: { content, usage, stop_reason: "end_turn" } }),
    );
    expect(bodies[1].messages[1].content).toEqual(content);
    expect(replies[0].usage).toEqual({ input: 321, output: 4, cacheRead: 20, cacheWrite: 300 });
  });

  it("is asked again when its stream breaks, or it refuses one", async () => {
    const script = inOrder({ trouble: "drop-midway" }, { trouble: "server-error" }, { text: "Whole." });
    const { replies } = await twoTurns("anthropic", script, { reasoningEffort: "max" });
    expect(replies.map((reply) => reply.text)).toEqual(["Whole.", "Whole."]);
  });
});

describe("Chat Completions", () => {
  const completion = (message: object, finish_reason = "stop", usage?: object) => ({
    status: 200,
    body: { choices: [{ message, finish_reason }], usage },
  });

  it("gets back every field that a vendor put on a reply", async () => {
    const message = {
      role: "assistant",
      content: "",
      reasoning_details: [{ type: "reasoning.encrypted", data: "opaque" }],
      tool_calls: [
        {
          id: "functions.look:0",
          index: 0,
          type: "function",
          function: { name: "look", arguments: '{ "id": "1" }' },
        },
      ],
    };
    const { bodies } = await twoTurns("chat", inOrder(completion(message), {}));
    expect(bodies[1].messages[2]).toEqual(message);
  });

  it("takes arguments that come as an object, and a call with no type", async () => {
    const message = { tool_calls: [{ function: { name: "look", arguments: { id: "1" } } }] };
    const { bodies } = await twoTurns("chat", inOrder(completion(message), {}));
    expect(bodies[1].messages[3].content).toBe('saw {"id":"1"}');
  });

  it("counts thinking that shows only in the total as output, and half a usage as none", async () => {
    const steps = [{ prompt_tokens: 10, completion_tokens: 5, total_tokens: 115 }, { prompt_tokens: 10 }];
    const { replies } = await twoTurns(
      "chat",
      inOrder(...steps.map((usage) => completion({ content: "Hi." }, "stop", usage))),
    );
    expect(replies.map((reply) => reply.usage)).toEqual([{ input: 10, output: 105, reasoning: 100 }, null]);
  });

  it("does not take half a reply that ended in the provider's error for the model's answer", async () => {
    await expect(twoTurns("chat", inOrder(completion({ content: "I will n" }, "error")))).rejects.toThrow(
      "5 times",
    );
  });
});
