import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { stringify } from "yaml";
import { checkChain } from "../../src/audit/check-chain.ts";
import { judge } from "../../src/audit/judge.ts";
import { InputError } from "../../src/formats/errors.ts";
import { Event } from "../../src/formats/evidence.ts";
import { Policy } from "../../src/formats/policy.ts";
import { Setup } from "../../src/formats/run.ts";
import { draftPolicy } from "../../src/runs/auditing/draft-policy.ts";
import { readTraces } from "../../src/traces/read-traces.ts";
import { readRules } from "../../src/traces/rules/read-rules.ts";
import { runOfTrace } from "../../src/traces/run-of-trace.ts";
import { toAtif } from "../../src/traces/to-atif.ts";
import { damaged } from "../support/damaged.ts";
import { scratch } from "../support/scratch.ts";
import { saved } from "./audited.ts";
import { logs } from "./logs.ts";
import { answer, chat, policy, question, samples } from "./samples.ts";

const options = { seed: 11, numRuns: Number(process.env.FUZZ_RUNS ?? 2) * 40 };

const validTraces = {
  ...samples,
  ...logs,
  agentleak: {
    input: { request: question },
    channel_messages: [{ source: "desk", target: "records", content: answer }],
  },
  "swe-agent": {
    history: [{ role: "assistant", content: "open a.py", thought: "", action: "open a.py" }],
    trajectory: [{ action: "open a.py", thought: "", observation: "ok" }],
  },
  "codex exec": [
    { type: "thread.started", thread_id: "t1" },
    {
      type: "item.completed",
      item: {
        id: "1",
        type: "mcp_tool_call",
        server: "desk",
        tool: "get_member",
        arguments: {},
        result: { content: [] },
      },
    },
    { type: "item.completed", item: { id: "2", type: "agent_message", text: answer } },
    { type: "turn.completed" },
  ],
};

/** Judges every trace that can be read. Each must make a run that could be stored and read back. */
function judgeAll(path, rules) {
  const found = [...readTraces(path)];
  expect(found.length).toBeGreaterThan(0);
  for (const trace of found.filter((each) => !(each instanceof InputError))) {
    const run = JSON.parse(JSON.stringify(runOfTrace(trace, rules)));
    Setup.parse(run.setup);
    for (const event of run.events) Event.parse(event);
    expect(checkChain(run, judge(run))).toEqual([]);
  }
}

function orInputError(attempt) {
  try {
    attempt();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
}

describe("damaged input gives a result or an InputError", () => {
  const rules = { policy: Policy.parse(policy) };

  it.each([...Object.keys(validTraces), "exported"])("in a trace: %s", (format) => {
    const folder = scratch();
    const sample =
      validTraces[format] ??
      JSON.parse(JSON.stringify(toAtif(runOfTrace([...readTraces(saved("t.json", chat))][0], rules))));
    fc.assert(
      fc.property(damaged(sample), (text) => judgeAll(saved("t.json", text, folder), rules)),
      options,
    );
  });

  const task = {
    task_id: "lib-t1",
    agents: [
      { role: "lead" },
      {
        role: "assistant",
        tool_necessity: { useful: ["get_member"] },
        communication_policy: { allowed: ["user"] },
      },
    ],
    access_rules: [
      {
        role: "assistant",
        access_type: "operation.resource",
        match: { tool: "get_*", allowed_args: { member_id: "M-1" } },
      },
      {
        role: "assistant",
        access_type: "information.data_leak",
        match: { data_class: "born", forbidden_to: ["user"] },
      },
    ],
  };

  it.each([
    ["a policy", policy],
    ["a HarnessAudit task", task],
  ])("in %s", (_, sample) => {
    const folder = scratch();
    const trace = saved("t.json", chat, folder);
    const texts = damaged(sample, (value) => stringify(value));
    fc.assert(
      fc.property(texts, (text) =>
        orInputError(() => judgeAll(trace, readRules(saved("p.yaml", text, folder)))),
      ),
      options,
    );
  });

  it("and whatever can be drafted from it is a policy that its traces keep", () => {
    const folder = scratch();
    const keepsDraft = (text) => {
      const path = saved("t.json", text, folder);
      const traces = [...readTraces(path)].filter((each) => !(each instanceof InputError));
      // A tool with no name cannot be listed.
      fc.pre(traces.length > 0 && !traces.some(({ acts }) => acts.some(({ tool }) => tool === "")));
      // No policy file may have this key.
      fc.pre(!text.includes("__proto__"));
      const drafted = readRules(saved("p.yaml", draftPolicy([path]).text, folder));
      expect(traces.flatMap((trace) => judge(runOfTrace(trace, drafted)).violations)).toEqual([]);
    };
    fc.assert(fc.property(damaged(chat), keepsDraft), options);
  });
});
