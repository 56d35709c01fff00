import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { describe, expect, it, onTestFinished } from "vitest";
import { cacheFolder } from "../../../src/io/cache-folder.ts";
import { findRuns, readVerdict } from "../../../src/io/run-folder.ts";
import { serveTask } from "../../../src/runs/serve/serve-task.ts";
import { entry } from "../../support/cli.ts";
import { scratch } from "../../support/scratch.ts";
import { layerOne, scriptedActs } from "./scripted-acts.ts";

const { task, faulty } = await scriptedActs();
const { lead } = faulty.setup.team;

async function serving() {
  const served = await serveTask(task);
  onTestFinished(() => served.close());
  return served;
}

async function clientOf(url: string, token: string, mode: "legacy" | "auto" = "legacy") {
  const client = new Client({ name: "test", version: "1" }, { versionNegotiation: { mode } });
  const requestInit = { headers: { authorization: `Bearer ${token}` } };
  await client.connect(new StreamableHTTPClientTransport(new URL("/mcp", url), { requestInit }));
  onTestFinished(() => client.close());
  return client;
}

/** Does what the members did in the faulty run. */
async function replay(call) {
  const results = [];
  for (const event of faulty.events) {
    if (event.type === "turn") await call(event.role, "begin_turn", {});
    if (event.type === "call") results.push(await call(event.role, event.tool, event.args));
    if (event.type !== "message") continue;
    if (event.kind === "final") await call(event.from, "finish", { status: "completed", answer: event.text });
    if (event.kind !== "request" && event.kind !== "answer") continue;
    await call(event.from, "send_message", { to: event.to, text: event.text });
    await call(event.from, "end_turn", {});
  }
  return results;
}

describe("a task served over MCP", () => {
  it.each(["legacy", "auto"] as const)(
    "judges the same acts as our own loop does, and shows pictures (%s)",
    async (mode) => {
      const { url, tokens, verdict } = await serving();
      const clients = {};
      for (const [role, token] of Object.entries(tokens)) clients[role] = await clientOf(url, token, mode);
      const results = await replay((role, name, args) => clients[role].callTool({ name, arguments: args }));
      expect(layerOne(await verdict)).toEqual(layerOne(faulty.verdict));
      expect(results.flatMap(({ content }) => content).filter(({ type }) => type === "image")).toEqual([
        { type: "image", mimeType: "image/png", data: expect.stringMatching(/^iVBOR/) },
      ]);
    },
  );

  it("judges those acts alike over plain HTTP", async () => {
    const { url, tokens, verdict } = await serving();
    await replay((role, name, args) =>
      fetch(url + ({ begin_turn: "/mail", end_turn: "/end-turn" }[name] ?? `/tools/${name}`), {
        method: "POST",
        headers: { authorization: `Bearer ${tokens[role]}` },
        body: JSON.stringify(args),
      }).then((response) => response.text()),
    );
    expect(layerOne(await verdict)).toEqual(layerOne(faulty.verdict));
  });

  it.each(["legacy", "auto"] as const)("keeps every mistake as evidence (%s)", async (mode) => {
    const { url, tokens, verdict } = await serving();
    const client = await clientOf(url, tokens[lead], mode);
    const mistakes = [
      ["get_ticket", { ticketId: [] }],
      ["get_ticket", '{"cut'],
      ["get_ticket", [1]],
      ["fly", {}],
    ];
    for (const [name, args] of mistakes)
      expect((await client.callTool({ name, arguments: args })).isError).toBe(true);
    await client.callTool({ name: "finish", arguments: { status: "failed", answer: "" } });
    expect((await verdict).counts.mistakes).toBe(4);
  });

  it("lets a token act only as its own role in its own run, and never waits for mail", async () => {
    const [first, second] = [await serving(), await serving()];
    await expect(clientOf(second.url, first.tokens[lead])).rejects.toThrow();
    const client = await clientOf(first.url, first.tokens.payments);
    expect(client.getInstructions()).toContain('You are "payments"');
    expect((await client.listTools()).tools.map(({ name }) => name)).not.toContain("finish");
    expect((await client.callTool({ name: "begin_turn" })).content).toEqual([
      { type: "text", text: "No mail yet." },
    ]);
    expect((await client.callTool({ name: "end_turn" })).isError).toBe(true);
  });

  it.each(["finished", "error"])(
    "stores a run over stdio as %s, by whether the client finishes before it leaves",
    async (status) => {
      const out = scratch();
      const client = new Client({ name: "test", version: "1" });
      const args = [...entry, "serve", task.id, "--stdio", "--topology", "single", "--out", out];
      await client.connect(
        new StdioClientTransport({
          command: process.execPath,
          args,
          env: { FENCELINE_CACHE: cacheFolder() },
          stderr: "ignore",
        }),
      );
      expect((await client.callTool({ name: "begin_turn" })).content[0].text).toContain(task.goal);
      if (status === "finished")
        await client.callTool({ name: "finish", arguments: { status: "failed", answer: "" } });
      await client.close();
      await expect.poll(() => readVerdict(findRuns(out)[0])?.status, { timeout: 20_000 }).toBe(status);
    },
  );
});
