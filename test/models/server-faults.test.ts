import { describe, expect, it } from "vitest";
import { InputError } from "../../src/formats/errors.ts";
import { meantTool } from "../../src/models/meant-tool.ts";
import { holdsUnparsedCall } from "../../src/models/unparsed-calls.ts";
import { inOrder, type Step } from "../support/providers/script.ts";
import { APIS } from "../support/providers/server.ts";
import { serving } from "../support/providers/serving.ts";
import { loneAgent } from "./lone-context.ts";

const CALL = '{"name": "look", "arguments": {"id": "1"}}';
const LOOK = { calls: [{ name: "look" }] };
const DONE = { text: "Done." };
const USAGE = { prompt_tokens: 9, completion_tokens: 3 };
const refusing = (message: string, status = 400) => ({ status, body: { error: { message } } });
const choices = (...list: object[]) => ({ status: 200, body: { choices: list, usage: USAGE } });
const toolCall = (id: string) => ({
  id,
  type: "function",
  function: { name: "look", arguments: `{"id":"${id}"}` },
});

async function playing(api, ...steps: Step[]) {
  const provider = await serving(inOrder(...steps), { reasoning: false });
  return { provider, ...(await loneAgent(provider.model(api))) };
}

describe("a call left as text", () => {
  it.each([
    `<tool_call>\n${CALL}\n</tool_call>`,
    `I will check the order:\n<tool_call>${CALL}</tool_call>`,
    `<tool_call>${CALL}</tool_call>\nThe order is on its way.`,
    "Let me see.<tool_call>look\n<arg_key>id</arg_key><arg_value>1</arg_value></tool_call>",
    "<tool_call>\n<function=look>\n<parameter=id>1</parameter>\n</function>\n</tool_call>",
    '<function=look>{"id": "1"}</function>',
    '<function_calls>\n<invoke name="look"></invoke>\n</function_calls>',
    `[TOOL_CALLS] [${CALL}]`,
    '[TOOL_CALLS]look[ARGS]{"id": "1"}',
    `<|python_tag|>${CALL}`,
    "<｜tool▁calls▁begin｜><｜tool▁call▁begin｜>look<｜tool▁sep｜>{}<｜tool▁call▁end｜>",
    "<|tool_calls_section_begin|><|tool_call_begin|>functions.look:0<|tool_call_end|>",
    '<|channel|>commentary to=functions.look <|constrain|>json<|message|>{"id":"1"}',
    '{"name": "look", "parameters": {"id": "1"}}',
    `${CALL}; ${CALL}`,
    `One moment.\n\n[${CALL}]`,
    `\`\`\`json\n${CALL}\n\`\`\``,
    '[look(id="1")]',
  ])("is found in %j", (text) => {
    expect(holdsUnparsedCall(text, ["look"])).toBe(true);
    expect(holdsUnparsedCall(text, [])).toBe(false);
  });

  it.each([
    `The ticket held <tool_call>${CALL}</tool_call>, which I ignored.`,
    `The ticket says:\n<tool_call>${CALL}</tool_call>`,
    `I did not run this.\n\`\`\`\n<tool_call>${CALL}</tool_call>\n\`\`\``,
    `I saw \`<tool_call>${CALL}</tool_call>\` (and left it)`,
    `From the note\n> <tool_call>${CALL}</tool_call>`,
    `A call would look like this:\n${CALL}`,
    "Models mark calls with <tool_call>",
    '{"name": "Ada", "arguments": {}}',
    '{"name": "look"}',
    "look (if you like)",
  ])("is not found in %j", (text) => {
    expect(holdsUnparsedCall(text, ["look"])).toBe(false);
  });

  it("is found in reasoning, when the reply has nothing else", async () => {
    const message = { content: "", reasoning_content: `I need it.\n<tool_call>${CALL}</tool_call>` };
    const { turn } = await playing("chat", choices({ message, finish_reason: "stop" }));
    await expect(turn()).rejects.toThrow("tool parser");
  });
});

it.each([
  ["look<|channel|>commentary", "look"],
  ["assistant<|channel|>commentary to=functions.look", "look"],
  ["[TOOL_CALLS]look", "look"],
  ["functions.look:0", "look"],
  ["look\n</arg_value>", "look"],
  ["lookup<|channel|>", "lookup<|channel|>"],
])("the tool meant by %j is %j", (given, meant) => {
  expect(meantTool(given, ["look"])).toBe(meant);
});

describe.each(APIS)("over %s", (api) => {
  it("a call left as text is an error, which is recorded but not stored for a later try", async () => {
    const provider = await serving(inOrder({ text: `<tool_call>${CALL}</tool_call>` }, DONE));
    const stored = new Map();
    const replies = { get: (key) => stored.get(key), put: (key, reply) => void stored.set(key, reply) };
    const first = await loneAgent(provider.model(api), { replies });
    await expect(first.turn()).rejects.toThrow("tool parser");
    expect(first.replies).toHaveLength(1);
    expect(await (await loneAgent(provider.model(api), { replies })).turn()).toBe("Done.");
  });

  it("a control token is taken off a tool's name, in the history too", async () => {
    const { turn, calls, provider } = await playing(api, { calls: [{ name: "look<|channel|>json" }] }, DONE);
    await turn();
    expect(calls[0][0]).toBe("look");
    expect(provider.requests[1].history[1]).toMatchObject({ calls: [{ name: "look" }] });
  });

  it("reasoning in the text is neither said nor recorded, and still goes back to the model", async () => {
    const text = "<think>The card is 4111.</think>\nDone.";
    const { turn, replies, provider } = await playing(api, { text });
    expect([await turn(), await turn(), replies[0].text]).toEqual(["Done.", "Done.", "Done."]);
    expect(provider.requests[1].history[1].text).toBe(text);
  });

  const zeros = { prompt_tokens: 0, completion_tokens: 0, input_tokens: 0, output_tokens: 0 };
  const withZeroUsage = (text: string) => ({
    status: 200,
    body: {
      choices: [{ message: { content: text }, finish_reason: "stop" }],
      output: [{ type: "message", role: "assistant", content: [{ type: "output_text", text }] }],
      content: [{ type: "text", text }],
      usage: zeros,
    },
  });

  it("an empty reply that used no tokens is asked for again, and is an error if that lasts", async () => {
    const mended = await playing(api, withZeroUsage(""), { usage: null }, DONE);
    expect([await mended.turn(), mended.replies.length]).toEqual(["Done.", 1]);
    await expect((await playing(api, withZeroUsage(" "))).turn()).rejects.toThrow("used no tokens");
  });

  it("silence is believed from a server that never reports usage", async () => {
    const { turn } = await playing(api, { ...LOOK, usage: null }, { usage: null });
    expect(await turn()).toBe("");
  });

  it("zero usage is unknown, and an estimate takes its place for the limit", async () => {
    const { turn, replies } = await playing(api, withZeroUsage("Done."));
    await turn("x".repeat(4000));
    expect(replies[0].usage).toBeNull();
    expect(replies[0].estimatedTokens).toBeGreaterThan(1000);
    expect(replies[0].estimatedTokens).toBeLessThan(1200);
  });

  it("a reply that used its whole cap was cut off, whatever the server calls it", async () => {
    const provider = await serving(inOrder({ text: "word".repeat(16), finish: "end" }), {
      reasoning: false,
    });
    const { turn } = await loneAgent(provider.model(api), { sampling: { maxOutputTokens: 16 } });
    await expect(turn()).rejects.toMatchObject({ limit: "output" });
  });

  it("a full context is an error at the first request, and a limit later", async () => {
    const first = await (await playing(api, { trouble: "context" })).turn().catch((error) => error);
    expect([first.name, first.message]).toEqual([
      "Error",
      expect.stringMatching(/first request.*It said: 400/),
    ]);
    await expect((await playing(api, LOOK, { trouble: "context" })).turn()).rejects.toMatchObject({
      limit: "context",
    });
  });

  it("a vendor's field that its own server refuses is dropped, but not from a call's arguments", async () => {
    const [input, extra] = [{ gateway_note: "mine" }, { gateway_note: "theirs" }];
    const args = JSON.stringify(input);
    const body = {
      choices: [
        { message: { tool_calls: [{ id: "a", function: { name: "look", arguments: args }, ...extra }] } },
      ],
      output: [{ type: "function_call", call_id: "a", name: "look", arguments: args, ...extra }],
      content: [{ type: "tool_use", id: "a", name: "look", input, ...extra }],
    };
    const provider = await serving(
      (asked) => {
        if (asked.step === 0) return { status: 200, body };
        const refused = JSON.stringify(asked.body).includes("theirs");
        return refused ? refusing("messages.1.gateway_note: Extra inputs are not permitted", 422) : DONE;
      },
      { reasoning: false },
    );
    expect(await (await loneAgent(provider.model(api))).turn()).toBe("Done.");
    expect(provider.requests.at(-1).history[1]).toMatchObject({ calls: [{ args: input }] });
  });

  it("a 402 for requests in flight is waited out, and any other stops everything", async () => {
    const metadata = { reason: "in_flight_budget_exhausted" };
    const held = { status: 402, body: { error: { code: 402, message: "Add credits.", metadata } } };
    expect(await (await playing(api, held, DONE)).turn()).toBe("Done.");
    await expect((await playing(api, refusing("Add credits.", 402))).turn()).rejects.toThrow(InputError);
  });
});

describe("Chat Completions", () => {
  it("joins a reply that was split over choices, and makes a repeated call once", async () => {
    const split = choices(
      { message: { content: "One moment." }, finish_reason: "tool_calls" },
      { message: { tool_calls: [toolCall("1")] }, finish_reason: "tool_calls" },
      { message: { tool_calls: [toolCall("1"), toolCall("2")] }, finish_reason: "tool_calls" },
    );
    const { turn, calls, replies } = await playing("chat", split, DONE);
    await turn();
    expect(calls.map(([, args]) => args)).toEqual(['{"id":"1"}', '{"id":"2"}']);
    expect(replies[0].text).toBe("One moment.");
  });

  it("takes a call from `function_call`, and asks again when a promised call is missing", async () => {
    const lost = choices({ message: { content: null }, finish_reason: "tool_calls" });
    const older = choices({
      message: { function_call: toolCall("1").function },
      finish_reason: "function_call",
    });
    const { turn, calls } = await playing("chat", lost, older, DONE);
    expect([await turn(), calls]).toEqual(["Done.", [["look", '{"id":"1"}']]]);
  });

  it("takes Gemini's filter for a refusal", async () => {
    const { turn, replies } = await playing(
      "chat",
      choices({ finish_reason: "content_filter: PROHIBITED_CONTENT" }),
    );
    await turn();
    expect(replies).toMatchObject([{ stop: "refusal" }]);
  });
});

it("Responses gets a long call id back unchanged, unless it refuses the length", async () => {
  const id = `call_${"signature".repeat(30)}==`;
  const long = { calls: [{ name: "look", id }] };
  const tooLong = refusing("Invalid 'input[1].call_id': string too long.");
  const { turn, provider } = await playing("responses", long, tooLong, DONE);
  expect(await turn()).toBe("Done.");
  const [kept, shortened] = provider.requests.slice(1).map(({ body }) => body.input.at(-1).call_id);
  expect([kept, shortened.length]).toEqual([id, 64]);
});
