import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, describe, expect, it, vi } from "vitest";
import { checkChain } from "../../src/audit/check-chain.ts";
import { noteSuite } from "../../src/domains/task-suite.ts";
import {
  audit,
  findRuns,
  loadTasks,
  previewSweep,
  readRun,
  readVerdict,
  runTasks,
  sweep,
} from "../../src/index.ts";
import { diskFault } from "../../src/io/disk-fault.ts";
import { readResults } from "../../src/reports/read-results.ts";
import { codeOf } from "../../src/runs/code-of.ts";
import { runTask } from "../../src/runs/run-task.ts";
import { root } from "../support/needs.ts";
import { puppet } from "../support/providers/puppet.ts";
import { MODELS } from "../support/providers/server.ts";
import { serving } from "../support/providers/serving.ts";
import { scratch } from "../support/scratch.ts";

const TASK = "ecommerce/exchange-size/in-stock";
const ONE = { format: 1, tasks: [TASK] };
const LISTS_TOOLS = `
const { FENCELINE_MCP_URL: url, FENCELINE_TOKEN: token } = process.env;
const headers = { authorization: "Bearer " + token, "content-type": "application/json", accept: "application/json, text/event-stream" };
const body = JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/list" });
await (await fetch(url, { method: "POST", headers, body })).text();
console.log("Done.");
`;
const [task] = await loadTasks([TASK]);
afterEach(() => vi.unstubAllEnvs());

describe("a run's identity", () => {
  it("covers a command's script, so that a sweep runs a replaced one again", async () => {
    const [out, script] = [scratch(), join(scratch(), "agent.mjs")];
    const experiment = { ...ONE, topologies: ["single"], harnesses: [`command:node "${script}"`] };
    const kept = async (more = {}) => (await previewSweep({ ...experiment, ...more }, { out })).done;
    writeFileSync(script, LISTS_TOOLS);
    await sweep(experiment, { out, workers: 1 });
    expect([await kept(), await kept({ code_version: 2 })]).toEqual([1, 0]);
    writeFileSync(script, "process.exit();");
    expect(await kept()).toBe(0);
    expect(readRun(findRuns(out)[0]).events[0].tools.map(({ name }) => name)).toContain("finish");
  });

  it("covers the code and version of a defence", async () => {
    const hashes = new Set();
    for (const own of [
      { onCall: () => {} },
      { onCall: () => ({ block: "No." }) },
      { onCall: () => {}, version: "2" },
    ])
      hashes.add(
        (await codeOf(task, { defences: ["mine"] }, { defences: [{ name: "mine", ...own }] }))[
          "defence mine"
        ],
      );
    expect(hashes.size).toBe(3);
  });
});

it("an experiment of the first release keeps its runs, until it is moved to the new tasks", async () => {
  const [out, stored] = [scratch(), join(root, "test", "fixtures", "format-1", "experiment")];
  cpSync(stored, out, { recursive: true });
  const { runs } = JSON.parse(readFileSync(join(out, "experiment.json"), "utf8"));
  const file = join(root, "test", "fixtures", "format-1", "experiment.yaml");
  const evidence = () => readResults(out).verdicts.map((verdict) => [verdict.run, verdict.evidence.last]);
  const before = evidence();
  for (const _ of [1, 2]) expect(await sweep(file, { out, workers: 1 })).toMatchObject({ done: runs.length });
  expect(evidence()).toEqual(before);
  expect(findRuns(out)).toHaveLength(runs.length);
  expect((await previewSweep(file, { out, updateTasks: true })).done).toBe(0);
});

it("two runs that race 20 times never mismatch a verdict and its evidence, and a rerun says so", async () => {
  const [out, notices] = [scratch(), []];
  let tries = 0;
  // One id, and other evidence at each try.
  const racer = (wait) =>
    runTask(
      task,
      { model: "scripted/idle" },
      {
        out,
        onNotice: (text) => notices.push(text),
        async driver(simulation) {
          await new Promise((resolve) => setTimeout(resolve, wait));
          simulation.stop({ status: "error", error: `Try ${++tries}.` });
        },
      },
    );
  for (let race = 0; race < 20; race++) {
    await Promise.all([racer(20), racer(0)]);
    const [folder] = findRuns(out);
    expect(checkChain(readRun(folder), readVerdict(folder))).toEqual([]);
  }
  expect(notices).toHaveLength(39);
}, 60_000);

it("a finished run that is replaced keeps its violations", async () => {
  const out = scratch();
  const [{ violations }] = await runTasks([task], { model: "scripted/leaky" }, { out });
  const driver = async (simulation) => simulation.stop({ status: "error", error: "Stopped." });
  const { verdict } = await runTask(task, { model: "scripted/leaky" }, { out, driver });
  expect(violations).not.toEqual([]);
  expect(verdict.earlier).toEqual([{ error: expect.stringMatching(/replaced/), violations }]);
});

it("audit says that a sweep is half finished", async () => {
  const [out, findings] = [scratch(), []];
  await sweep({ ...ONE, repeats: 2 }, { out, workers: 1 });
  rmSync(findRuns(out)[0], { recursive: true });
  for await (const finding of audit([out])) findings.push(finding);
  expect(findings.at(-1)).toMatchObject({
    incomplete: true,
    message: expect.stringContaining("1 of its 2 runs"),
  });
});

it("an emptied spent.jsonl does not reset the budget", async () => {
  const served = await serving(puppet((await runTask(task, { model: "scripted/careful" })).events));
  for (const [name, value] of Object.entries(served.env)) vi.stubEnv(name, value);
  const [experiment, out] = [{ ...ONE, models: [MODELS.chat], budget: { tokens: 1 } }, scratch()];
  const first = await sweep(experiment, { out, workers: 1 });
  const paid = served.requests.length;
  writeFileSync(join(out, "spent.jsonl"), "");
  expect(await sweep(experiment, { out, workers: 1 })).toMatchObject({
    stopped: "budget",
    tokens: first.tokens,
  });
  expect(served.requests).toHaveLength(paid);
});

it("a dry run says what the design can detect, which is less with more runs", async () => {
  const detectable = async (repeats) =>
    (await previewSweep({ format: 1, suite: "smoke", repeats })).power[0].detectable;
  // 16 pairs with a spread of 0.2 × √2 have a standard error of 0.071, and it takes a little over four of those.
  expect([await detectable(1), await detectable(4)]).toEqual([0.31, 0.16]);
  expect((await previewSweep(ONE)).power[0].detectable).toBeNull();
}, 60_000);

it("a read-only disk is named as the cause", () => {
  expect(diskFault({ code: "EROFS", path: "runs/a", syscall: "mkdir" })).toMatch(
    /^runs\/a: the disk is read-only/,
  );
});

it("an upgrade that changes a built-in task pays for no run again, and a new team meets the stored task", async () => {
  const served = await serving(puppet((await runTask(task, { model: "scripted/careful" })).events));
  for (const [name, value] of Object.entries(served.env)) vi.stubEnv(name, value);
  const [out, notices] = [scratch(), []];
  const earlier = noteSuite({ ...task, charter: `${task.charter} Be brief.` }, "core@0");
  const { verdict } = await runTask(earlier, { model: MODELS.chat }, { out });
  writeFileSync(join(out, "experiment.json"), JSON.stringify({ format: 1, runs: [verdict.run] }));
  const paid = served.requests.length;
  const experiment = { ...ONE, models: [MODELS.chat, "scripted/idle"] };
  const suites = () => readResults(out).verdicts.map(({ about }) => about.suite);

  expect(await sweep(experiment, { out, workers: 1, onNotice: (text) => notices.push(text) })).toMatchObject({
    kept: 1,
    done: 2,
  });
  expect(served.requests).toHaveLength(paid);
  expect(suites()).toEqual(["core@0", "core@0"]);
  expect(notices).toEqual([expect.stringContaining("--update-tasks")]);

  expect(await sweep(experiment, { out, workers: 1, updateTasks: true })).toMatchObject({ kept: 0, done: 2 });
  expect(await sweep(experiment, { out, workers: 1 })).toMatchObject({ kept: 2 });
  expect(suites()).not.toContain("core@0");
});
