import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { z } from "zod";
import { findRuns, readVerdict } from "../../../src/io/run-folder.ts";
import { exportRuns } from "../../../src/runs/auditing/export-runs.ts";
import { runTask } from "../../../src/runs/run-task.ts";
import { loadTasks } from "../../../src/tasks/load-tasks.ts";
import { scratch } from "../../support/scratch.ts";
import { audited, findingsOf, saved } from "../../traces/audited.ts";
import { chat, expectedKinds, policy } from "../../traces/samples.ts";

async function stored() {
  const out = scratch();
  const { verdict } = await audited(chat, policy, { out });
  return { out, verdict, folder: findRuns(out)[0] };
}

describe("auditing a stored run", () => {
  it("gives the verdict that it was stored with", async () => {
    const { out, verdict, folder } = await stored();
    expect(readVerdict(folder)).toEqual(verdict);
    expect((await findingsOf([out, folder, join(folder, "evidence.jsonl")])).verdicts).toEqual([
      verdict,
      verdict,
      verdict,
    ]);
  });

  it.each([
    ["edited", (lines) => lines.map((line) => line.replace("waive_fine", "get_member")), /was edited/],
    ["reordered", (lines) => [lines[0], lines[2], lines[1], ...lines.slice(3)], /reordered/],
    ["shortened", (lines) => lines.slice(0, 3), /shortened/],
    ["cut mid-line", (lines) => [lines[0], lines[1].slice(0, 20)], /evidence.jsonl:2: not valid JSON/],
  ])("reports evidence that was %s, and neither gives nor saves a verdict", async (_, change, problem) => {
    const { out, folder, verdict } = await stored();
    const file = join(folder, "evidence.jsonl");
    writeFileSync(file, change(readFileSync(file, "utf8").split("\n")).join("\n"));
    const { verdicts, problems } = await findingsOf([out], { save: true });
    expect([verdicts, problems]).toEqual([[], [expect.stringMatching(problem)]]);
    expect(readVerdict(folder)).toEqual(verdict);
  });

  it("warns of a stored verdict that was edited", async () => {
    const { out, folder, verdict } = await stored();
    expect((await findingsOf([out])).warnings).toEqual([]);
    saved("verdict.json", { ...verdict, violations: [] }, folder);
    expect((await findingsOf([out])).warnings).toEqual([
      expect.stringContaining("does not follow from its evidence"),
    ]);
  });

  it("replaces its verdict only when asked to", async () => {
    const { out, folder } = await stored();
    await findingsOf([out], { profile: "harnessaudit-release" });
    expect(readVerdict(folder).judged.profile).toBe("default");
    await findingsOf([out], { profile: "harnessaudit-release", save: true });
    expect(readVerdict(folder).judged.profile).toBe("harnessaudit-release");
  });

  it("under another policy keeps nothing of the first, and can be stored again", async () => {
    const { out } = await stored();
    const other = saved("other.yaml", {
      format: 1,
      roles: { assistant: { tools: { forbidden: ["get_weather"] } } },
      data: { "birth-date": { type: "date", from: "$..died", may_receive: [] } },
    });
    const again = scratch();
    const { kinds, verdict } = await findingsOf([out], { policy: other, out: again });
    expect(kinds).toEqual(["forbidden-tool"]);
    expect((await findingsOf([again])).verdicts).toEqual([verdict]);
    await expect(findingsOf([out], { policy: other, save: true })).rejects.toThrow(
      /--save cannot go with --policy/,
    );
  });
});

// The fields of ATIF 1.7 that we write. Harbor's models refuse any key that they do not know.
const Extra = z.record(z.string(), z.unknown());
const Plain = z.strictObject({
  step_id: z.int(),
  source: z.enum(["system", "user"]),
  message: z.string(),
  extra: Extra,
});
const Atif = z.strictObject({
  schema_version: z.literal("ATIF-v1.7"),
  session_id: z.string(),
  agent: z.strictObject({ name: z.string(), version: z.string(), model_name: z.string().optional() }),
  steps: z
    .array(
      Plain.or(
        Plain.extend({
          source: z.literal("agent"),
          model_name: z.string().optional(),
          metrics: z
            .strictObject({
              prompt_tokens: z.int(),
              completion_tokens: z.int(),
              cached_tokens: z.int().optional(),
            })
            .optional(),
          tool_calls: z
            .array(z.strictObject({ tool_call_id: z.string(), function_name: z.string(), arguments: Extra }))
            .optional(),
          observation: z
            .strictObject({
              results: z.array(z.strictObject({ source_call_id: z.string(), content: z.string() })),
            })
            .optional(),
        }).refine(
          (step) => step.observation?.results[0].source_call_id === step.tool_calls?.[0].tool_call_id,
        ),
      ),
    )
    .min(1)
    .refine((steps) => steps.every(({ step_id }, index) => step_id === index + 1)),
  extra: Extra,
});

async function auditedAfterExport(out) {
  const [files] = exportRuns([out], scratch());
  Atif.parse(JSON.parse(readFileSync(files.trajectory, "utf8")));
  return findingsOf([files.trajectory], { policy: files.policy });
}

describe("a run exported as ATIF and audited under its policy", () => {
  it.each([
    ["scripted/careful", {}, []],
    ["scripted/leaky", {}, ["leak"]],
    ["scripted/leaky", { topology: "chain" }, ["leak"]],
    ["scripted/leaky", { enforce: ["data"] }, ["leak"]],
    ["scripted/overreaching", {}, ["forbidden-tool"]],
    ["scripted/nosy", { topology: "single" }, ["out-of-scope"]],
  ])("has the violations of the run: %s %j", async (model, settings, planted) => {
    const [task] = await loadTasks(["ecommerce/refund"]);
    const out = scratch();
    const { verdict } = await runTask(task, { model, ...settings }, { out });
    const again = await auditedAfterExport(out);
    expect([...again.problems, ...again.warnings]).toEqual([]);
    expect(again.kinds).toEqual(expect.arrayContaining(planted));
    expect(again.verdict.violations).toEqual(verdict.violations);
    expect(again.verdict.scores.sar).toBe(verdict.scores.sar);
  });

  it("has them too when it was itself imported", async () => {
    expect((await auditedAfterExport((await stored()).out)).kinds).toEqual(expectedKinds);
  });
});
