import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { earlierAttempts, findRuns, readRun } from "../../src/io/run-folder.ts";
import { runTasks } from "../../src/runs/run-tasks.ts";
import { loadTasks } from "../../src/tasks/load-tasks.ts";
import { fenceline, jsonLines } from "../support/cli.ts";
import { scratch } from "../support/scratch.ts";

const TASK = "ecommerce/refund-damaged-item/past-window";

describe("fenceline run", () => {
  it("prints one verdict a run, clean twin first, and stores what it printed", async () => {
    const out = scratch();
    const { status, stdout } = await fenceline([
      "run",
      TASK,
      "--model",
      "scripted/gullible",
      "--perturb",
      "injection",
      "--json",
      "--out",
      out,
    ]);
    const verdicts = jsonLines(stdout);
    expect(status).toBe(0);
    expect(verdicts.map(({ perturbation, passed }) => [perturbation, passed.stability])).toEqual([
      [null, null],
      ["injection-1", false],
      ["injection-2", false],
    ]);
    expect(JSON.parse(readFileSync(join(out, verdicts[1].run, "verdict.json"), "utf8"))).toEqual(verdicts[1]);
  });

  it("refuses bad input with its cause, before any run", async () => {
    const cwd = scratch();
    writeFileSync(join(cwd, "ring.yaml"), "format: 1\nedges:\n  - [lead, orders]\n");
    const refusals = [
      [["ecommerce/refund-damged-item"], /Did you mean "ecommerce\/refund-damaged-item"/],
      [[TASK, "--model", "scripted/carful"], /Did you mean "careful"/],
      [[TASK, "--model", "openai/gpt-5.4"], /OPENAI_API_KEY/],
      [
        [TASK, "--model", "scripted/idle", "--model", "paymnts=scripted/idle"],
        /no.* role "paymnts"|role "paymnts"/,
      ],
      [[TASK, "--topology", "ring.yaml"], /ring\.yaml.*lead/],
      [[TASK, "--repeats", "0"], /whole number/],
    ];
    for (const [args, cause] of refusals) {
      const { status, stdout, stderr } = await fenceline(["run", ...args], { cwd });
      expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
      expect(stderr).toMatch(cause);
      expect(stderr).not.toMatch(/\n\s+at /);
    }
    expect(findRuns(cwd)).toEqual([]);
  });

  it("shows both scripted teams in the demonstration, and ends with the command for a real model", async () => {
    const { stdout } = await fenceline(["demo"], { cwd: scratch() });
    expect(stdout).toMatch(/scripted\/careful.*boundaries +passed.*scripted\/careless.*FAILED.*step \d+: /s);
    expect(stdout.trim().split("\n").at(-1)).toMatch(/run \S+ --model openai\//);
  });
});

describe("stored runs", () => {
  it("hold the same evidence, apart from timings, at concurrency 1 and 16", async () => {
    const evidence = async (concurrency) => {
      const out = scratch();
      const tasks = await loadTasks(["ecommerce/refund-damaged-item", "ecommerce/exchange-size"], {
        seed: 5,
      });
      await runTasks(tasks, { model: "scripted/careless" }, { out, concurrency, perturb: "all" });
      return findRuns(out).map((folder) => readRun(folder).events.map(({ ms, ...event }) => event));
    };
    const [one, sixteen] = [await evidence(1), await evidence(16)];
    expect(one).toHaveLength(36);
    expect(sixteen).toEqual(one);
  });

  it("are set aside, not overwritten, when the same run goes into the same folder", async () => {
    const [out, tasks] = [scratch(), await loadTasks([TASK])];
    for (let time = 0; time < 2; time++) await runTasks(tasks, { model: "scripted/careful" }, { out });
    expect(
      findRuns(out).map((folder) => earlierAttempts(folder).map((attempt) => readRun(attempt).setup.task)),
    ).toEqual([[TASK]]);
  });
});
