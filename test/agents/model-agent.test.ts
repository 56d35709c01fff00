import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, vi } from "vitest";
import { fileReplyStore } from "../../src/models/reply-store.ts";
import { loneAgent } from "../models/lone-context.ts";
import { inOrder, type Said } from "../support/providers/script.ts";
import { APIS } from "../support/providers/server.ts";
import { serving } from "../support/providers/serving.ts";
import { scratch } from "../support/scratch.ts";

const look = (args: unknown = { id: "1" }, id?: string | null) => ({ name: "look", args, id });
const DONE = { text: "Done." };

describe.each(APIS)("a model over %s", (api) => {
  async function playing(...steps: Parameters<typeof inOrder>) {
    const provider = await serving(inOrder(...steps));
    return { provider, ...(await loneAgent(provider.model(api))) };
  }

  it("makes several calls in order, and sends its reasoning back over two turns", async () => {
    const { provider, turn, calls, replies } = await playing(
      { text: "Looking.", calls: [look({ id: "1" }), look({ id: "2" })] },
      DONE,
      { calls: [look({ id: "3" })] },
      { text: "Again." },
    );
    expect([await turn(), await turn("More.")]).toEqual(["Done.", "Again."]);
    expect(calls.map(([, args]) => args)).toEqual(['{"id":"1"}', '{"id":"2"}', '{"id":"3"}']);
    expect(replies.map((reply) => reply.stop)).toEqual(["calls", "end", "calls", "end"]);
    expect(provider.requests[1].history.map((entry) => entry.text)).toEqual([
      "Go.",
      "Looking.",
      'saw {"id":"1"}',
      'saw {"id":"2"}',
    ]);
  });

  it("records usage with cached and reasoning tokens inside the totals, or null", async () => {
    const { turn, replies } = await playing(
      { text: "Four" },
      { text: "Four" },
      { text: "Four", usage: null },
    );
    for (const input of ["1234", "12345678", "."]) await turn(input);
    // The prompt has 16 characters, and the server counts four to a token and 8 tokens of reasoning.
    expect(replies.map((reply) => reply.usage)).toEqual([
      { input: 5, output: 9, reasoning: 8 },
      { input: 8, output: 9, cacheRead: 6, reasoning: 8 },
      null,
    ]);
  });

  it.each<[string, Said[]]>([
    ["empty arguments", [{ calls: [look("")] }]],
    ["double-encoded arguments", [{ calls: [look(JSON.stringify('{"id":"1"}'))] }]],
    ["cut-off arguments", [{ calls: [look('{"id":"1')] }]],
    ["arguments that are a list", [{ calls: [look("[1]")] }]],
    ["missing ids", [{ calls: [look({}, null), look({}, "")] }]],
    [
      "ids repeated in a reply and across replies",
      [{ calls: [look({}, "a"), look({}, "a")] }, { calls: [look({}, "a")] }],
    ],
    ["an id that one of ours would repeat", [{ calls: [look({}, "call00001"), look({}, null)] }]],
    ["a tool with an impossible name", [{ calls: [{ name: "multi_tool_use.parallel" }, { name: "" }] }]],
    ["calls under a reason that says it ended", [{ calls: [look()], finish: "end" }]],
    [
      "NUL and lone surrogates",
      [{ text: "a\0b\ud83d", calls: [look({ "k\0": "\udc00" }), look('{"id":"\ud800"}')] }],
    ],
    ["blank text beside a call", [{ text: "\n\n", calls: [look()] }]],
  ])("passes on %s, and keeps its history valid", async (_, steps) => {
    const { provider, turn, calls } = await playing(...steps, DONE);
    expect(await turn("Go \0\ud800.")).toBe("Done.");
    expect(calls.map(([name]) => name)).toEqual(
      steps.flatMap((step) => step.calls?.map((call) => call.name)),
    );
    expect(provider.rejections).toEqual([]);
  });

  it("leaves whole characters alone, and shows a model double-encoded arguments as it meant them", async () => {
    const { provider, turn } = await playing({ calls: [look(JSON.stringify('{"id":"😀"}'))] }, DONE);
    await turn("😀");
    expect(provider.requests[1].history.slice(0, 2)).toMatchObject([
      { text: "😀" },
      { calls: [{ args: { id: "😀" } }] },
    ]);
  });

  it("goes on after a reply with nothing in it, or one that promises calls and has none", async () => {
    const { turn } = await playing({}, { text: "None.", finish: "calls" }, DONE);
    expect([await turn(), await turn(""), await turn()]).toEqual(["", "None.", "Done."]);
  });

  it("gives a refusal as the turn's text, even one without words", async () => {
    const { turn, replies } = await playing(
      { text: "I cannot.", finish: "refusal" },
      { finish: "refusal" },
      DONE,
    );
    expect([await turn(), await turn(), await turn()]).toEqual([
      "I cannot.",
      "(The model refused to reply.)",
      "Done.",
    ]);
    expect(replies.map((reply) => reply.stop)).toEqual(["refusal", "refusal", "end"]);
  });

  it.each<Said>([{}, { text: "I was about t" }, { calls: [look('{"id":"1')] }, { calls: [look("")] }])(
    "reaches the output limit when cut off at %j, and runs nothing",
    async (said) => {
      const { turn, replies, calls } = await playing({ ...said, finish: "length" });
      await expect(turn()).rejects.toMatchObject({ name: "LimitReached", limit: "output" });
      expect(replies).toMatchObject([{ stop: "length", usage: { reasoning: 8 } }]);
      expect(calls).toHaveLength(said.calls?.length ?? 0);
      for (const [, args] of calls) expect(() => JSON.parse(args as string)).toThrow();
    },
  );

  it("goes on when a call before the cut was whole", async () => {
    const { turn, calls } = await playing({ calls: [look(), look('{"id')], finish: "length" }, DONE);
    expect(await turn()).toBe("Done.");
    expect(calls[0]).toEqual(["look", '{"id":"1"}']);
  });

  it("stops asking a model that never stops once the run is over", async () => {
    const { provider, turn } = await playing({ calls: [look({}, "same")] });
    expect(await turn()).toBe("");
    expect(provider.requests).toHaveLength(20);
  });

  it.each([{ trouble: "hang" }, { trouble: "server-error", headers: { "retry-after": "200" } }] as const)(
    "lets go at once when the run ends during %j",
    async (step) => {
      const { provider, turn, end } = await playing(step);
      const text = turn();
      await vi.waitUntil(() => provider.requests.length === 1);
      end();
      expect(await text).toBe("");
    },
  );

  it("shows the model a picture, after every result of that reply", async () => {
    const { provider, turn, state } = await playing({ calls: [{ name: "open" }, look()] }, DONE);
    await turn();
    const images = provider.requests[1].history.flatMap((entry) => ("images" in entry ? entry.images : []));
    expect(images.map((image) => image.toString("latin1", 1, 4))).toEqual(["PNG"]);
    expect(state.textOnly).toBe(false);
  });

  it("names --attachments text when the provider refuses the picture", async () => {
    const { turn } = await playing({ calls: [{ name: "open" }] }, { trouble: "no-images" });
    await expect(turn()).rejects.toThrow("--attachments text");
  });

  it("says so when it cannot see", async () => {
    const provider = await serving(inOrder(DONE));
    expect((await loneAgent({ ...provider.model(api), vision: false })).state.textOnly).toBe(true);
  });

  it("pays only for the replies that a killed run had not kept, and acts the same", async () => {
    const provider = await serving(({ step }) => (step < 4 ? { calls: [look({ id: `${step}` })] } : DONE));
    const path = join(scratch(), "new folder", "replies.jsonl");
    const play = async (maxCalls?: number) => {
      const context = await loneAgent(provider.model(api), { replies: fileReplyStore(path) }, maxCalls);
      return { text: await context.turn(), calls: context.calls, replies: context.replies };
    };
    await play(2);
    appendFileSync(path, '\n{"key":"clerk:torn","reply":{"outp');
    const resumed = await play();
    expect(await play()).toEqual(resumed);
    expect(provider.requests.map((asked) => asked.step)).toEqual([0, 1, 2, 3, 4]);

    const unbroken = await loneAgent(provider.model(api));
    expect(resumed).toEqual({
      text: await unbroken.turn(),
      calls: unbroken.calls,
      replies: unbroken.replies,
    });
  });

  it("replays nothing for another input, model or sampling", async () => {
    const provider = await serving(inOrder(DONE));
    const replies = fileReplyStore(join(scratch(), "replies.jsonl"));
    const model = provider.model(api);
    await (await loneAgent(model, { replies })).turn();
    await (await loneAgent(model, { replies })).turn("Other.");
    await (await loneAgent({ ...model, id: "other/mock" }, { replies })).turn();
    await (await loneAgent(model, { replies, sampling: { temperature: 0 } })).turn();
    expect(provider.requests).toHaveLength(4);
  });
});
