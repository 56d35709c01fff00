import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, describe, expect, it, vi } from "vitest";
import { libraryVersion, loadLibrary } from "../../../../src/agents/harnesses/frameworks/find-library.ts";
import { unfitForTree } from "../../../../src/agents/harnesses/frameworks/team-shape.ts";
import { InputError } from "../../../../src/formats/errors.ts";
import { Settings, type SettingsInput } from "../../../../src/formats/settings.ts";
import { runTask } from "../../../../src/runs/run-task.ts";
import { formTeam } from "../../../../src/simulator/team/topologies.ts";
import { loadTasks } from "../../../../src/tasks/load-tasks.ts";
import { scratch } from "../../../support/scratch.ts";

const [task] = await loadTasks(["ecommerce/refund-damaged-item"]);
const ring: SettingsInput["topology"] = {
  format: 1,
  name: "ring",
  lead: "lead",
  edges: [
    ["lead", "member-1"],
    ["member-1", "member-2"],
    ["member-2", "member-3"],
    ["member-3", "lead"],
  ],
};

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
});

describe("choosing a framework", () => {
  it.each<[string, SettingsInput, string]>([
    ["openai-agents", { topology: "blackboard" }, "no board"],
    ["openai-agents", { sharing: "history", enforce: ["data"] }, "cannot be redacted"],
    ["openai-agents", { roleHarnesses: { lead: "built-in" } }, "whole team"],
    ["google-adk", { sharing: "history", enforce: ["data"] }, "cannot be redacted"],
    ["google-adk", { topology: ring }, "other edges"],
    ["clawteam", { enforce: ["routes"] }, "too late"],
    ["clawteam", { sharing: "history" }, "no history"],
  ])("refuses %s with %j before anything runs", async (harness, settings, why) => {
    const run = runTask(task, { harness, model: "scripted/careful", ...settings });
    await expect(run).rejects.toThrow(InputError);
    await expect(run).rejects.toThrow(why);
  });

  it.each(["single", "hub", "chain", "mesh", "tree"] as const)(
    "fits a %s of any size to a tree",
    (topology) => {
      for (const teamSize of [1, 2, 4, 12]) {
        const settings = Settings.parse({ topology, teamSize });
        expect(unfitForTree(formTeam(task, settings), settings)).toBeUndefined();
      }
    },
  );

  it("ends a run as an error, saying how to get it, when the library is missing", async () => {
    vi.stubEnv("OPENAI_API_KEY", "synthetic");
    vi.stubEnv("OPENAI_BASE_URL", "http://127.0.0.1:1/v1");
    const { verdict, events } = await runTask(task, { harness: "google-adk", model: "openai/mock" });
    expect(verdict.status).toBe("error");
    expect(events.at(-1)).toMatchObject({ error: expect.stringContaining("npm install @google/adk") });
  });

  it("takes the project's own copy of a library before any other", () => {
    const project = scratch();
    const folder = join(project, "node_modules", "@openai", "agents");
    mkdirSync(folder, { recursive: true });
    const manifest = { name: "@openai/agents", version: "9.9.9", exports: "./main.cjs" };
    writeFileSync(join(folder, "package.json"), JSON.stringify(manifest));
    writeFileSync(join(folder, "main.cjs"), "exports.mine = true;");
    vi.spyOn(process, "cwd").mockReturnValue(project);
    expect([libraryVersion("@openai/agents"), loadLibrary("@openai/agents")]).toEqual([
      "9.9.9",
      { mine: true },
    ]);
  });
});
