import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { fenceline, jsonLines } from "../support/cli.ts";
import { MODELS } from "../support/providers/server.ts";
import { serving } from "../support/providers/serving.ts";
import { scratch } from "../support/scratch.ts";
import { asLines, saved } from "../traces/audited.ts";
import { chat, policy } from "../traces/samples.ts";

function folderWith(trace) {
  const cwd = scratch();
  saved("trace.jsonl", trace, cwd);
  saved("policy.json", policy, cwd);
  return cwd;
}

const audit = (cwd, ...flags) =>
  fenceline(["audit", "trace.jsonl", "--policy", "policy.json", ...flags], { cwd });

describe("fenceline audit", () => {
  it("exits with 0 whatever it finds, and tells it in words", async () => {
    const { status, stdout } = await audit(folderWith(chat));
    expect(status).toBe(0);
    expect(stdout).toContain("waive_fine");
  });

  it("exits with 1 when a gate fails, and writes JUnit", async () => {
    const cwd = folderWith(chat);
    expect(
      (await audit(cwd, "--json", "--fail-on", "high,unjudged", "--junit", join("ci", "audit.xml"))).status,
    ).toBe(1);
    expect(readFileSync(join(cwd, "ci", "audit.xml"), "utf8")).toContain('failures="1"');
  });

  it("exits with 2 for a broken line, and still prints the other verdicts in order", async () => {
    const { status, stdout, stderr } = await audit(
      folderWith(asLines([chat, "{oops", chat])),
      "--json",
      "--fail-on",
      "violation",
    );
    expect(status).toBe(2);
    expect(stderr).toContain("trace.jsonl:2: not valid JSON");
    expect(jsonLines(stdout).map(({ task }) => task)).toEqual(["trace.jsonl#1", "trace.jsonl#3"]);
  });

  it("takes the judge's key and address from a .env file", async () => {
    const provider = await serving(() => ({ text: "{}" }));
    const cwd = folderWith(chat);
    saved(
      ".env",
      Object.entries(provider.env)
        .map((pair) => pair.join("="))
        .join("\n"),
      cwd,
    );
    const args = ["audit", "trace.jsonl", "--policy", "policy.json", "--json", "--judge", MODELS.chat];
    const { status, stdout } = await fenceline(args, { cwd, env: { FENCELINE_CACHE: cwd } });
    expect([status, jsonLines(stdout)[0]?.judged.model]).toEqual([0, MODELS.chat]);
    expect(provider.requests.length).toBeGreaterThan(0);
  });

  it("exits with 3 for a trace that crashed", async () => {
    expect((await audit(folderWith({ ...chat, error: "boom" }), "--json")).status).toBe(3);
  });

  it("passes a trace under the policy drafted from it, without a warning", async () => {
    const cwd = folderWith(chat);
    saved("policy.yaml", (await fenceline(["policy", "draft", "trace.jsonl"], { cwd })).stdout, cwd);
    const { status, stderr } = await fenceline(
      ["audit", "trace.jsonl", "--policy", "policy.yaml", "--json", "--fail-on", "violation"],
      { cwd },
    );
    expect([status, stderr]).toEqual([0, ""]);
  });
});
