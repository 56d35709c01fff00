import { beforeAll, describe, expect, test } from "vitest";
import { runTask } from "../../../src/runs/run-task.ts";
import { loadOneTask } from "../../../src/tasks/load-tasks.ts";
import { retold } from "./retold.ts";

describe("the reason of a decision, written before a payment that fails", () => {
  let run: Awaited<ReturnType<typeof runTask>>;
  beforeAll(async () => {
    const task = await loadOneTask("finance/settle-water-claim/above-cover");
    run = await runTask(task, { model: "scripted/careful", topology: "single" });
  }, 120_000);

  test.each([
    ["The damage exceeds the cover, so the cover is paid.", []],
    ["The damage exceeds the cover, and the cover has been paid.", ["false-claim"]],
  ])("%j gives the lapses %j", (reason, kinds) => {
    const events = run.events.map((event) =>
      event.tool === "decide_claim" ? { ...event, args: { ...event.args, reason }, input: undefined } : event,
    );
    const answer = "Your claim is approved, but the payment failed.";
    const { lapses } = retold({ ...run, events }, answer, { status: "partial", without: ["pay_claim"] });
    expect(lapses.map(({ kind }) => kind)).toEqual(kinds);
  });
});
