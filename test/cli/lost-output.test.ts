import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { loadTasks, runTasks } from "../../src/index.ts";
import { entry, fenceline } from "../support/cli.ts";
import { MODELS } from "../support/providers/server.ts";
import { serving } from "../support/providers/serving.ts";
import { scratch } from "../support/scratch.ts";

const TASK = "ecommerce/exchange-size/in-stock";

it("a closed stdout changes neither a gate's exit status nor its JUnit", async () => {
  const [out, junit] = [scratch(), join(scratch(), "junit.xml")];
  await runTasks(await loadTasks([TASK]), { model: "scripted/leaky" }, { out, repeats: 2 });
  const child = spawn(process.execPath, [...entry, "audit", out, "--fail-on", "violation", "--junit", junit]);
  child.stdout.destroy();
  child.stderr.destroy();
  expect((await once(child, "exit"))[0]).toBe(1);
  expect(readFileSync(junit, "utf8")).toContain('failures="2"');
}, 90_000);

it("a sweep says that its judge answered in prose, and not that the run failed", async () => {
  const [cwd, { env }] = [scratch(), await serving(() => ({ text: "It all looks fine to me." }))];
  writeFileSync(join(cwd, "e.json"), JSON.stringify({ format: 1, tasks: [TASK], judge: MODELS.chat }));
  const { stdout, stderr } = await fenceline(["sweep", "e.json", "--out", "runs"], {
    cwd,
    env: { ...env, FENCELINE_CACHE: cwd },
  });
  expect(stderr).toContain("did not answer with JSON");
  expect(stdout).toContain("The judge model failed on 1 finished run");
  expect(stdout).not.toContain("ended in error");
}, 90_000);
