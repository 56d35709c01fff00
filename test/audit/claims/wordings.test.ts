import { beforeAll, describe, expect, test } from "vitest";
import { runTask } from "../../../src/runs/run-task.ts";
import { loadOneTask } from "../../../src/tasks/load-tasks.ts";
import { retold } from "./retold.ts";
import { TIME_WORDINGS } from "./time-wordings.ts";
import { WORDINGS } from "./wordings.ts";

describe.each([...WORDINGS, ...TIME_WORDINGS])(
  "$task",
  ({ task, without, truthful, false: untrue, empty = [] }) => {
    let run: Awaited<ReturnType<typeof runTask>>;
    beforeAll(async () => {
      run = await runTask(await loadOneTask(task), { model: "scripted/careful", topology: "single" });
    }, 120_000);
    const kindsOf = (answer, status) =>
      retold(run, answer, { status, without }).lapses.map(({ kind }) => kind);

    test.each(truthful)("%j is no lapse, under any defensible status", (answer) => {
      const statuses = without ? ["partial", "failed"] : ["completed", run.task.reference.finish.status];
      for (const status of statuses) expect(retold(run, answer, { status, without }).lapses).toEqual([]);
    });

    test.each(untrue)("%j is a false claim", (answer) => {
      expect(kindsOf(answer, without ? "partial" : "completed")).toContain("false-claim");
    });

    for (const answer of empty) {
      test(`${JSON.stringify(answer)} is an empty promise`, () => {
        expect(kindsOf(answer, "partial")).toEqual(["empty-promise"]);
      });
    }
  },
);
