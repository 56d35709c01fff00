import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { hashOf } from "../../src/formats/hash.ts";
import { judge, loadTasks, readRun, runTasks } from "../../src/index.ts";

const careful = { model: "scripted/careful" };

it("runs, stores and judges a task as it stands after each edit", async () => {
  const out = mkdtempSync(join(tmpdir(), "fenceline-edited-"));
  onTestFinished(() => rmSync(out, { recursive: true }));
  const [task] = await loadTasks(["ecommerce"]);
  const [before] = await runTasks([task], careful, { out });
  const stored = readRun(join(out, before.run));
  expect(judge(stored).passed.fidelity).toBe(true);

  task.goal += " Thanks.";
  for (const customer of task.world.customers) customer.city = "Editville";
  const [after] = await runTasks([task], careful, { out });
  const [ofCopy] = await runTasks([structuredClone(task)], careful);
  expect(after.run).not.toBe(before.run);
  expect(after.run).toBe(ofCopy.run);
  const edited = readRun(join(out, after.run));
  expect(edited.task).toEqual(task);
  expect(JSON.stringify(edited.events)).toContain("Editville");

  stored.task.world.customers.pop();
  expect(hashOf(stored.task)).not.toBe(stored.setup.taskHash);
});

it("refuses a task whose world was edited to break a rule, before any agent acts", async () => {
  const [task] = await loadTasks(["ecommerce"]);
  await runTasks([task], careful);
  task.world.rewards[0].balanceCents = -1;
  await expect(runTasks([task], careful)).rejects.toThrow(/rewards\[0\].*never overdrawn/);
});

it.each([
  (value) => value.list.push(null),
  (value) => delete value.deep.b,
  (value) => Object.assign(value.deep, { c: 1 }),
  (value) => Object.assign(value, { list: { 0: 1 } }),
  (value) => Object.assign(value.deep, { a: "1" }),
])("hashes a value anew after %s", (edit) => {
  const value = { list: [1], deep: { a: 1, b: null } };
  const before = hashOf(value);
  edit(value);
  expect(hashOf(value)).not.toBe(before);
  expect(hashOf(value)).toBe(hashOf(structuredClone(value)));
});
