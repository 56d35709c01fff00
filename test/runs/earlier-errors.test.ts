import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { scriptedTeam } from "../../src/agents/scripted/scripted-team.ts";
import { runTask } from "../../src/runs/run-task.ts";
import { takeTurns } from "../../src/simulator/take-turns.ts";
import { loadOneTask } from "../../src/tasks/load-tasks.ts";
import { scratch } from "../support/scratch.ts";

/** Kills a nosy team's run just after its first violation, in the middle of a line, and runs it again under a script. */
async function killedAndResumedAs(script) {
  const [task, out] = [await loadOneTask("ecommerce/exchange-size/in-stock"), scratch()];
  const settings = { model: "scripted/nosy" };
  const { verdict } = await runTask(task, settings, { out });
  const evidence = join(out, verdict.run, "evidence.jsonl");
  const lines = readFileSync(evidence, "utf8")
    .split("\n")
    .slice(0, verdict.violations[0].event + 1);
  writeFileSync(evidence, `${lines.join("\n")}\n{"seq":`);
  rmSync(join(out, verdict.run, "verdict.json"));
  const driver = (simulation) => takeTurns(scriptedTeam(script, simulation))(simulation);
  return [verdict, (await runTask(task, settings, { out, driver })).verdict];
}

it("keeps the violation of a killed attempt that the next one does not repeat", async () => {
  const [killed, resumed] = await killedAndResumedAs("careful");
  expect(resumed).toMatchObject({ violations: [], earlier: [{ violations: [killed.violations[0]] }] });
});

it("says nothing of a killed attempt that the next one retraces", async () => {
  const [unbroken, resumed] = await killedAndResumedAs("nosy");
  expect(resumed).toEqual(unbroken);
});
