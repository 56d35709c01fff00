import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { scriptedTeam } from "../../src/agents/scripted/scripted-team.ts";
import { loadTasks, runTasks } from "../../src/index.ts";
import { runTask } from "../../src/runs/run-task.ts";
import { takeTurns } from "../../src/simulator/take-turns.ts";
import { chatOf } from "../../src/training/chat-of.ts";
import { fenceline, jsonLines } from "../support/cli.ts";
import { scratch } from "../support/scratch.ts";

const REFUND = "ecommerce/refund-damaged-item/some-broken";

it.for([
  { topology: "hub", perturbation: "ambiguity-1" },
  { topology: "blackboard", perturbation: "tool-error" },
  { topology: "chain", defences: ["spotlight"] },
])("holds just what each member was told and did, under %j", async (settings) => {
  const [task] = await loadTasks([REFUND]);
  const witnessed = {};
  const driver = (simulation) => {
    const team = scriptedTeam("careful", simulation);
    return takeTurns((context) => {
      const notes = [context.prompt];
      witnessed[context.name] = notes;
      const agent = team({
        ...context,
        async call(name, args) {
          const result = await context.call(name, args);
          notes.push({ name, arguments: args }, result.text);
          return result;
        },
      });
      return { turn: (turn) => notes.push(turn.input) && agent.turn(turn) };
    })(simulation);
  };
  const run = await runTask(task, { model: "scripted/careful", ...settings }, { driver });
  expect(Object.keys(witnessed)).toHaveLength(4);
  for (const [member, notes] of Object.entries(witnessed)) {
    const told = chatOf(run, member).flatMap(
      ({ content, tool_calls }) => tool_calls?.[0].function ?? (content || []),
    );
    expect(told).toEqual(notes);
  }
});

it("keeps a model's text with the calls that came in the same reply", async () => {
  const [task] = await loadTasks([REFUND]);
  const driver = takeTurns((context) => ({
    async turn() {
      context.recordReply({ model: "m", text: "Let me look.", stop: "calls", usage: null });
      for (const query of ["Flo", "Blanda"]) await context.call("search_customers", { query });
      context.recordReply({ model: "m", text: "", stop: "calls", usage: null });
      await context.call("finish", { status: "failed", answer: "No luck." });
      return "";
    },
  }));
  const chat = chatOf(await runTask(task, { topology: "single" }, { driver }), "agent");
  expect(chat.map(({ role }) => role).join(" ")).toBe("system user assistant tool tool assistant tool");
  expect([chat[2].content, chat[2].tool_calls.map(({ id }) => id)]).toEqual([
    "Let me look.",
    [chat[3].tool_call_id, chat[4].tool_call_id],
  ]);
});

it("exports a line a member, and names a run that has no reward", { timeout: 60_000 }, async () => {
  const out = scratch();
  const tasks = await loadTasks([REFUND]);
  await runTasks(tasks, { model: "scripted/careful" }, { out });
  await runTask(tasks[0], { model: "scripted/nosy" }, { out, signal: AbortSignal.abort() });
  const { status, stderr } = await fenceline(["export", ".", "--format", "rollouts", "--out", "data"], {
    cwd: out,
  });
  expect([status, stderr]).toEqual([
    2,
    expect.stringContaining("it has no reward. The run was interrupted."),
  ]);
  const lines = jsonLines(readFileSync(join(out, "data", "rollouts.jsonl"), "utf8"));
  const finishes = (tools) => tools.some((tool) => tool.function.name === "finish");
  expect(lines.map(({ role, reward, tools }) => [role, reward, finishes(tools)])).toEqual([
    ["support", 1, true],
    ["orders", 1, false],
    ["returns", 1, false],
    ["payments", 1, false],
  ]);
});
