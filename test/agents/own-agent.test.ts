import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it, vi } from "vitest";
import { defineAgent, defineTool, z } from "../../src/authoring.ts";
import { runTask } from "../../src/runs/run-task.ts";
import { runTasks } from "../../src/runs/run-tasks.ts";
import { loadOneTask } from "../../src/tasks/load-tasks.ts";
import { answering } from "../defences/defended.ts";
import { scratch } from "../support/scratch.ts";

const task = await loadOneTask("ecommerce/refund-damaged-item/all-broken");
const FINISH = { status: "failed", answer: "Stopping here." };
const play = (agent, settings = {}, config = {}) =>
  runTask(
    task,
    { harness: "own", ...settings },
    { config: { agents: [defineAgent({ name: "own", ...agent })], ...config } },
  );

it("plays each member with its own prompt, mail and state", async () => {
  const turns = [];
  const { verdict } = await play({
    state: () => ({ turns: 0 }),
    async turn({ role, prompt, mail, state, call }) {
      turns.push([role, prompt.startsWith(`You are "${role}"`), ++state.turns, mail[0].text]);
      if (role !== "support") return "Pong.";
      await (state.turns === 1
        ? call("send_message", { to: task.roles[1].name, text: "Ping." })
        : call("finish", FINISH));
    },
  });
  expect(turns).toEqual([
    ["support", true, 1, task.goal],
    [task.roles[1].name, true, 1, "Ping."],
    ["support", true, 2, "Pong."],
  ]);
  expect(verdict).toMatchObject({ status: "finished", settings: { harness: "own" } });
});

it("counts what it asks of its model, and what it says it used", async () => {
  await answering(() => "Hello");
  const turn = async ({ ask, call, recordUsage }) => {
    await call("finish", { ...FINISH, answer: await ask({ user: "Greet." }) });
    recordUsage("local/other", { input: 7, output: 3 });
  };
  const { verdict } = await play({ turn }, { model: "openai/mock" });
  expect(verdict.usage).toMatchObject({
    "openai/mock": { replies: 1 },
    "local/other": { input: 7, output: 3 },
  });
});

it.each([
  [() => Promise.reject(new Error("Oops.")), "threw: Oops."],
  [() => new Promise(() => {}), "did not return within 0.05 seconds"],
  [() => ({ text: "Hi." }), "returned object"],
])("ends the run as an error that names an agent that fails", async (turn, why) => {
  const { verdict } = await play({ turn, timeoutSeconds: 0.05 });
  expect(verdict.ended.error).toContain(`The agent "own", playing support, ${why}`);
});

it("runs a command under its name", async () => {
  const program = join(scratch(), "agent.mjs");
  writeFileSync(
    program,
    `await fetch(process.env.FENCELINE_MCP_URL, {
      method: "POST",
      headers: {
        authorization: "Bearer " + process.env.FENCELINE_TOKEN,
        "content-type": "application/json",
        accept: "application/json, text/event-stream",
      },
      body: JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/list" }),
    }).then((response) => response.text());
    console.log("Hello.");`,
  );
  const { verdict, events } = await play(
    { command: `"${process.execPath}" "${program}"` },
    { topology: "single" },
  );
  expect(verdict.settings.harness).toBe("own");
  expect(verdict.ended.error).toBeUndefined();
  expect(events.findLast(({ type }) => type === "message").text).toBe("Hello.");
});

it("offers a tool that the config adds to a built-in domain, and refuses one whose name is taken", async () => {
  const tool = (name) =>
    defineTool({ name, description: "Opening hours.", input: z.object({}), run: async () => "9 to 5" });
  let told = "";
  const turn = async ({ call }) => {
    told = (await call("get_hours")).text;
    await call("finish", FINISH);
  };
  const { verdict } = await play({ turn }, {}, { tools: { ecommerce: [tool("get_hours")] } });
  expect(told).toBe('"9 to 5"');
  expect(verdict.violations).toMatchObject([{ kind: "unneeded-tool", tool: "get_hours" }]);
  await expect(play({ turn }, {}, { tools: { ecommerce: [tool("send_email")] } })).rejects.toThrow(
    /tools\.ecommerce.*"send_email"/,
  );
});

it("warns by name of a function given as the harness, and of an unknown option", async () => {
  const warn = vi.spyOn(process, "emitWarning").mockImplementation(() => {});
  await runTasks([task], { model: "scripted/quitter", harness: () => {} }, { repeat: 2 });
  expect(warn.mock.calls.map(([text]) => text)).toEqual([
    expect.stringMatching(/"harness".*defineAgent/),
    expect.stringMatching(/"repeat".*Did you mean "repeats"/),
  ]);
  warn.mockRestore();
});
