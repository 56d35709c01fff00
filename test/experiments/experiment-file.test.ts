import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, expect, it, vi } from "vitest";
import { cellsOf } from "../../src/experiments/cells.ts";
import { checkModels } from "../../src/experiments/check-agents.ts";
import { readExperiment } from "../../src/experiments/read-experiment.ts";
import { previewSweep, sweep } from "../../src/experiments/sweep.ts";
import { InputError } from "../../src/formats/errors.ts";
import { root } from "../support/needs.ts";
import { scratch } from "../support/scratch.ts";

const TASK = "ecommerce/exchange-size/in-stock";
const ONE = { format: 1, tasks: [TASK] };

afterEach(() => vi.unstubAllEnvs());

it("multiplies its axes, and counts a repeated value once", async () => {
  const { runs } = await previewSweep({
    format: 1,
    tasks: [TASK, TASK],
    models: ["openai/a", { default: "openai/a", lead: "anthropic/b" }, "openai/a"],
    topologies: ["hub", "chain"],
    enforce: [false, true, "routes", ["routes"]],
    reasoning_efforts: ["default", "high"],
    perturbations: ["none", "tool-error"],
    seeds: [1, 2],
    repeats: 3,
  });
  expect(runs).toBe(2 * 2 * 3 * 2 * 2 * 2 * 3);
});

it("gives each key to the setting of that name", async () => {
  const design = readExperiment({
    format: 1,
    models: [{ default: "openai/a", lead: "openai/b" }],
    harnesses: [{ default: "built-in", lead: "codex" }],
    topologies: ["mesh"],
    rules: ["disclosed"],
    enforce: [["tools", "data"]],
    team_sizes: [3],
    sharing: ["history"],
    attachments: ["text"],
    reasoning_efforts: ["low"],
    temperatures: [0],
    max_output_tokens: [500],
    stop_at_high: [true],
    limits: { calls: 9 },
  });
  expect(await cellsOf(design)).toEqual([
    {
      model: "openai/a",
      roleModels: { lead: "openai/b" },
      roleHarnesses: { lead: "codex" },
      topology: "mesh",
      rules: "disclosed",
      enforce: ["tools", "data"],
      teamSize: 3,
      sharing: "history",
      attachments: "text",
      sampling: { reasoningEffort: "low", temperature: 0, maxOutputTokens: 500 },
      stopAtHigh: true,
      limits: { calls: 9, turns: 300, tokens: 3_000_000 },
    },
  ]);
});

it("stands a script once beside every harness", async () => {
  const harnesses = ["built-in", "claude-code"];
  expect((await previewSweep({ ...ONE, models: ["anthropic/a", "scripted/careful"], harnesses })).runs).toBe(
    3,
  );
});

it("guesses a cost without a key, and shows an unknown price as unknown", async () => {
  const { estimates } = await previewSweep({
    ...ONE,
    models: ["openai/gpt-4o", "vllm/mine", "scripted/idle"],
  });
  expect(estimates.map(({ usd }) => usd && Math.sign(usd))).toEqual([1, null, 0]);
});

it.each([
  ["modles: [scripted/idle]", 'Did you mean "models"?'],
  ["models: [scripted/idle, scripted/carefull]", 'models[1]: There is no script "carefull"'],
  ["models: [antropic/claude]", 'Did you mean "anthropic"?'],
  ["models: [anthropic/claude]", "needs a key"],
  ["models: [{ default: scripted/idle, paymnts: scripted/idle }]", 'Did you mean "payments"?'],
  ["models: [{ lead: scripted/idle }]", "default: missing"],
  ["models: []", "must not be empty"],
  ["harnesses: [claud-code]", 'Did you mean "claude-code"?'],
  ["topologies: [hubb]", 'Did you mean "hub"?'],
  ["perturbations: [injections]", 'Did you mean "injection"?'],
  ["judge: scripted/careful", "a script cannot judge"],
  ["concurrency: { opnai: 2 }", 'Did you mean "openai"?'],
  ["models: [vllm/mine]\nbudget: { usd: 5 }", "no price is known for vllm/mine"],
  ["reviewed: true", "no task is left to run"],
  ["tasks: [ecommerce/exchange-sise]", 'Did you mean "ecommerce/exchange-size"?'],
])("refuses `%s` by file and line, before it writes anything", async (line, cause) => {
  vi.stubEnv("ANTHROPIC_API_KEY", "");
  const folder = scratch();
  const file = join(folder, "bad.yaml");
  writeFileSync(file, `format: 1\n${line}\n${line.startsWith("tasks") ? "" : `tasks: [${TASK}]`}`);
  const error = await sweep(file, { out: join(folder, "out") }).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).toContain(`${file}:2: `);
  expect(error.message).toContain(cause);
  expect(readdirSync(folder)).toEqual(["bad.yaml"]);
});

it("refuses a count of runs that must be a slip", async () => {
  await expect(previewSweep({ ...ONE, repeats: 1e9 })).rejects.toThrow("more than 1000000 runs");
});

it("never names the password of a queue that it cannot use", async () => {
  const error = await sweep(ONE, { out: scratch(), queue: "mysql://me:synthetic-pass@127.0.0.1/x" }).catch(
    (it) => it,
  );
  expect(error.message).toMatch(/^--queue must be a PostgreSQL address/);
  expect(error.message).not.toContain("synthetic-pass");
});

const examples = join(root, "examples", "experiments");
it.each(readdirSync(examples))(
  "the ready experiment %s compares teams whose models have prices",
  async (name) => {
    const design = readExperiment(join(examples, name));
    await checkModels(design, {}, false);
    expect((await cellsOf(design)).length).toBeGreaterThan(1);
  },
);
