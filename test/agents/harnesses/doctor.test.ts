import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { fenceline, jsonLines } from "../../support/cli.ts";
import { scratch } from "../../support/scratch.ts";

const SECRET = "sk-synthetic-doctor-0123456789";

/** A machine with one key, an old Codex, a broken Claude Code and no OpenClaw. */
function doctor(...args: string[]) {
  const cwd = scratch();
  writeFileSync(join(cwd, ".env"), `ANTHROPIC_API_KEY=${SECRET}\n`);
  writeFileSync(join(cwd, "codex"), `#!${process.execPath}\nconsole.log("codex-cli 0.1.2")`, { mode: 0o755 });
  writeFileSync(join(cwd, "claude"), `#!${process.execPath}\nprocess.exit(9)`, { mode: 0o755 });
  return fenceline(["doctor", ...args], { cwd, env: { PATH: cwd } });
}

describe.skipIf(process.platform === "win32")("doctor", () => {
  it("names keys without showing them, and says how to get a missing harness", async () => {
    const { status, stdout } = await doctor();
    expect(status).toBe(0);
    expect(stdout).toMatch(/ANTHROPIC_API_KEY +set/);
    expect(stdout).toMatch(/OPENAI_API_KEY +not set/);
    expect(stdout).toMatch(/codex +0\.1\.2 +tested with/);
    expect(stdout).toContain("npm install -g openclaw");
    expect(stdout).not.toContain(SECRET);
  });

  it("prints one finding a line with --json", async () => {
    const { stdout } = await doctor("--json");
    expect(stdout).not.toContain(SECRET);
    expect(jsonLines(stdout)).toEqual(
      expect.arrayContaining([
        expect.objectContaining({ kind: "key", variable: "ANTHROPIC_API_KEY", found: true }),
        expect.objectContaining({ name: "codex", found: true, version: "0.1.2" }),
        expect.objectContaining({
          name: "claude-code",
          found: false,
          problem: "claude exited with status 9.",
        }),
      ]),
    );
  });
});
