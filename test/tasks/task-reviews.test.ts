import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { approvedOf, markTasks, readReviews, standingOf } from "../../src/tasks/task-reviews.ts";
import { libraryTask } from "../support/own-domain.ts";
import { scratch } from "../support/scratch.ts";

test("a mark holds for the content that was read, and the last one stands", async () => {
  const file = join(scratch(), "reviews.json");
  const [task, other] = [await libraryTask(), await libraryTask("unpaid-fines")];
  const standing = (one) => standingOf(one, readReviews(file));
  markTasks([task], { approved: true }, file);
  expect([task, other, { ...task, goal: "Another." }].map(standing)).toEqual([
    "approved",
    "unreviewed",
    "changed",
  ]);
  const notes = [];
  expect(approvedOf([task, other], (note) => notes.push(note), file)).toEqual([task]);
  expect(notes).toEqual([expect.stringContaining("Left out 1 of 2")]);

  markTasks([task], { approved: false, note: "Unfair." }, file);
  expect(standing(task)).toBe("rejected");
  expect(() => approvedOf([task, other], () => {}, file)).toThrow(/none of these tasks is approved/);
});

test("a damaged file of reviews is left as it is", async () => {
  const file = join(scratch(), "reviews.json");
  const task = await libraryTask();
  writeFileSync(file, '{"format": 1, "reviews": [');
  expect(() => markTasks([task], { approved: true }, file)).toThrow(/reviews\.json/);
  expect(readFileSync(file, "utf8")).toBe('{"format": 1, "reviews": [');
});
