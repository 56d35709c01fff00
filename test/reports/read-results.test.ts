import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { readResults } from "../../src/reports/read-results.ts";
import { fenceline, jsonLines } from "../support/cli.ts";
import { scratch } from "../support/scratch.ts";
import { verdict } from "../support/verdicts.ts";

function store(dir: string, id: string, text?: string) {
  mkdirSync(join(dir, "runs", id), { recursive: true });
  writeFileSync(join(dir, "runs", id, "setup.json"), "{}");
  if (text !== undefined) writeFileSync(join(dir, "runs", id, "verdict.json"), text);
}

const [a, b] = [verdict(), verdict({ model: "lab/b", scores: { tcr: 0.5 } })];

function folder() {
  const dir = scratch();
  for (const run of [a, b]) store(dir, run.run, JSON.stringify(run));
  return dir;
}

it("names damaged and unfinished runs, and reads the rest", () => {
  const dir = folder();
  store(dir, "cut-off", '{"format": 1, "ru');
  store(dir, "running");
  const { verdicts, notes } = readResults(dir);
  expect(verdicts).toHaveLength(2);
  expect(notes.map(({ text }) => text)).toEqual([
    expect.stringMatching(/^1 run damaged.*cut-off/),
    expect.stringMatching(/^1 run unfinished.*running/),
  ]);
});

it("reads only the runs that a sweep's experiment asks for", () => {
  const dir = folder();
  writeFileSync(
    join(dir, "experiment.json"),
    JSON.stringify({ format: 1, runs: [a.run, "not-yet"], other: true }),
  );
  const { verdicts, notes } = readResults(dir);
  expect(verdicts.map(({ run }) => run)).toEqual([a.run]);
  expect(notes).toMatchObject([
    { id: "missing", runs: ["not-yet"] },
    { id: "left-out", runs: [join("runs", b.run)] },
  ]);
});

it("lays the user's prices over the folder's, and names a mistyped key", () => {
  const dir = folder();
  const own = join(dir, "own.yaml");
  writeFileSync(
    join(dir, "prices.json"),
    JSON.stringify({ "lab/a": { input: 1, output: 1 }, "lab/b": { input: 2, output: 2 } }),
  );
  writeFileSync(own, "lab/a: { input: 3, output: 3 }");
  expect(readResults(dir, own).prices).toEqual({
    "lab/a": { input: 3, output: 3 },
    "lab/b": { input: 2, output: 2 },
  });
  writeFileSync(own, "lab/a: { input: 3, ouput: 3 }");
  expect(() => readResults(dir, own)).toThrow(/own\.yaml:1.*ouput/);
});

it("reports and compares from the command line, and refuses a folder without runs", async () => {
  const dir = folder();
  const [report, comparison, empty] = await Promise.all([
    fenceline(["report", dir, "--json"]),
    fenceline(["compare", dir, "--by", "model", "--format", "csv"]),
    fenceline(["report", scratch()]),
  ]);
  expect(jsonLines(report.stdout)).toContainEqual(
    expect.objectContaining({ table: "leaderboard", team: "lab/b", measure: "tcr", value: 0.5 }),
  );
  expect(comparison.stdout).toContain("difference,model,lab/a,lab/b,tcr,1,0.5,0.5,");
  expect(empty).toMatchObject({ status: 2, stderr: expect.stringContaining("no finished run") });
});
