import { once } from "node:events";
import { expect, it, vi } from "vitest";
import * as z from "zod";
import { defineTool } from "../../src/authoring.ts";
import { findRuns, readVerdict } from "../../src/index.ts";
import { scratch } from "../support/scratch.ts";
import { actionsOf, call, connect, play, QUIT, serving } from "./playing.ts";

const REFUND = { task: "ecommerce/refund-damaged-item/some-broken", seed: 1 };
const tasks = [REFUND.task];

it("gives each of many episodes a world of its own", async () => {
  const { url } = await serving({ tasks });
  const actions = await actionsOf(REFUND.task);
  const clients = await Promise.all(Array.from({ length: 6 }, () => connect(url)));
  const results = await Promise.all(clients.map((client) => play(client, REFUND, actions)));
  expect(results.map(({ reward }) => reward)).toEqual([1, 1, 1, 1, 1, 1]);
});

it("lists the next task's tools before the first reset", async () => {
  const client = await connect((await serving({ suite: "smoke" })).url);
  const { tools } = (await client.step({ type: "list_tools" })).observation;
  expect((await client.reset()).observation.tools).toEqual(tools);
});

it("names what is wrong with a message, and keeps the episode", async () => {
  const client = await connect((await serving({ tasks })).url);
  expect((await client.step(QUIT)).message).toBe("No episode has begun. Call reset.");
  await client.reset(REFUND);
  const reset = (data) => ({ type: "reset", data });
  for (const [message, why] of [
    ["{", "is not JSON"],
    ["null", "reset, step, state or close"],
    [reset({ sede: 1 }), 'Did you mean "seed"?'],
    [reset({ seed: "one" }), "seed: expected"],
    [reset({ task: "package.json" }), "There is no domain"],
    [reset({ task: { world: {} } }), "its task is an id"],
    [reset({ ...REFUND, variant: "none" }), "has no variant"],
    [" ".repeat(2 ** 20 + 1), "the limit is 1048576"],
  ])
    expect(await client.send(message)).toEqual({
      type: "error",
      data: { code: expect.any(String), message: expect.stringContaining(why) },
    });
  expect(await client.step(QUIT)).toMatchObject({ done: true, reward: 0 });
});

it("refuses an episode over the limit, and frees the world of a dropped connection", async () => {
  const out = scratch();
  const { url } = await serving({ tasks, maxEpisodes: 1, out });
  const first = await connect(url);
  await first.reset(REFUND);
  expect((await (await connect(url)).reset()).code).toBe("CAPACITY_REACHED");
  first.socket.terminate();
  await vi.waitFor(() => expect(readVerdict(findRuns(out)[0]).status).toBe("error"), 10_000);
  expect((await play(await connect(url), REFUND, [QUIT])).done).toBe(true);
});

it("closes a connection whose message is far too large to read", async () => {
  const { socket } = await connect((await serving({ tasks })).url);
  socket.send(" ".repeat(9 * 2 ** 20));
  expect((await once(socket, "close"))[0]).toBe(1009);
});

it("refuses a web page of another site", async () => {
  const { url } = await serving({ tasks });
  await expect(connect(url, { origin: "https://example.com" })).rejects.toThrow("403");
});

it("gives no reward when a tool of ours throws", async () => {
  const broken = defineTool({
    name: "broken_tool",
    description: "Throws.",
    input: z.object({}),
    async run() {
      throw new Error("A bug.");
    },
  });
  const { url } = await serving({ tasks, config: { tools: { ecommerce: [broken] } } });
  expect(await play(await connect(url), REFUND, [call("broken_tool")])).toEqual({
    code: "EXECUTION_ERROR",
    message: expect.stringMatching(/^The episode has no reward\..*A bug/),
  });
});
