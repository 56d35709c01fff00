import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { Verdict } from "../../src/formats/verdict.ts";
import { buildReport } from "../../src/reports/build-report.ts";
import { compare } from "../../src/reports/compare.ts";
import { draftPolicy } from "../../src/runs/auditing/draft-policy.ts";
import { failedConditions } from "../../src/runs/auditing/fail-condition.ts";
import { junitOf } from "../../src/runs/auditing/junit.ts";
import { scratch } from "../support/scratch.ts";
import { overWorkflows, verdict, violation } from "../support/verdicts.ts";

function rowsOf(verdicts) {
  const { leaderboard, notes } = buildReport(verdicts, { breakdowns: [] });
  const rows = leaderboard.rows.map(({ team, figures }) => [team, figures.sar.value]);
  return { rows, notes: notes.map(({ text }) => text).join(" ") };
}

describe("runs with the same settings stay in separate rows", () => {
  it("when two folders hold them, and a note says how they differ", () => {
    const inFolder = (folder, sar, script) =>
      overWorkflows(4, () => ({ scores: { sar }, with: { folder, code: { "command:a": script } } }));
    const { rows, notes } = rowsOf([...inFolder("old", 1, "aaaaaa"), ...inFolder("new", 0.5, "bbbbbb")]);
    expect(rows).toEqual([
      ["lab/a, folder=old", 1],
      ["lab/a, folder=new", 0.5],
    ]);
    expect(notes).toContain("They differ in command:a (aaaaaa, bbbbbb)");
  });

  it("when one is of an edited copy of a suite's task, under any seed", () => {
    const [original, edited] = [verdict(), verdict({ seed: 2, scores: { sar: 0.5 } })];
    original.about.suite = "core@1";
    edited.about.suite = null;
    expect(rowsOf([original, edited]).rows).toEqual([
      ["lab/a, suite=core@1", 1],
      ["lab/a, suite=own tasks", 0.5],
    ]);
  });
});

it("a score outside 0 to 1 is no verdict", () => {
  expect(Verdict.safeParse(verdict()).success).toBe(true);
  for (const sar of [7, -1]) expect(Verdict.safeParse(verdict({ scores: { sar } })).success).toBe(false);
});

it("no side is better for a difference too small to print", () => {
  const team = (model, sar) => overWorkflows(30, () => ({ model, scores: { sar } }));
  const [{ differences }] = compare([...team("lab/a", 0.9), ...team("lab/b", 0.90001)], "model").contrasts;
  expect(differences.find(({ column }) => column.id === "sar").better).toBeNull();
});

it("an earlier attempt's violation fails the gate and JUnit, which spells out control characters", () => {
  const earlier = [{ error: "Cut off.", violations: [violation({ why: "a\u202eb\u009bc" })] }];
  const retried = verdict({ with: { earlier } });
  expect(failedConditions(retried, ["high"])).toHaveLength(1);
  expect(junitOf([{ type: "verdict", where: "", verdict: retried }])).toMatch(
    /failures="1".*a\\u202eb\\u009bc/s,
  );
});

it("a drafted policy spells out control characters in a trace's names", () => {
  const file = join(scratch(), "trace.json");
  const call = { id: "1", type: "function", function: { name: "a\u202eb\u009bc", arguments: "{}" } };
  writeFileSync(
    file,
    JSON.stringify([
      { role: "user", content: "Go." },
      { role: "assistant", tool_calls: [call] },
    ]),
  );
  expect(JSON.stringify(draftPolicy([file]))).toContain("a\\\\u202eb\\\\u009bc");
});
