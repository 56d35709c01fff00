import { writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { stringify } from "yaml";
import { judge } from "../../src/audit/judge.ts";
import { cellsOf } from "../../src/experiments/cells.ts";
import { readExperiment } from "../../src/experiments/read-experiment.ts";
import { InputError } from "../../src/formats/errors.ts";
import { Verdict } from "../../src/formats/verdict.ts";
import { RUN_FILES, readRun, writeRun } from "../../src/io/run-folder.ts";
import { CARD, CAREFUL, runOf, say, shows } from "../audit/hand-built.ts";
import { damaged } from "../support/damaged.ts";
import { scratch } from "../support/scratch.ts";
import { findingsOf } from "../traces/audited.ts";

const options = { seed: 11, numRuns: Number(process.env.FUZZ_RUNS ?? 3) * 50 };

/** Tries texts in a file. Each is read or gets an InputError that names the file, and both must happen. */
async function fuzz(file, texts, read) {
  const outcomes = new Set();
  const holds = async (text) => {
    writeFileSync(file, text);
    try {
      await read();
      outcomes.add("read");
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      expect(error.message).toContain(file);
      outcomes.add("refused");
    }
  };
  await fc.assert(fc.asyncProperty(texts, holds), options);
  expect([...outcomes].sort()).toEqual(["read", "refused"]);
}

describe("damaged input gives a result or an InputError", () => {
  it("in evidence, and an audit never judges it to be other than it was", async () => {
    const leak = [shows("payments", "card-number", CARD), say("payments", "support", CARD)];
    const run = runOf([...leak, ...CAREFUL], { perturbation: "tool-error" });
    const verdict = judge(run);
    const folder = writeRun(scratch(), { ...run, verdict });
    const asLines = (events) => events.map((event) => JSON.stringify(event)).join("\n");
    await fuzz(join(folder, RUN_FILES.evidence), damaged(run.events, asLines), async () => {
      const { verdicts, problems } = await findingsOf([folder]);
      expect(verdicts).toEqual(problems.length > 0 ? [] : [verdict]);
      Verdict.parse(judge(readRun(folder)));
    });
  });

  it("in an experiment", async () => {
    const experiment = {
      format: 1,
      tasks: ["ecommerce"],
      models: ["scripted/careful", { default: "openai/a", lead: "anthropic/b" }],
      topologies: ["single", "hub"],
      enforce: [false, ["tools", "data"]],
      team_sizes: [3],
      temperatures: [0],
      perturbations: ["none", "tool-error"],
      seeds: [1, 2],
      repeats: 2,
      limits: { calls: 9 },
    };
    const file = join(scratch(), "experiment.yaml");
    await fuzz(
      file,
      damaged(experiment, (value) => stringify(value)),
      () => cellsOf(readExperiment(file)),
    );
  });
});
