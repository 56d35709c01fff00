import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { audit, findRuns, loadTasks, readVerdict, runTasks } from "../../src/index.ts";
import { fenceline, jsonLines } from "../support/cli.ts";
import { root } from "../support/needs.ts";
import { scratch } from "../support/scratch.ts";

// The first release wrote these files, and every later one must open them. Never write them again.
const stored = (...parts) => join(root, "test", "fixtures", "format-1", ...parts);

async function findings(paths, options) {
  const found = [];
  for await (const finding of audit(paths, options)) found.push(finding);
  return found;
}

describe("files of format 1", () => {
  it("a task still runs, and the careful team still solves it", async () => {
    const [verdict] = await runTasks(await loadTasks([stored("task.yaml")]), { model: "scripted/careful" });
    expect(verdict).toMatchObject({ violations: [], lapses: [], scores: { tcr: 1 } });
  });

  it("a policy still judges a trace", async () => {
    const [{ verdict }] = await findings([stored("trace.json")], { policy: stored("policy.yaml") });
    expect(verdict.violations.map(({ kind }) => kind)).toEqual(["out-of-scope", "forbidden-tool", "leak"]);
  });

  it("an experiment's runs pass the chain's check, and are judged as they were", async () => {
    const kept = findRuns(stored("experiment")).map(readVerdict);
    expect(kept.map(({ model, scores }) => [model, scores.flow]).sort()).toEqual([
      ["scripted/careful", 1],
      ["scripted/leaky", 0.4],
    ]);
    expect((await findings([stored("experiment")])).map(({ verdict }) => verdict.scores)).toEqual(
      kept.map(({ scores }) => scores),
    );
  });

  it("an experiment still reports, and resumes with nothing left to run", async () => {
    const cwd = scratch();
    cpSync(stored(), cwd, { recursive: true });
    expect((await fenceline(["report", "experiment"], { cwd })).stdout).toMatch(/scripted\/leaky/);
    const { stdout } = await fenceline(
      ["sweep", "experiment.yaml", "--out", "experiment", "--dry-run", "--json"],
      { cwd },
    );
    expect(jsonLines(stdout)).toMatchObject([{ runs: 2, done: 2 }]);
  });

  it("an approval holds for a task file, and is void for a built-in task that has since changed", async () => {
    const { stdout } = await fenceline(
      ["tasks", "review", "task.yaml", "ecommerce/exchange-size/in-stock", "--json"],
      { cwd: stored() },
    );
    expect(jsonLines(stdout).map(({ standing }) => standing)).toEqual(["approved", "changed"]);
  });

  it("a reviewer's marks still count in the report", async () => {
    const { stdout } = await fenceline(["report", stored("experiment"), "--json"]);
    const figures = jsonLines(stdout).filter(({ type }) => type === "review");
    // Precision and recall. Blind, the judge missed the one finding. Open, it had two right and missed one.
    expect(figures.map(({ value }) => value)).toEqual([null, 0, 1, 2 / 3]);
  });

  it.each([
    ["task.yaml", (file) => ["run", file]],
    ["policy.yaml", (file) => ["audit", stored("trace.json"), "--policy", file]],
    ["experiment.yaml", (file) => ["sweep", file, "--dry-run"]],
  ])("%s of a newer format is refused, and says why", async (name, command) => {
    const cwd = scratch();
    writeFileSync(join(cwd, name), readFileSync(stored(name), "utf8").replace(/^format: 1/m, "format: 2"));
    const { status, stderr } = await fenceline(command(name), { cwd });
    expect(status).toBe(2);
    expect(stderr).toMatch(/is in format 2, and this version of Fenceline reads format 1/);
  });
});
