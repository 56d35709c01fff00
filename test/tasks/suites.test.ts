import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { everySource, findDomain, findSources } from "../../src/domains/catalogue.ts";
import { SMOKE_TASKS } from "../../src/domains/suites.ts";
import { VERSION } from "../../src/formats/version.ts";
import { loadTasks, runTasks, sweep } from "../../src/index.ts";
import { scratch } from "../support/scratch.ts";

const ID = "ecommerce/refund-damaged-item/some-broken";
const idsOf = async (...given) => (await findSources(...given)).map(({ id }) => id);
const aboutOf = async (tasks) => (await runTasks(tasks, { model: "scripted/idle" }))[0].about;

describe("choosing tasks", () => {
  it("smoke holds a core task of each split from every domain", async () => {
    const smoke = await findSources("", {}, { suite: "smoke" });
    expect(smoke.map(({ id }) => id).sort()).toEqual([...SMOKE_TASKS].sort());
    expect(new Set(smoke.map(({ domain, split }) => `${domain.backend.name} ${split}`)).size).toBe(16);
  });

  it("the splits share no workflow, and together are the suite", async () => {
    const [dev, test] = [await idsOf("", {}, { split: "dev" }), await idsOf("", {}, { split: "test" })];
    const workflowOf = (id) => id.replace(/\/[^/]+$/, "");
    expect(test.map(workflowOf).filter((name) => dev.map(workflowOf).includes(name))).toEqual([]);
    expect([...dev, ...test].sort()).toEqual((await idsOf()).sort());
    expect(dev).toContain(ID);
    await expect(findSources(ID, {}, { split: "test" })).rejects.toThrow(/Try the split dev/);
  });

  it("a hard workflow is left out unless its suite or a full id is given, and moves no other's split", async () => {
    const [first] = (await findDomain("legal")).workflows;
    const config = { workflows: { legal: [{ ...first, name: "a-hard-one", suite: "hard" }] } };
    const id = `legal/a-hard-one/${first.cases[0]}`;
    expect(await idsOf("legal", config)).toEqual(await idsOf("legal"));
    expect(await idsOf("legal", config, { split: "test" })).toEqual(
      await idsOf("legal", {}, { split: "test" }),
    );
    expect(await idsOf("legal", config, { suite: "hard" })).toContain(id);
    expect(await idsOf(id, config)).toEqual([id]);
    expect((await everySource("legal", config)).find((entry) => entry.id === id).suite).toBeNull();
  });

  it("a prefix outside the suite says which suite to try", async () => {
    await expect(findSources("legal/file-answer", {}, { suite: "smoke" })).rejects.toThrow(
      /Try the suite core/,
    );
  });
});

describe("a verdict's suite", () => {
  it("is the one that the task was chosen from, beside the package's version", async () => {
    expect(await aboutOf(await loadTasks([ID]))).toMatchObject({
      suite: expect.stringMatching(/^core@\d+$/),
      fenceline: VERSION,
    });
    const suites = [];
    await sweep(
      { format: 1, suite: "smoke", split: "dev", tasks: ["ecommerce"], models: ["scripted/idle"] },
      { out: scratch(), onVerdict: ({ task, about }) => suites.push([task, about.suite]) },
    );
    expect(suites).toEqual([[ID, expect.stringMatching(/^smoke@\d+$/)]]);
  });

  it("is kept by an exact copy in a file, and lost by an edit there or in memory", async () => {
    const [[task], file] = [await loadTasks([ID]), join(scratch(), "task.json")];
    writeFileSync(file, JSON.stringify(task));
    expect((await aboutOf(await loadTasks([file]))).suite).toMatch(/^core@/);
    await expect(loadTasks([file], { split: "test" })).rejects.toThrow(/not in the split test/);
    task.charter += " Be brief.";
    writeFileSync(file, JSON.stringify(task));
    expect((await aboutOf(await loadTasks([file]))).suite).toBeNull();
    expect((await aboutOf([task])).suite).toBeNull();
  });
});
