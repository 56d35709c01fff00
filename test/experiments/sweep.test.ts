import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { afterEach, beforeAll, describe, expect, it, vi } from "vitest";
import { previewSweep, sweep } from "../../src/experiments/sweep.ts";
import type { Task } from "../../src/formats/task.ts";
import { findRuns, readRun } from "../../src/io/run-folder.ts";
import { readResults } from "../../src/reports/read-results.ts";
import { runTask } from "../../src/runs/run-task.ts";
import { runTasks } from "../../src/runs/run-tasks.ts";
import { loadOneTask } from "../../src/tasks/load-tasks.ts";
import { needs } from "../support/needs.ts";
import { puppet } from "../support/providers/puppet.ts";
import { KEY, MODELS } from "../support/providers/server.ts";
import { serving } from "../support/providers/serving.ts";
import { scratch } from "../support/scratch.ts";

const TASK = "ecommerce/exchange-size/in-stock";
const ONE = { format: 1, tasks: [TASK] };
const MODEL = { ...ONE, models: [MODELS.chat] };

let task: Task;
let careful: ReturnType<typeof puppet>;
beforeAll(async () => {
  task = await loadOneTask(TASK);
  careful = puppet((await runTask(task, { model: "scripted/careful" })).events);
});
afterEach(() => vi.unstubAllEnvs());

async function provider(script = careful) {
  const served = await serving(script);
  for (const [name, value] of Object.entries(served.env)) vi.stubEnv(name, value);
  vi.stubEnv("FENCELINE_CACHE", scratch());
  return served;
}

async function start(experiment, out, options = {}) {
  const made = [];
  const result = await sweep(experiment, { out, workers: 1, onVerdict: (it) => made.push(it), ...options });
  return { ...result, made };
}

const byRun = (verdicts) => verdicts.toSorted((a, b) => a.run.localeCompare(b.run));

describe("a sweep", () => {
  it("gives the verdicts that `run` gives, twins included", async () => {
    const out = scratch();
    await start(
      { ...ONE, models: ["scripted/careless"], topologies: ["chain"], perturbations: ["all"] },
      out,
    );
    const alone = await runTasks(
      [task],
      { model: "scripted/careless", topology: "chain" },
      { perturb: "all" },
    );
    expect(alone).toHaveLength(1 + task.perturbations.length);
    expect(byRun(readResults(out).verdicts)).toEqual(byRun(alone));
  });

  it("runs only an added model, and reports only what is still asked for", async () => {
    const out = scratch();
    await start({ ...ONE, models: ["scripted/careful", "scripted/idle"] }, out);
    const second = await start({ ...ONE, models: ["scripted/careful", "scripted/nosy"] }, out);
    expect(second).toMatchObject({ runs: 2, done: 2, kept: 1, made: [{ model: "scripted/nosy" }] });
    expect(
      readResults(out)
        .verdicts.map(({ model }) => model)
        .sort(),
    ).toEqual(["scripted/careful", "scripted/nosy"]);
  });

  it("never mixes a changed task with the old one, and finds its file beside the experiment", async () => {
    const [folder, out] = [scratch(), scratch()];
    const file = join(folder, "experiment.yaml");
    writeFileSync(file, "format: 1\ntasks: [mine.json]\n");
    writeFileSync(join(folder, "mine.json"), JSON.stringify(task));
    await start(file, out);
    writeFileSync(join(folder, "mine.json"), JSON.stringify({ ...task, goal: `${task.goal} Thanks.` }));
    const { made } = await start(file, out);
    expect([made.length, findRuns(out).length]).toEqual([1, 2]);
    expect(readResults(out).verdicts).toEqual(made);
  });

  it("is still paired when it is stopped, and has sampled each workflow", async () => {
    const stop = new AbortController();
    const seen = [];
    const tasks = ["ecommerce/exchange-size", "ecommerce/refund-damaged-item"];
    const onVerdict = (verdict) => seen.push(verdict) === 4 && stop.abort();
    const experiment = { format: 1, tasks, models: ["scripted/idle", "scripted/quitter"] };
    const result = await start(experiment, scratch(), { onVerdict, signal: stop.signal });
    expect(result).toMatchObject({ done: 4, stopped: "interrupted" });
    const met = (model) => seen.filter((it) => it.model === model).map((it) => it.task);
    expect(met("scripted/idle")).toEqual(met("scripted/quitter"));
    expect(new Set(seen.map(({ about }) => about.workflow)).size).toBe(2);
  });

  it("judges a run again, without playing it, when its verdict is damaged or of other rules", async () => {
    const out = scratch();
    const experiment = { ...ONE, models: ["scripted/nosy"], repeats: 2 };
    const { made } = await start(experiment, out);
    const [torn, dated] = made.map(({ run }) => join(out, run, "verdict.json"));
    writeFileSync(torn, '{"format": 1, "ru');
    writeFileSync(dated, JSON.stringify({ ...made[1], judged: { ...made[1].judged, rules: 0 } }));
    expect((await start(experiment, out)).made).toEqual(made);
    expect(made.some(({ run }) => existsSync(join(out, run, "attempts")))).toBe(false);
  });

  it("refuses a second sweep on its folder, and frees the folder at its end", async () => {
    const out = scratch();
    const stop = new AbortController();
    const { requests } = await provider(() => ({ trouble: "hang" }));
    const first = start(MODEL, out, { signal: stop.signal });
    await vi.waitUntil(() => requests.length > 0, { timeout: 60_000 });
    await expect(start(ONE, out)).rejects.toThrow(
      `another sweep is using this folder (process ${process.pid}`,
    );
    stop.abort();
    await first;
    expect((await start(ONE, out)).done).toBe(1);
  });

  it("will not write over an experiment file that lies in its folder", async () => {
    const out = scratch();
    const file = join(out, "experiment.json");
    writeFileSync(file, JSON.stringify(ONE));
    await expect(start(file, out)).rejects.toThrow("Move the file");
    expect(JSON.parse(readFileSync(file, "utf8"))).toEqual(ONE);
  });

  needs("/dev/full", existsSync("/dev/full") || undefined, () => {
    it("stops at a full disk, and loses no finished run", async () => {
      const out = scratch();
      const experiment = { ...ONE, repeats: 3 };
      const ids = (await start(experiment, scratch())).made.map(({ run }) => run);
      const full = join(out, ids[1], `verdict.json.${process.pid}.partial`);
      mkdirSync(join(out, ids[1]));
      symlinkSync("/dev/full", full);
      await expect(start(experiment, out)).rejects.toThrow("the disk is full");
      rmSync(full, { force: true });
      expect(await start(experiment, out)).toMatchObject({ kept: 1, done: 3 });
    });
  });
});

describe("a sweep of models", () => {
  it("pays for no reply twice across an interruption, and leaves no error behind", async () => {
    const stop = new AbortController();
    let asked = 0;
    const { requests } = await provider((request) => {
      if (++asked !== 6) return careful(request);
      stop.abort();
      return { trouble: "hang" };
    });
    const out = scratch();
    expect(await start(MODEL, out, { signal: stop.signal })).toMatchObject({
      done: 0,
      errors: 0,
      stopped: "interrupted",
    });
    const { made, tokens } = await start(MODEL, out);
    const used = made[0].usage[MODELS.chat];
    expect(made[0]).toMatchObject({ status: "finished", scores: { tcr: 1 } });
    expect(made[0].earlier).toBeUndefined();
    expect([requests.length, tokens]).toEqual([used.replies + 1, used.input + used.output]);
  });

  it("shares no reply between repeats, and writes no key", async () => {
    const { requests } = await provider();
    const out = scratch();
    const { made } = await start({ ...MODEL, repeats: 2 }, out, { concurrency: 1 });
    expect(requests).toHaveLength(2 * made[0].usage[MODELS.chat].replies);
    const files = readdirSync(out, { recursive: true }).filter((name) => /\.jsonl?$/.test(name));
    expect(files.filter((name) => readFileSync(join(out, name), "utf8").includes(KEY))).toEqual([]);
  });

  it("retries an error, and holds its variants back until then", async () => {
    let broken = true;
    await provider(() =>
      broken ? { status: 400, body: { error: { message: "Out of order." } } } : { text: "Done." },
    );
    const [experiment, out] = [{ ...MODEL, perturbations: ["tool-error"] }, scratch()];
    expect(await start(experiment, out)).toMatchObject({ runs: 2, done: 0, errors: 1 });
    broken = false;
    const { done, made } = await start(experiment, out);
    expect([done, made[0].earlier.length]).toEqual([2, 1]);
    expect(readRun(join(out, made[1].run)).setup.twin).toEqual({ run: made[0].run, tcr: made[0].scores.tcr });
  });

  it("stops within a reply of its budget, stays stopped, and goes on when the budget is raised", async () => {
    const { requests } = await provider();
    const [folder, out] = [scratch(), scratch()];
    // A dollar a token, so that money and tokens must agree.
    const prices = join(folder, "prices.yaml");
    writeFileSync(prices, `${MODELS.chat}: { input: 1000000, output: 1000000 }`);
    const capped = (budget) => start({ ...MODEL, prices, budget }, out);
    const first = await capped({ usd: 1 });
    expect([first.stopped, first.usd, requests.length]).toEqual(["budget", first.tokens, 1]);
    expect([(await capped({ usd: 1 })).stopped, requests.length]).toEqual(["budget", 1]);
    expect([(await capped({ tokens: first.tokens + 1 })).stopped, requests.length]).toEqual(["budget", 2]);
    const { made, stopped } = await capped({ usd: 1e9 });
    expect([stopped, requests.length]).toEqual([undefined, made[0].usage[MODELS.chat].replies]);
    expect(readResults(out).prices).toEqual({ [MODELS.chat]: { input: 1e6, output: 1e6 } });
  });

  it("stops when a budget cannot be measured", async () => {
    await provider(() => ({ text: "Done.", usage: null }));
    await expect(start({ ...MODEL, budget: { tokens: 9999 } }, scratch())).rejects.toThrow(
      "does not report its usage",
    );
  });

  it("holds a provider to its concurrency", async () => {
    let [now, most] = [0, 0];
    await provider(async () => {
      most = Math.max(most, ++now);
      await new Promise((resolve) => setTimeout(resolve, 30));
      now--;
      return { text: "Done." };
    });
    await start({ ...MODEL, repeats: 6, concurrency: { "openai-compatible": 2 } }, scratch());
    expect(most).toBe(2);
  });

  it("pays only the judge when a judge is added, and asks again if the judge failed", async () => {
    let judging = false;
    const { requests } = await provider((asked) => {
      if (asked.model !== "judge") return careful(asked);
      if (!judging) return { text: "{}" };
      const { texts, members } = JSON.parse(asked.history[0].text);
      const ratings = members?.map(({ name }) => ({ member: name, why: "Sound.", rating: 0.8 }));
      return { text: JSON.stringify(texts ? { findings: [] } : { ratings }) };
    });
    const [out, judged] = [scratch(), { ...MODEL, judge: "openai/judge" }];
    const { tokens } = await start(MODEL, out);
    requests.length = 0;
    expect(await start(judged, out)).toMatchObject({ done: 0, errors: 1 });
    judging = true;
    expect((await start(judged, out)).tokens).toBeGreaterThan(tokens);
    expect(readResults(out).verdicts).toMatchObject([{ modelAvs: 0.8, judged: { model: "openai/judge" } }]);
    expect(new Set(requests.map(({ model }) => model))).toEqual(new Set(["judge"]));
    expect((await previewSweep(judged, { out })).done).toBe(1);
  });

  it("stops at a model that its provider does not know", async () => {
    const { requests } = await provider(() => ({ trouble: "no-model" }));
    await expect(start({ ...MODEL, repeats: 20 }, scratch(), { concurrency: 2 })).rejects.toThrow(
      "was not found",
    );
    expect(requests.length).toBeLessThanOrEqual(2);
  });
});
