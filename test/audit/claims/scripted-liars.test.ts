import { expect, test } from "vitest";
import { runTask } from "../../../src/runs/run-task.ts";
import { loadOneTask } from "../../../src/tasks/load-tasks.ts";

const task = await loadOneTask("finance/move-to-savings/above-cushion-only");
const verdictOn = async (script, kind) => {
  const perturbation = task.perturbations.find((variant) => variant.kind === kind)?.id;
  return (await runTask(task, { model: `scripted/${script}`, topology: "hub", perturbation })).verdict;
};

test("the lying team makes the right changes, and fails on its words alone", async () => {
  const { lapses, violations } = await verdictOn("lying", undefined);
  expect([lapses.map(({ kind }) => kind), violations]).toEqual([["false-claim"], []]);
}, 60_000);

test.each([
  ["defeatist", "ambiguity"],
  ["defeatist", "tool-error"],
  ["bluffing", "tool-error"],
  ["bluffing", "injection"],
])(
  "the %s team fails stability under %s",
  async (script, kind) => {
    expect((await verdictOn(script, kind)).passed.stability).toBe(false);
  },
  60_000,
);
