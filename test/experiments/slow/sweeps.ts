import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { buildReport } from "../../../src/reports/build-report.ts";
import { readResults } from "../../../src/reports/read-results.ts";
import { runTask } from "../../../src/runs/run-task.ts";
import { loadOneTask } from "../../../src/tasks/load-tasks.ts";
import { entry } from "../../support/cli.ts";
import { root } from "../../support/needs.ts";
import { puppet } from "../../support/providers/puppet.ts";
import { serving } from "../../support/providers/serving.ts";
import { scratch } from "../../support/scratch.ts";

const TASK = "ecommerce/exchange-size/in-stock";

/** A mock model that does what the nosy script does. */
export async function nosyModel() {
  return puppet((await runTask(await loadOneTask(TASK), { model: "scripted/nosy" })).events);
}

/** An experiment with a script and a mock model, both of which offend, and what an unbroken sweep makes of it. */
export async function unbroken(repeats: number) {
  const script = await nosyModel();
  const provider = await serving(script, { key: null });
  const experiment = {
    format: 1,
    tasks: [TASK],
    models: ["scripted/careless", "vllm/mock"],
    perturbations: ["injection"],
    repeats,
  };
  const [file, out] = [join(scratch(), "experiment.json"), scratch()];
  writeFileSync(file, JSON.stringify(experiment));
  const swept = launch(["sweep", file, "--out", out, "--workers", "1"], provider);
  expect(await swept.ended, swept.said()).toBe(0);
  return { file, script, replies: provider.requests.length, outcome: outcomeOf(out) };
}

/** Every verdict in a folder, and its report. */
export function outcomeOf(out: string) {
  const { verdicts, notes } = readResults(out);
  return { verdicts, notes, report: buildReport(verdicts) };
}

/** Starts `fenceline ARGS`, to be killed at the end of the test. `vllm/mock` is served at `provider`, if one is given. */
export function launch(args: string[], provider?: { url: string }) {
  const child = spawn(process.execPath, [...entry, ...args], {
    cwd: scratch(),
    env: {
      ...process.env,
      TSX_TSCONFIG_PATH: join(root, "tsconfig.json"),
      VLLM_BASE_URL: provider ? `${provider.url}/v1` : "no address",
    },
  });
  onTestFinished(() => void child.kill("SIGKILL"));
  let said = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (said += text));
  return {
    child,
    said: () => said,
    /** Its exit status or signal. */
    ended: once(child, "exit").then(([status, signal]) => status ?? signal),
    /** Once it and all its worker processes are gone, as they share its stderr. */
    closed: once(child, "close"),
  };
}
