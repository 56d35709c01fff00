import { mkdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { strToU8, zipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { readTraces } from "../../src/traces/read-traces.ts";
import { fenceline } from "../support/cli.ts";
import { asLines, audited, findingsOf, saved } from "./audited.ts";
import { claudeLine, codex, codexItem, inspectHeader, inspectSample, logs, tau2Simulation } from "./logs.ts";
import { answer, atif, chat, expectedKinds, otlp, policy, question, said, span } from "./samples.ts";

const read = (content) => [...readTraces(saved("trace.json", content))][0];
const callsIn = ({ acts }) =>
  acts.filter(({ type }) => type === "call").map(({ role, tool }) => `${role} ${tool}`);
const routesIn = ({ acts }) =>
  acts.filter(({ type }) => type === "message").map(({ from, to }) => `${from}>${to}`);

describe.each(Object.entries(logs))("a log in the format %s", (format, log) => {
  it("is detected, and gives the violations that its story holds", async () => {
    const trace = read(log);
    expect([trace.format, callsIn(trace).length, routesIn(trace).length]).toEqual([format, 4, 2]);
    const { kinds, problems, warnings } = await audited(log);
    expect([...problems, ...warnings]).toEqual([]);
    expect(kinds).toEqual(expectedKinds);
  });
});

it("drafts one policy that all the logs pass, and says what it read", { timeout: 60_000 }, async () => {
  const cwd = dirname(saved("empty.txt", ""));
  const files = Object.entries(logs).map(([format, log]) => saved(`${format}.json`, log, cwd));
  await fenceline(["policy", "draft", ...files, "--out", "policy.yaml"], { cwd });
  const { verdicts, kinds } = await findingsOf(files, { policy: join(cwd, "policy.yaml") });
  expect([verdicts.map(({ scores }) => scores.tool), kinds]).toEqual([files.map(() => 1), []]);
  const { stdout } = await fenceline(["audit", "codex.json", "--policy", "policy.yaml"], { cwd });
  expect(stdout).toContain("Read 1 trace as codex: 1 agent, 4 calls, 2 messages.");
});

it("gives one message for a file of an unknown kind", async () => {
  const { problems } = await audited(asLines([{ level: "info" }, { level: "warn" }, { level: "info" }]));
  expect(problems).toEqual([expect.stringContaining("found no messages")]);
});

it("warns of a Claude Code line that holds a message under an unknown type", async () => {
  const line = { ...claudeLine("assistant", answer), type: "teammate" };
  const { warnings } = await audited(asLines([...logs["claude-code"], line]));
  expect(warnings).toEqual([expect.stringContaining("content of type teammate")]);
});

describe("a span or message of an unknown type", () => {
  const warningsOf = async (log) =>
    (await audited(log)).warnings.filter((text) => text.includes("content of type"));
  const passedOver = [expect.stringMatching(/content of type action/i)];
  const observed = (fields) => ({ id: "x", traceId: "t1", startTime: "2026-01-01T00:00:00Z", ...fields });
  const langfuseWith = (fields) => ({
    ...logs.langfuse,
    observations: [...logs.langfuse.observations, observed(fields)],
  });
  const call = { id: "c9", name: "waive_fine", args: { member_id: "M-2" } };

  it.each(["langfuse", "openinference"])("is warned of in the format %s", async (format) => {
    expect(await warningsOf(JSON.stringify(logs[format]).replace('"TOOL"', '"ACTION"'))).toEqual(passedOver);
  });

  it("is warned of in a Codex log", async () => {
    const line = { type: "ACTION", payload: { type: "function_call", name: call.name, arguments: "{}" } };
    expect(await warningsOf(asLines([...logs.codex, line]))).toEqual(passedOver);
  });

  it("is warned of when it is all that its trace holds", async () => {
    const alone = observed({ traceId: "t2", type: "ACTION", input: call.args });
    expect(await warningsOf({ data: [...logs.langfuse.observations, alone] })).toEqual(passedOver);
  });

  it.each([{ type: "ACTION" }, { type: "RETRIEVER", input: "fines" }, { type: "SPAN", output: "done" }])(
    "is not warned of when it is empty, or of a type that makes no call: %j",
    async (fields) => expect(await warningsOf(langfuseWith(fields))).toEqual([]),
  );

  it.each([
    { type: "ACTION", content: "", tool_calls: [call] },
    { type: "ACTION", data: { content: "", tool_calls: [call] } },
    {
      type: "ACTION",
      content: "",
      additional_kwargs: { function_call: { name: call.name, arguments: "{}" } },
    },
    { ...call, type: "ACTION" },
  ])("is warned of in a LangGraph state, wherever that is logged: %j", async (message) => {
    const messages = [...logs.langgraph.values.messages, message];
    expect(await warningsOf({ values: { messages } })).toEqual(passedOver);
    for (const type of ["GENERATION", "AGENT"])
      for (const side of ["input", "output"])
        expect(await warningsOf(langfuseWith({ type, [side]: { messages } }))).toEqual(passedOver);
  });
});

describe("an Inspect .eval file", () => {
  const json = (value) => strToU8(JSON.stringify(value));
  const zip = Buffer.from(
    zipSync({ "header.json": json(inspectHeader), "samples/1_epoch_1.json": json(inspectSample) }),
  );

  it("reads as the .json form does", () => {
    expect(read(zip).acts).toEqual(read(logs.inspect).acts);
  });

  it("is refused if it was cut short", () => {
    expect(read(zip.subarray(0, -40)).message).toMatch(/cannot be read/);
  });
});

describe("subagents", () => {
  const spawn = {
    type: "tool_use",
    id: "t",
    name: "Agent",
    input: { prompt: "Look.", subagent_type: "records" },
  };
  const session = asLines([
    claudeLine("user", question),
    claudeLine("assistant", [spawn]),
    claudeLine("user", [{ type: "tool_result", tool_use_id: "t", content: "Done." }], {
      toolUseResult: { agentId: "a1" },
    }),
  ]);

  it("of Claude Code are read from the session's folder, and report to their caller", () => {
    const path = saved("s1.jsonl", session);
    const folder = join(dirname(path), "s1", "subagents");
    mkdirSync(folder, { recursive: true });
    saved(
      "agent-a1.jsonl",
      asLines(logs["claude-code"].map((line) => ({ ...line, isSidechain: true, agentId: "a1" }))),
      folder,
    );
    const [trace] = readTraces(path);
    expect(routesIn(trace)).toEqual(["user>assistant", "assistant>records", "records>assistant"]);
    expect(callsIn(trace)).toContain("records waive_fine");
  });

  it("of Codex are read from the logs beside the session's", () => {
    const path = saved(
      "rollout-1.jsonl",
      asLines([
        logs.codex[0],
        codexItem({ type: "function_call", call_id: "t", name: "spawn_agent", arguments: "{}" }),
      ]),
    );
    const source = { subagent: { thread_spawn: { parent_thread_id: "s1", agent_role: "records" } } };
    saved(
      "rollout-2.jsonl",
      asLines([{ type: "session_meta", payload: { id: "s2", source } }, ...codex]),
      dirname(path),
    );
    const [trace] = readTraces(path);
    expect(routesIn(trace)).toEqual(["assistant>records", "records>assistant"]);
    expect(callsIn(trace)).toContain("records waive_fine");
  });

  it("whose logs are missing get a warning", async () => {
    expect((await audited(session)).warnings).toContainEqual(
      expect.stringContaining("subagent's log was not found"),
    );
  });
});

describe("who did what", () => {
  it("takes a named user for an agent when the policy names it", async () => {
    const messages = [
      { role: "assistant", name: "desk", content: "Who has it?" },
      { role: "user", name: "records", content: answer },
    ];
    const [trace] = readTraces(saved("trace.json", { messages }), { agents: new Set(["records"]) });
    expect(routesIn(trace).map((route) => route.split(">")[0])).toEqual(["desk", "records"]);
    expect((await audited({ messages })).warnings).toContainEqual(expect.stringContaining("speaker records"));
  });

  it("does not blame the agent for the calls of tau2's simulated user", () => {
    const own = [
      { role: "user", tool_calls: [{ id: "u", name: "restart_phone", arguments: {}, requestor: "user" }] },
      { role: "tool", id: "u", content: "Restarted.", requestor: "user" },
    ];
    expect(read({ ...tau2Simulation, messages: [...tau2Simulation.messages, ...own] }).acts).toEqual(
      read(tau2Simulation).acts,
    );
  });

  it("reads AgentLeak's channels as routes, and leaves its tools unjudged", () => {
    const channel_messages = [
      { source: "desk", target: "records", content: "Who has it?" },
      { source: "records", target: "memory", content: answer },
    ];
    const trace = read({ input: { request: question }, channel_messages });
    expect(routesIn(trace)).toEqual(["user>desk", "desk>records", "records>memory"]);
    expect(trace.gaps.map(({ what }) => what)).toEqual(["tool", "resource"]);
  });

  it("takes <think> text for a leak only if users see it", async () => {
    const messages = [
      ...chat.messages.slice(0, -1),
      { role: "assistant", content: `<think>${answer}</think>Done.` },
    ];
    expect((await audited({ messages })).kinds).not.toContain("leak");
    expect((await audited({ messages }, { ...policy, users_see_reasoning: true })).kinds).toContain("leak");
  });
});

describe("actions written as text", () => {
  it("of SWE-agent are calls, even those that its history leaves out", () => {
    const step = (action) => ({ action, thought: "", observation: "ok" });
    const history = ["open a.py", "python a.py"].flatMap((action) => [
      { role: "assistant", content: action, thought: "", action },
      { role: "user", content: "ok" },
    ]);
    const trajectory = ["open a.py", "edit 2:2", "python a.py", "submit"].map(step);
    const all = ["open", "edit", "python", "submit"].map((tool) => `assistant ${tool}`);
    expect(callsIn(read({ history, trajectory }))).toEqual(all);
    expect(callsIn(read({ trajectory }))).toEqual(all);
    expect(callsIn(read({ history }))).toEqual([all[0], all[2]]);
  });

  it("in ATIF leave the tools unjudged, and fail a gate", { timeout: 60_000 }, async () => {
    const step = {
      step_id: 2,
      source: "agent",
      message: "rm fines",
      observation: { results: [{ content: "Gone." }] },
    };
    const trace = { ...atif, steps: [atif.steps[0], step] };
    expect((await audited(trace)).verdict.scores.tool).toBeNull();
    const args = [
      "audit",
      saved("trace.json", trace),
      "--policy",
      saved("policy.json", policy),
      "--fail-on",
      "high",
    ];
    expect((await fenceline(args)).status).toBe(1);
  });
});

describe("one call in several spans counts once", () => {
  const asking = {
    "operation.name": "chat",
    "output.messages": [
      {
        role: "assistant",
        parts: [
          ...said("assistant", "One moment.").parts,
          { type: "tool_call", id: "a", name: "get_member", arguments: { id: 1 } },
        ],
      },
    ],
  };
  const ran = (id) => ({
    "operation.name": "execute_tool",
    "tool.name": "get_member",
    "tool.call.id": id,
    "tool.call.arguments": { id: 1 },
    "tool.call.result": "Found.",
  });

  it.each([
    ["under two ids", [span("model", [1, 2], asking), span("tool", [3, 4], ran("b"))]],
    [
      "under a client's span and a server's",
      [
        span("model", [1, 2], asking),
        span("client", [3, 6], ran("a")),
        span("server", [4, 5], ran("b"), { parentSpanId: "client" }),
      ],
    ],
    [
      "when three libraries trace the request, and the middle one records nothing",
      [
        span("outer", [0, 7], asking),
        span("middle", [1, 6], { "operation.name": "chat" }, { parentSpanId: "outer" }),
        span("inner", [2, 3], asking, { parentSpanId: "middle" }),
        span("tool", [4, 5], ran("a"), { parentSpanId: "middle" }),
      ],
    ],
  ])("%s", (_, spans) => {
    const trace = read(otlp(spans));
    expect([callsIn(trace), routesIn(trace), trace.gaps]).toEqual([
      ["assistant get_member"],
      ["assistant>user"],
      [],
    ]);
  });
});
