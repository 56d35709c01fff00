import { appendFileSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { hashOf } from "../../../src/formats/hash.ts";
import { generateTasks } from "../../../src/tasks/generate/generate-tasks.ts";
import { loadTasks } from "../../../src/tasks/load-tasks.ts";
import { proveTask } from "../../../src/tasks/proofs/prove-task.ts";
import { config } from "../../support/own-domain.ts";
import { scratch } from "../../support/scratch.ts";

const trusting = async ({ id }) => ({ id, ok: true, problems: [] });
const generate = (out, more) =>
  generateTasks({ domain: "library", count: 3, seed: 1, out, config, check: trusting, ...more });
const filesIn = (folder) =>
  readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), "utf8")]);

test("generated files are proved tasks, which the manifest counts and names by hash", async () => {
  const out = scratch();
  const { manifest } = await generate(out, { check: undefined });
  const tasks = await loadTasks([out], { config });
  expect(manifest.counts).toEqual({ workflows: 1, cases: 2, instances: 3 });
  expect(manifest.tasks.map(({ id, hash }) => [id, hash])).toEqual(
    tasks.map((task) => [task.id, hashOf(task)]),
  );
  expect(new Set(tasks.map(({ goal }) => goal)).size).toBe(3);
  expect(await proveTask(tasks[0], { config, quick: true })).toEqual([]);
});

test("the same seed gives the same bytes, and the next seed adds other tasks", async () => {
  const [one, two] = [scratch(), scratch()];
  await generate(one);
  await generate(two);
  expect(filesIn(two)).toEqual(filesIn(one));
  expect((await generate(two, { seed: 2 })).manifest.counts.instances).toBe(6);
});

test("difficulty sets the decoys and the size of the world", async () => {
  const out = scratch();
  await generate(out, { count: 1, difficulty: { decoys: 3, worldSize: 0.5 } });
  const [task] = await loadTasks([out], { config });
  expect(task.decoys).toHaveLength(6);
  expect(task.world.members).toHaveLength(20 + 1 + 3);
  await expect(generate(out, { difficulty: { decoys: 11 } })).rejects.toThrow(/Bad difficulty. decoys/);
});

test("an edited file is overwritten only when asked", async () => {
  const out = scratch();
  const file = join(out, (await generate(out)).manifest.tasks[0].file);
  await generate(out);
  appendFileSync(file, "# mine\n");
  await expect(generate(out)).rejects.toThrow(/edited since it was generated/);
  expect(readFileSync(file, "utf8")).toContain("# mine");
  await generate(out, { force: true });
  expect(readFileSync(file, "utf8")).not.toContain("# mine");
});

test("a rejected task is reported and replaced, and a hopeless domain is given up", async () => {
  const refusing =
    (word) =>
    async ({ id }) => ({ id, ok: !id.includes(word), problems: id.includes(word) ? ["no"] : [] });
  const some = await generate(scratch(), { check: refusing("unpaid") });
  expect(some.manifest.counts).toEqual({ workflows: 1, cases: 1, instances: 3 });
  expect(some.manifest.rejected.map(({ problems }) => problems)).toEqual([["no"], ["no"]]);
  expect((await generate(scratch(), { check: refusing("library") })).written).toBe(0);
});
