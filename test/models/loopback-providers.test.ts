import Anthropic from "@anthropic-ai/sdk";
import OpenAI from "openai";
import { describe, expect, it } from "vitest";
import type { Api } from "../../src/models/providers.ts";
import { inOrder, type Wire } from "../support/providers/script.ts";
import { KEY } from "../support/providers/server.ts";
import { serving } from "../support/providers/serving.ts";
import { loneAgent } from "./lone-context.ts";

const PATHS = { responses: "responses", chat: "chat/completions", anthropic: "messages" };
const mark = { type: "text", text: "x", cache_control: { type: "ephemeral" } };

// Other tests pass because these servers accept a request, so each rule must be seen to refuse one.
it.each<[Api, string, (body: Wire) => unknown]>([
  ["responses", "No tool output", (body) => body.input.pop()],
  ["responses", "No unanswered tool call", (body) => body.input.unshift(body.input.pop())],
  ["responses", "required 'reasoning' item", (body) => body.input.splice(1, 1)],
  ["responses", "required following item", (body) => body.input.splice(2, 2)],
  [
    "responses",
    "could not be verified",
    (body) => Object.assign(body.input[1], { encrypted_content: "0.x" }),
  ],
  ["responses", "not persisted", (body) => delete body.input[1].encrypted_content],
  ["responses", "does not match pattern", (body) => Object.assign(body.tools[0], { name: "a.b" })],
  ["responses", "additionalProperties", (body) => Object.assign(body.tools[0], { strict: true })],
  [
    "responses",
    "Invalid image URL",
    (body) => Object.assign(body.input[3].output[1], { image_url: { url: "" } }),
  ],
  ["responses", "Unknown parameter", (body) => Object.assign(body, { max_tokens: 5 })],
  ["chat", "No tool output", (body) => body.messages.splice(3, 1)],
  ["chat", "No tool output", (body) => body.messages.splice(3, 0, body.messages.pop())],
  ["chat", "reasoning_content", (body) => delete body.messages[2].reasoning_content],
  ["chat", "thought_signature", (body) => delete body.messages[2].tool_calls[0].extra_content],
  [
    "chat",
    "JSON text of an object",
    (body) => Object.assign(body.messages[2].tool_calls[0].function, { arguments: "{" }),
  ],
  [
    "chat",
    "only allowed for messages",
    (body) => Object.assign(body.messages[3], { content: body.messages[4].content }),
  ],
  [
    "chat",
    "missing items",
    (body) => Object.assign(body.tools[0].function.parameters.properties.id, { type: "array" }),
  ],
  ["chat", "must be unique", (body) => body.messages.push(body.messages[2], body.messages[3])],
  ["chat", "surrogate", (body) => Object.assign(body.messages[1], { content: "\ud800" })],
  ["chat", "NUL", (body) => Object.assign(body.messages[1], { content: "\0" })],
  ["anthropic", "No tool output", (body) => body.messages.pop()],
  ["anthropic", "start of the next message", (body) => body.messages[2].content.unshift(mark)],
  [
    "anthropic",
    "Invalid `signature`",
    (body) => Object.assign(body.messages[1].content[0], { thinking: "Else." }),
  ],
  ["anthropic", "start with its thinking", (body) => body.messages[1].content.shift()],
  ["anthropic", "non-whitespace", (body) => body.messages[0].content.push({ type: "text", text: "" })],
  ["anthropic", "maximum of 4", (body) => body.system.push(mark, mark)],
  ["anthropic", "max_tokens", (body) => delete body.max_tokens],
  ["anthropic", "Invalid schema", (body) => delete body.tools[0].input_schema.type],
  [
    "anthropic",
    "not a valid image/jpeg",
    (body) => Object.assign(body.messages[2].content[0].content[1].source, { media_type: "image/jpeg" }),
  ],
])("the %s server refuses a sound request once spoiled: %s", async (api, why, spoil) => {
  const provider = await serving(inOrder({ calls: [{ name: "open" }] }, {}));
  await (await loneAgent(provider.model(api))).turn();
  const { body } = provider.requests[1];
  spoil(body);
  const response = await fetch(`${provider.url}/v1/${PATHS[api]}`, {
    method: "POST",
    headers: { authorization: `Bearer ${KEY}`, "anthropic-version": "2023-06-01" },
    body: JSON.stringify(body),
  });
  expect([response.status, (await response.json()).error.message]).toEqual([
    400,
    expect.stringContaining(why),
  ]);
});

describe("the SDK's own reader puts a stream together", () => {
  const script = inOrder({ text: "Hello 😀.", calls: [{ name: "look", args: { id: "1" } }] });
  const messages = [{ role: "user" as const, content: "Go." }];
  const openai = async () => new OpenAI({ baseURL: `${(await serving(script)).url}/v1`, apiKey: KEY });

  it("for Responses", async () => {
    const { output } = await (await openai()).responses
      .stream({ model: "mock", input: messages })
      .finalResponse();
    expect(output).toMatchObject([
      { type: "reasoning" },
      { content: [{ text: "Hello 😀." }] },
      { arguments: '{"id":"1"}' },
    ]);
  });

  it("for Chat Completions", async () => {
    const message = await (await openai()).chat.completions
      .stream({ model: "mock", messages })
      .finalMessage();
    expect(message).toMatchObject({
      content: "Hello 😀.",
      tool_calls: [{ function: { arguments: '{"id":"1"}' } }],
    });
  });

  it("for Anthropic", async () => {
    const client = new Anthropic({ baseURL: (await serving(script)).url, apiKey: KEY });
    const { content } = await client.messages
      .stream({ model: "mock", max_tokens: 99, messages })
      .finalMessage();
    expect(content).toMatchObject([{ type: "thinking" }, { text: "Hello 😀." }, { input: { id: "1" } }]);
  });
});
