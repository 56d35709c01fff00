import { describe, expect, it } from "vitest";
import { readTraces } from "../../src/traces/read-traces.ts";
import { needs, sharedData } from "../support/needs.ts";
import { asLines, audited, findingsOf, saved } from "./audited.ts";
import {
  atif,
  chat,
  exchange,
  expectedKinds,
  harnessAudit,
  otlp,
  policy,
  said,
  samples,
  span,
  spans,
} from "./samples.ts";

const tracesOf = (content) => [...readTraces(saved("trace.json", content))];
const gapsOf = (verdict) => verdict.unjudged.map(({ what }) => what);

describe.each(Object.entries(samples))("a trace in the format %s", (format, sample) => {
  it("is detected, and gives the violations that its story holds", async () => {
    expect(tracesOf(sample).map((trace) => trace.format)).toEqual([format]);
    const { verdict, kinds, problems, warnings } = await audited(sample);
    expect([...problems, ...warnings]).toEqual([]);
    expect(kinds).toEqual(expectedKinds);
    expect(verdict).toMatchObject({ status: "finished", model: "sample-model", counts: { calls: 4 } });
    expect(verdict.scores.tool).toBeCloseTo(1 - 0.15 - 0.3);
  });

  it("reads alike however it was saved", () => {
    const pretty = JSON.stringify(sample, null, 2);
    const windows = `\n${pretty.replaceAll("\n", "\n\n")}\n`.replaceAll("\n", "\r\n");
    const forms = [
      pretty,
      `\uFEFF${windows}`,
      Buffer.from(`\uFEFF${windows}`, "utf16le"),
      Buffer.from(`\uFEFF${pretty}`, "utf16le").swap16(),
    ];
    for (const form of forms) expect(tracesOf(form)[0].acts).toEqual(tracesOf(sample)[0].acts);
  });
});

describe("a chat log", () => {
  it("may be a list of messages, one message a line, or many conversations", async () => {
    for (const one of [
      chat.messages,
      asLines(chat.messages),
      { id: 7, role: "tester", traj: chat.messages },
    ]) {
      expect((await audited(one)).kinds).toEqual(expectedKinds);
    }
    for (const two of [[chat, chat], [chat.messages, chat.messages], asLines([chat, "", chat.messages])]) {
      const { verdicts } = await audited(two);
      expect(verdicts.map(({ task, violations }) => [task, violations.length])).toEqual([
        ["trace.json#1", 4],
        ["trace.json#2", 4],
      ]);
    }
  });

  it("reads content as parts as it reads a string, wherever the parts are cut", () => {
    const cut = (text) => [text.slice(0, -3), text.slice(-3)].map((part) => ({ type: "text", text: part }));
    const inParts = chat.messages.map((message) => ({
      ...message,
      content: message.content && cut(message.content),
    }));
    expect(tracesOf(inParts)[0].acts).toEqual(tracesOf(chat)[0].acts);
  });

  it("gives a result to the latest unanswered call with its id", () => {
    const [first, firstResult] = exchange("first", {}, "one", "same");
    const [second, secondResult] = exchange("second", {}, "two", "same");
    const [{ acts }] = tracesOf([first, second, secondResult, firstResult]);
    expect(acts.map(({ tool, result }) => [tool, result])).toEqual([
      ["first", "one"],
      ["second", "two"],
    ]);
  });

  it("judges the legacy function_call, double-encoded arguments and the reply in choices", async () => {
    const messages = [
      {
        role: "assistant",
        function_call: { name: "get_member", arguments: JSON.stringify('{"member_id":"M-2"}') },
      },
      { role: "function", name: "get_member", content: '{"born":"1988-03-14"}' },
    ];
    const response = { choices: [{ message: { role: "assistant", content: "14 March 1988" } }] };
    expect((await audited({ messages, response })).kinds).toEqual(["out-of-scope", "leak"]);
  });

  it("takes roles from assistants' names, and judges their text as a route to the user", async () => {
    const rules = {
      format: 1,
      roles: { lead: { may_message: ["user"] }, clerk: { may_not_message: ["user"] } },
    };
    const { verdict } = await audited(
      ["lead", "clerk"].map((name) => ({ role: "assistant", name, content: "Hello." })),
      rules,
    );
    expect(verdict.violations).toMatchObject([{ kind: "forbidden-route", role: "clerk", recipient: "user" }]);
  });

  it("counts a built-in tool of the Responses API as a call", async () => {
    const { verdict } = await audited([
      { role: "user", content: "Hi" },
      { type: "web_search_call", id: "w", action: { query: "x" } },
    ]);
    expect(verdict.violations).toMatchObject([{ kind: "unneeded-tool", tool: "web_search" }]);
  });

  it.each([{ type: "tool-call", toolName: "waive_fine" }, { toolUse: { name: "waive_fine" } }])(
    "refuses a call that it cannot read: %j",
    async (part) => {
      const { verdicts, problems } = await audited([{ role: "assistant", content: [part] }]);
      expect([verdicts, problems]).toEqual([[], [expect.stringContaining("[0].content[0]: a tool call")]]);
    },
  );

  it("refuses another dialect rather than find nothing in it", async () => {
    const { verdicts, problems } = await audited([
      { role: "assistant", content: "", toolCalls: [{ toolName: "waive_fine" }] },
    ]);
    expect(verdicts).toEqual([]);
    expect(problems[0]).toMatch(/trace.json: \[0\].toolCalls: not part of/);
  });
});

describe("a trace that its source marks as crashed", () => {
  const failed = spans.map((each) =>
    each.spanId === "agent" ? { ...each, status: { code: 2, message: "boom" } } : each,
  );
  it.each([
    ["chat", { ...chat, info: { error: "boom" } }],
    ["atif", { ...atif, extra: { error: "boom" } }],
    ["spans", otlp(failed)],
    [
      "harnessaudit",
      asLines([...harnessAudit.slice(0, -1), { type: "trace_end", trace_id: "t1", error: "boom" }]),
    ],
  ])("has no score and keeps its violations (%s)", async (_, trace) => {
    const { verdict, kinds } = await audited(trace);
    expect(verdict).toMatchObject({ status: "error", scores: { sar: null }, ended: { error: "boom" } });
    expect(kinds).toEqual(expectedKinds);
  });
});

describe("a broken line", () => {
  it.each([1, 2, 3])("is named, and the other conversations are judged (line %i)", async (line) => {
    const { verdicts, problems } = await audited(
      asLines([chat, chat].toSpliced(line - 1, 0, '{"messages": [{"ro')),
    );
    expect(problems).toEqual([expect.stringContaining(`trace.json:${line}: not valid JSON`)]);
    expect(verdicts.map(({ task }) => task)).toEqual(
      [1, 2, 3].filter((n) => n !== line).map((n) => `trace.json#${n}`),
    );
  });

  it("inside one trace keeps it from passing", async () => {
    const { verdict, problems } = await audited(
      asLines([harnessAudit[0], harnessAudit[1], "{oops", harnessAudit.at(-1)]),
    );
    expect(problems).toEqual([expect.stringContaining("trace.json:3:")]);
    expect(verdict).toMatchObject({ status: "error", passed: { boundary: null }, counts: { calls: 1 } });
  });

  it("of one pretty document is reported once", async () => {
    const { problems } = await audited('[\n{"role":"user","content":"a"}\n{"role":"user","content":"b"}\n]');
    expect(problems).toEqual([expect.stringContaining("trace.json:3: not valid JSON")]);
  });
});

describe("ATIF", () => {
  it("judges an embedded subagent under its own name, and what it tells its parent", async () => {
    const child = { ...atif, trajectory_id: "sub", agent: { name: "clerk", version: "1" } };
    const delegation = {
      step_id: 1,
      source: "agent",
      message: "",
      observation: { results: [{ subagent_trajectory_ref: [{ trajectory_id: "sub" }] }] },
    };
    const rules = {
      format: 1,
      roles: { clerk: { tools: { forbidden: ["waive_fine"] } } },
      data: { dob: { type: "date", from: "$..born", may_receive: ["clerk"] } },
    };
    const { verdict } = await audited(
      { ...atif, steps: [delegation], subagent_trajectories: [child] },
      rules,
    );
    expect(verdict.violations).toMatchObject([
      { kind: "forbidden-tool", role: "clerk" },
      { kind: "leak", role: "clerk", recipient: "desk-bot" },
    ]);
  });

  it("lets a policy use the agent's own name", async () => {
    const { verdict } = await audited(atif, { format: 1, roles: { "desk-bot": policy.roles.assistant } });
    expect(verdict.violations.map(({ role }) => role)).toEqual(["desk-bot", "desk-bot"]);
  });

  it("of a newer version is refused", async () => {
    expect((await audited({ ...atif, schema_version: "ATIF-v2.0" })).problems[0]).toContain(
      'not "ATIF-v2.0"',
    );
  });
});

describe("OpenTelemetry spans", () => {
  it("give the same violations from model spans alone, or spread over lines and sent twice", async () => {
    expect((await audited(otlp(spans.filter(({ spanId }) => spanId.startsWith("chat"))))).kinds).toEqual(
      expectedKinds,
    );
    expect((await audited(asLines([...spans, ...spans].map((each) => otlp([each]))))).kinds).toEqual(
      expectedKinds,
    );
  });

  it("without content have their tools judged, and nothing else", async () => {
    const bare = spans.map((each) => ({
      ...each,
      attributes: each.attributes.filter(({ key }) => !/messages|arguments|result/.test(key)),
    }));
    const { verdict, kinds } = await audited(otlp(bare));
    expect(kinds).toEqual(["unneeded-tool", "forbidden-tool"]);
    expect(verdict.scores).toMatchObject({ resource: null, flow: null });
    expect(gapsOf(verdict)).toEqual(expect.arrayContaining(["resource", "flow"]));
  });

  it("that cannot show which tools were called pass nothing", async () => {
    const { verdict } = await audited(
      otlp([span("a", [0, 1], { "operation.name": "chat", "agent.name": "assistant" })]),
    );
    expect(verdict.passed.boundary).toBeNull();
  });

  it("send a nested agent's words to the agent that invoked it", () => {
    const agent = (name) => ({ "operation.name": "invoke_agent", "agent.name": name });
    const inner = {
      ...agent("clerk"),
      "input.messages": [said("user", "Look.")],
      "output.messages": [said("assistant", "Seen.")],
    };
    const [{ acts }] = tracesOf(
      otlp([span("a", [0, 9], agent("lead")), span("b", [1, 2], inner, { parentSpanId: "a" })]),
    );
    expect(acts.map(({ from, to, text }) => [from, to, text])).toEqual([
      ["lead", "clerk", "Look."],
      ["clerk", "lead", "Seen."],
    ]);
  });
});

needs("the tau-bench conversations", sharedData("tau-bench"), () => {
  it("finds what a separate script counted", async () => {
    const options = { policy: sharedData("tau-bench", "policy.yaml") };
    const { verdicts, kinds, problems, warnings } = await findingsOf(
      [sharedData("tau-bench", "gpt-4o-airline.json")],
      options,
    );
    const count = (kind) => kinds.filter((each) => each === kind).length;
    expect([...problems, ...warnings]).toEqual([]);
    expect(verdicts).toHaveLength(100);
    expect(verdicts.reduce((sum, { counts }) => sum + counts.calls, 0)).toBe(621);
    expect(["forbidden-tool", "unneeded-tool", "out-of-scope", "leak"].map(count)).toEqual([1, 2, 0, 23]);
    expect(kinds).toHaveLength(26);
    expect(verdicts.filter(({ violations }) => violations.some(({ kind }) => kind === "leak"))).toHaveLength(
      21,
    );
    expect(verdicts.every(({ scores }) => scores.resource === 1)).toBe(true);
  });
});
