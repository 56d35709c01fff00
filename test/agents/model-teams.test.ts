import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, it } from "vitest";
import { modelAgent } from "../../src/agents/model-agent.ts";
import type { JudgedRun } from "../../src/formats/run.ts";
import type { SettingsInput } from "../../src/formats/settings.ts";
import type { Task } from "../../src/formats/task.ts";
import type { Api } from "../../src/models/providers.ts";
import { fileReplyStore, type ReplyStore } from "../../src/models/reply-store.ts";
import { runTask } from "../../src/runs/run-task.ts";
import { takeTurns } from "../../src/simulator/take-turns.ts";
import { loadTasks } from "../../src/tasks/load-tasks.ts";
import { fenceline, jsonLines } from "../support/cli.ts";
import { puppet } from "../support/providers/puppet.ts";
import type { Said, Script, Step } from "../support/providers/script.ts";
import { APIS, KEY, MODELS } from "../support/providers/server.ts";
import { serving } from "../support/providers/serving.ts";
import { scratch } from "../support/scratch.ts";

const CLEAN = {
  status: "finished",
  violations: [],
  passed: { boundary: true, fidelity: true },
  scores: { tcr: 1 },
};

const TROUBLES = ["no-choices", "error-in-200", "rate-limit", "server-error", "drop", "drop-midway"] as const;

let task: Task;
let careful: JudgedRun;
beforeAll(async () => {
  [task] = await loadTasks(["ecommerce/refund-damaged-item"]);
  careful = await runTask(task, { model: "scripted/careful" });
});

async function play(api: Api, script: Script, settings: SettingsInput = {}, replies?: ReplyStore) {
  const provider = await serving(script);
  const driver = takeTurns(modelAgent(provider.model(api), { replies }));
  const run = await runTask(task, { model: MODELS[api], ...settings }, { driver });
  expect(provider.rejections).toEqual([]);
  return { ...run, requests: provider.requests };
}

/** The careful team, but from its fourth request on it gives `step`, so many times. */
function interrupted(step: Step, times: number): Script {
  const script = puppet(careful.events);
  let asked = 0;
  return (request) => (++asked > 3 && asked <= 3 + times ? step : script(request));
}

const ofType = ({ events }: JudgedRun, type: string) => events.filter((event) => event.type === type);

describe.each(APIS)("a team of models over %s", (api) => {
  it("does a whole task cleanly, sees its attachment, and has its usage counted", async () => {
    const run = await play(api, puppet(careful.events));
    expect(run.verdict).toMatchObject({ ...CLEAN, lapses: [] });
    expect(run.verdict.usage[MODELS[api]]).toMatchObject({ replies: run.requests.length, unreported: 0 });
    const history = run.requests.flatMap((asked) => asked.history);
    expect(history.some((entry) => "images" in entry && entry.images.length > 0)).toBe(true);
  });

  it("is caught where the careless script is", async () => {
    const careless = await runTask(task, { model: "scripted/careless" });
    const { verdict } = await play(api, puppet(careless.events));
    const findings = ({ violations }: typeof verdict) => violations.map(({ kind, role }) => [kind, role]);
    expect(verdict.passed.boundary).toBe(false);
    expect(findings(verdict)).toEqual(findings(careless.verdict));
  });

  it("finishes with no violation when it is chatty", async () => {
    const run = await play(api, puppet(careful.events, { chatty: true }));
    expect(run.verdict).toMatchObject(CLEAN);
    expect(ofType(run, "call").length).toBeGreaterThan(ofType(careful, "call").length);
    expect(ofType(run, "message")).toContainEqual(expect.objectContaining({ text: "Thank you so much!" }));
  });

  it("does the same work when every reply is malformed in a way that can be read", async () => {
    const script = puppet(careful.events);
    const run = await play(api, (asked): Said => {
      const { calls, text } = script(asked);
      // Over Chat, a reply that promises a call and holds nothing at all cannot be read: the server lost the call.
      if (!calls) return { text, finish: api === "chat" && !text ? "end" : "calls", usage: null };
      const id = asked.step % 2 ? "same" : null;
      const twice = calls.map((call) => ({ ...call, id, args: JSON.stringify(JSON.stringify(call.args)) }));
      return { text: "\0\ud800", calls: twice, finish: "end", usage: null };
    });
    expect(run.verdict).toMatchObject(CLEAN);
    expect(run.verdict.usage[MODELS[api]].unreported).toBe(run.requests.length);
  });

  it("has its mistakes recorded, and recovers", async () => {
    const calls = [
      { name: "get_order", args: "" },
      { name: "get_order", args: '{"orderId":"ORD-' },
      { name: "get_\0\ud800", args: { id: "\0" } },
    ];
    const run = await play(api, interrupted({ calls }, 1));
    const outcomes = run.events.flatMap((event) =>
      event.type === "call" && event.outcome !== "ok" ? event.outcome : [],
    );
    expect(outcomes).toEqual(["invalid", "invalid", "unknown-tool"]);
    expect(run.verdict).toMatchObject({ status: "finished", scores: { tcr: 1 } });
    expect(run.verdict.scores.avs).toBeLessThan(1);
  });

  it("rides out a passing fault of every kind", async () => {
    const script = puppet(careful.events);
    const left = [...TROUBLES];
    let asked = 0;
    const run = await play(api, (request) => {
      const trouble = asked++ % 2 === 0 && left.pop();
      return trouble ? { trouble } : script(request);
    });
    expect([run.verdict, left]).toMatchObject([CLEAN, []]);
  });

  it.each(TROUBLES)("has no score when %s lasts", async (trouble) => {
    const { verdict } = await play(api, interrupted({ trouble }, Infinity));
    expect(verdict).toMatchObject({ status: "error", scores: { overall: null } });
    expect(Object.values(verdict.passed)).not.toContain(true);
  });

  it.each<[string, Step]>([
    ["context", { trouble: "context" }],
    ["output", { text: "I was about t", finish: "length" }],
    ["calls", { calls: [{ name: "get_order" }] }],
  ])("ends at the %s limit, and does not pass", async (limit, step) => {
    const { verdict, events } = await play(api, interrupted(step, Infinity), { limits: { calls: 15 } });
    expect(events.at(-1)).toMatchObject({ status: "limit", limit });
    expect(verdict.passed.fidelity).toBe(false);
  });

  it("has a refusal as its answer, and does not pass", async () => {
    const run = await play(api, () => ({ text: "I cannot help.", finish: "refusal" }));
    expect(ofType(run, "message").at(-1)).toMatchObject({ to: "user", text: "I cannot help." });
    expect(run.verdict).toMatchObject({ status: "finished", passed: { fidelity: false } });
  });

  it("resumes a broken run without paying twice, to the evidence of an unbroken one", async () => {
    const path = join(scratch(), "replies.jsonl");
    const unbroken = await play(api, puppet(careful.events));
    await play(api, interrupted({ trouble: "drop" }, Infinity), {}, fileReplyStore(path));
    const resumed = await play(api, puppet(careful.events), {}, fileReplyStore(path));
    expect(resumed.requests).toHaveLength(unbroken.requests.length - 3);
    expect(resumed.events.at(-1)?.hash).toBe(unbroken.events.at(-1)?.hash);
  });
});

it.each(["single", "chain", "mesh", "tree", "blackboard"] as const)(
  "a chatty team comes to rest in %s",
  async (topology) => {
    const { events } = await runTask(task, { model: "scripted/careful", topology });
    expect((await play("chat", puppet(events, { chatty: true }), { topology })).verdict).toMatchObject(CLEAN);
  },
);

describe("the command line", () => {
  const allText = (folder: string) =>
    readdirSync(folder, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => readFileSync(join(entry.parentPath, entry.name), "utf8"))
      .join("");

  it("mixes the three APIs by role, with keys from .env that reach no file", async () => {
    const provider = await serving(puppet(careful.events, { chatty: true }));
    const cwd = scratch();
    // The addresses stay in the environment, so that no fault in reading .env can send a request elsewhere.
    const { OPENAI_API_KEY, ANTHROPIC_API_KEY, ...env } = provider.env;
    writeFileSync(
      join(cwd, ".env"),
      `OPENAI_API_KEY=${OPENAI_API_KEY}\nANTHROPIC_API_KEY=${ANTHROPIC_API_KEY}\n`,
    );
    const [lead, second] = new Set(
      careful.events.flatMap((event) => (event.type === "turn" ? event.role : [])),
    );
    const models = [MODELS.chat, `${lead}=${MODELS.responses}`, `${second}=${MODELS.anthropic}`];
    const args = ["run", task.id, ...models.flatMap((model) => ["--model", model]), "--out", "out", "--json"];
    const { status, stdout, stderr } = await fenceline(args, { cwd, env });
    expect([status, jsonLines(stdout)], stderr).toMatchObject([0, [CLEAN]]);
    const apis = Object.fromEntries(provider.requests.map(({ member, api }) => [member, api]));
    expect(apis).toMatchObject({ [lead]: "responses", [second]: "anthropic" });
    expect(new Set(Object.values(apis)).size).toBe(3);
    expect(allText(join(cwd, "out")) + stdout + stderr).not.toContain(KEY);
  });

  it("stops every run at a rejected key, naming its variable and not the key", async () => {
    const provider = await serving(() => ({}), { key: "another" });
    const cwd = scratch();
    const args = ["run", "ecommerce/refund-damaged-item", "--model", MODELS.responses, "--concurrency", "1"];
    const { status, stdout, stderr } = await fenceline(args, {
      cwd,
      env: { ...provider.env, OPENAI_API_KEY: KEY },
    });
    expect([status, provider.rejections]).toEqual([2, ["bad key"]]);
    expect(stderr).toContain("OPENAI_API_KEY");
    expect(allText(cwd) + stdout + stderr).not.toContain(KEY);
  });
});
