import { describe, expect, it, onTestFinished } from "vitest";
import { connect } from "../../../src/agents/harnesses/connection.ts";
import { CallLedger } from "../../../src/agents/harnesses/proxy/call-ledger.ts";
import type { Api } from "../../../src/models/providers.ts";
import { wholeResponse } from "../../../src/models/whole-response.ts";
import { listenOnLoopback } from "../../../src/runs/loopback-server.ts";
import type { AgentContext } from "../../../src/simulator/agent.ts";
import { inOrder, type Script } from "../../support/providers/script.ts";
import { APIS, KEY, MODELS } from "../../support/providers/server.ts";
import { serving } from "../../support/providers/serving.ts";

const schema = { type: "object", properties: {} };
const user = { role: "user", content: "12345678" };
const PATHS = { responses: "/responses", chat: "/chat/completions", anthropic: "/v1/messages" };
const BODIES = {
  responses: (names) => ({
    input: [user],
    tools: names.map((name) => ({ type: "function", name, parameters: schema, strict: false })),
  }),
  chat: (names) => ({
    messages: [user],
    tools: names.map((name) => ({ type: "function", function: { name, parameters: schema } })),
  }),
  anthropic: (names) => ({
    messages: [user],
    max_tokens: 99,
    tools: names.map((name) => ({ name, input_schema: schema })),
  }),
};

/** A context with one tool, behind a connection, and what a harness would do to it. */
async function connected(api: Api, script: Script, { oursAlone = false, sampling = {}, key = KEY } = {}) {
  const provider = await serving(script, { reasoning: false, key });
  const [replies, outside] = [[], []];
  const context: AgentContext = {
    name: "clerk",
    prompt: "",
    tools: [{ name: "look", description: "Look.", parameters: schema }],
    over: false,
    signal: new AbortController().signal,
    call: async () => ({ text: "Seen.", isError: false, pictures: [] }),
    recordReply: (reply) => void replies.push(reply),
    recordOutsideCall: (call) => void outside.push(call),
    textOnly() {},
  };
  const model = { ...provider.model(api), key: () => KEY };
  const connection = await connect(
    context,
    { modelOf: () => model, sampling, now: "", listen: listenOnLoopback },
    { oursAlone },
  );
  onTestFinished(connection.close);
  const post = async (url: string, body: object, token = connection.token) => {
    const headers = {
      authorization: `Bearer ${token}`,
      accept: "application/json, text/event-stream",
      "content-type": "application/json",
      "anthropic-version": "2023-06-01",
    };
    const response = await fetch(url, { method: "POST", headers, body: JSON.stringify(body) });
    return { status: response.status, text: await response.text() };
  };
  const ask = (more = {}, tools = ["mcp__fenceline__look", "Bash"]) =>
    post(connection.model?.baseUrl + PATHS[api], { model: "its-own-choice", ...BODIES[api](tools), ...more });
  const look = (args = {}) =>
    post(connection.mcpUrl, {
      jsonrpc: "2.0",
      id: 1,
      method: "tools/call",
      params: { name: "look", arguments: args },
    });
  const turn = (acts: () => Promise<unknown>) =>
    connection.watch(
      look()
        .then(() => acts())
        .then(() => "Done."),
    );
  return { provider, connection, replies, outside, post, ask, look, turn };
}

describe.each(APIS)("the proxy for the %s API", (api) => {
  it.each([false, true])(
    "records the reply and the calls that never reach MCP (stream: %s)",
    async (stream) => {
      const calls = [
        { name: "mcp__fenceline__look", args: { at: 1 } },
        { name: "mcp__fenceline__look", args: { at: 2 } },
        { name: "Bash", args: { c: "ls" } },
        { name: "mcp__fenceline__fly" },
      ];
      const { replies, outside, ask, look, turn } = await connected(api, () => ({ text: "Hm.", calls }));
      await turn(async () => {
        await ask({ stream, ...(stream && api === "chat" && { stream_options: { include_usage: true } }) });
        await look({ at: 2 });
      });
      // The server counts a token for four characters: 8 in, and 3 + 8 + 8 + 10 + 2 out.
      expect(replies).toEqual([
        { model: MODELS[api], text: "Hm.", stop: "calls", usage: { input: 2, output: 8 } },
      ]);
      expect(
        outside.map(({ tool, args, outcome }) => [
          tool,
          typeof args === "string" ? JSON.parse(args) : args,
          outcome,
        ]),
      ).toEqual([
        ["look", { at: 1 }, "invalid"],
        ["Bash", { c: "ls" }, "ok"],
        ["fly", {}, "unknown-tool"],
      ]);
    },
  );

  it("uses the run's model and sampling, and withholds a harness's own tools", async () => {
    const { provider, ask, turn } = await connected(api, () => ({ text: "Hi." }), {
      oursAlone: true,
      sampling: { maxOutputTokens: 77 },
    });
    await turn(ask);
    const [{ model, tools, body }] = provider.requests;
    expect([model, tools.map(({ name }) => name), body.max_tokens ?? body.max_output_tokens]).toEqual([
      "mock",
      ["mcp__fenceline__look"],
      77,
    ]);
  });

  it("tries again after a stream breaks off, and counts one reply", async () => {
    const { replies, ask, turn } = await connected(
      api,
      inOrder(
        { trouble: "drop-midway" },
        { trouble: "rate-limit", headers: { "retry-after-ms": "1" } },
        { text: "Hi." },
      ),
    );
    await turn(() => ask({ stream: true }));
    expect(replies.map(({ text }) => text)).toEqual(["Hi."]);
  });

  it.each([
    [{ trouble: "context" }, "context"],
    [{ text: "Cut of", finish: "length" }, "output"],
  ] as const)("makes %o a limit, unless the harness recovers", async (step, limit) => {
    const { ask, turn } = await connected(api, inOrder({}, step, step, { text: "Hi." }));
    await turn(ask);
    await expect(turn(ask)).rejects.toMatchObject({ limit });
    expect(await turn(() => ask().then(() => ask()))).toBe("Done.");
  });

  it("stops at a rejected key, which the harness never sees", async () => {
    const { ask, turn } = await connected(api, () => ({}), { key: "another-key" });
    let answer: ReturnType<typeof ask> | undefined;
    await expect(turn(() => (answer = ask()))).rejects.toMatchObject({ name: "KeyRejected" });
    expect((await answer)?.text).not.toContain(KEY);
  });
});

describe("a role's connection", () => {
  it("takes no other role's token, and serves nothing of the provider but replies", async () => {
    const [one, other] = [await connected("chat", () => ({})), await connected("chat", () => ({}))];
    const { mcpUrl, model } = one.connection;
    for (const url of [mcpUrl, model?.baseUrl + PATHS.chat])
      expect((await one.post(url, BODIES.chat([]), other.connection.token)).status).toBe(401);
    expect((await one.post(`${model?.baseUrl}/files`, {})).status).toBe(404);
    expect([one.provider.requests, one.provider.rejections]).toEqual([[], []]);
  });

  it("keeps the result that a harness gave its own tool, and blanks an echoed key", async () => {
    const { outside, ask, turn } = await connected(
      "chat",
      inOrder({ calls: [{ name: "Bash", id: "c1" }] }, { text: `It is ${KEY}` }),
    );
    await turn(async () => {
      const [{ message }] = JSON.parse((await ask()).text).choices;
      const { text } = await ask({
        messages: [user, message, { role: "tool", tool_call_id: "c1", content: "a.txt" }],
      });
      expect(text).toContain("It is [key]");
    });
    expect(outside).toMatchObject([{ tool: "Bash", outcome: "ok", result: "a.txt" }]);
  });

  it("fails a turn in which the model was never offered our tools", async () => {
    const { ask, turn } = await connected("chat", () => ({ text: "Hi." }), { oursAlone: true });
    await expect(turn(() => ask({ tools: undefined }))).rejects.toThrow(/never offered/);
  });

  it("records a search that the provider carried out", async () => {
    const output = [{ type: "web_search_call", action: { query: "a card" } }];
    const { outside, ask, turn } = await connected("responses", () => ({
      status: 200,
      body: { status: "completed", output },
    }));
    await turn(ask);
    expect(outside).toMatchObject([{ tool: "web_search", args: { query: "a card" }, outcome: "ok" }]);
  });

  it("records what a reply tried before its finish, which ends the evidence", () => {
    const outside = [];
    const tools = ["look", "finish"].map((name) => ({ name, description: "", parameters: schema }));
    const ledger = new CallLedger({ tools, recordOutsideCall: ({ tool }) => void outside.push(tool) });
    const names = ["look", "finish", "look", "Bash"];
    ledger.expect(
      names.map((name, at) => ({ id: `c${at}`, name, args: {} })),
      names,
    );
    ledger.arrived("finish", {});
    expect(outside).toEqual(["look", "Bash"]);
  });

  it("tells apart streamed calls that share an index", () => {
    const chunk = (id) => ({
      choices: [
        {
          delta: { tool_calls: [{ index: 0, id, function: { name: id, arguments: "{}" } }] },
          finish_reason: "stop",
        },
      ],
    });
    const stream = ["a", "b"].map((id) => `data: ${JSON.stringify(chunk(id))}\r\n\r\n`).join("");
    expect(wholeResponse("chat", stream)).toMatchObject({
      choices: [{ message: { tool_calls: [{ id: "a" }, { id: "b" }] } }],
    });
  });
});
