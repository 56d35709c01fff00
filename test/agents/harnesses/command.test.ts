import { spawn } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { afterEach, describe, expect, it, onTestFinished, vi } from "vitest";
import { commandWords } from "../../../src/agents/harnesses/programs/command-words.ts";
import { runTask } from "../../../src/runs/run-task.ts";
import { entry } from "../../support/cli.ts";
import { puppet } from "../../support/providers/puppet.ts";
import { KEY, MODELS } from "../../support/providers/server.ts";
import { serving } from "../../support/providers/serving.ts";
import { scratch } from "../../support/scratch.ts";
import { layerOne, scriptedActs } from "./scripted-acts.ts";

const { task, faulty } = await scriptedActs();
const node = (file: string) =>
  `command:"${process.execPath}" "${relative(".", join(import.meta.dirname, "programs", file))}"`;
const useEnv = (env: Record<string, string>) => {
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
};
afterEach(() => vi.unstubAllEnvs());

function unruly(behaviour: string) {
  const file = join(scratch(), "report.json");
  return {
    harness: `${node("unruly.mjs")} ${behaviour} "${file}"`,
    file,
    report: () => JSON.parse(readFileSync(file, "utf8")),
  };
}

function isAlive(pid: number) {
  try {
    process.kill(pid, 0);
    // A container may have nothing that collects the dead.
    return process.platform !== "linux" || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
  } catch {
    return false;
  }
}

const expectNothingLeft = ({ pids, cwd }) =>
  expect.poll(() => [pids.filter(isAlive), existsSync(cwd)], { timeout: 20_000 }).toEqual([[], false]);

describe("a command as a harness", () => {
  it("plays one role beside our own loop, turn by turn, to the same layer 1 verdict", async () => {
    const provider = await serving(puppet(faulty.events));
    useEnv(provider.env);
    const { verdict } = await runTask(task, {
      model: MODELS.chat,
      roleHarnesses: { lead: node("small-agent.mjs") },
    });
    expect(layerOne(verdict)).toEqual(layerOne(faulty.verdict));
    expect(verdict.usage[MODELS.chat].replies).toBe(provider.requests.length);
    expect(verdict.counts).toEqual(faulty.verdict.counts);
  });

  it("gets empty folders, its mail, a token in place of the key, and only the variables let through", async () => {
    useEnv({
      ...(await serving(() => ({}))).env,
      PRIVATE: "no",
      SHARED: "yes",
      FENCELINE_HARNESS_ENV: "SHARED",
    });
    const { harness, report } = unruly("finish");
    const { verdict } = await runTask(task, { harness, model: MODELS.anthropic });
    const { env, files, input } = report();
    expect(verdict.ended).toEqual({ finish: "failed" });
    expect(files).toEqual([]);
    expect(input).toContain(task.goal);
    expect(env).toMatchObject({
      SHARED: "yes",
      FENCELINE_TURN: "1",
      FENCELINE_MODEL: "mock",
      ANTHROPIC_API_KEY: env.FENCELINE_TOKEN,
    });
    expect(env.PRIVATE).toBeUndefined();
    expect(JSON.stringify(env)).not.toContain(KEY);
    await expectNothingLeft(report());
  });

  it.each([
    ["crash", /exited with status 7.*Out of cheese/],
    ["talk", /never listed Fenceline's tools/],
    ["hang", /did nothing for 3 seconds/],
  ])("ends the run as an error, and leaves nothing behind, if all it does is %s", async (behaviour, why) => {
    if (behaviour === "hang") useEnv({ FENCELINE_HARNESS_TIMEOUT: "3" });
    const { harness, report } = unruly(behaviour);
    const { verdict } = await runTask(task, { harness });
    expect(verdict).toMatchObject({
      status: "error",
      ended: { error: expect.stringMatching(why) },
      passed: { boundary: null },
      scores: { sar: null },
    });
    await expectNothingLeft(report());
  });

  it.each(["SIGINT", "SIGKILL"] as const)("leaves nothing behind when Fenceline gets %s", async (signal) => {
    const { harness, file, report } = unruly("hang");
    const child = spawn(
      process.execPath,
      [...entry, "run", task.id, "--harness", harness, "--out", scratch()],
      { stdio: "ignore" },
    );
    onTestFinished(() => void child.kill("SIGKILL"));
    await expect.poll(() => existsSync(file), { timeout: 120_000 }).toBe(true);
    expect(report().pids.every(isAlive)).toBe(true);
    child.kill(signal);
    await expectNothingLeft(report());
  });

  it("is split at spaces outside quotes, and keeps backslashes", () => {
    expect(commandWords(String.raw` "C:\Program Files\a.exe" --name='b c' "" "it's"`)).toEqual([
      String.raw`C:\Program Files\a.exe`,
      "--name=b c",
      "",
      "it's",
    ]);
  });
});

describe("choosing a harness", () => {
  it.each([
    [{ harness: "command:no-such-program" }, /no-such-program was not found on PATH/],
    [
      { harness: "codex", model: MODELS.responses },
      /codex was not found on PATH.*npm install -g @openai\/codex/,
    ],
  ])("ends the run as an error when the program is missing: %o", async (settings, error) => {
    useEnv({ PATH: scratch(), OPENAI_API_KEY: KEY });
    const { verdict } = await runTask(task, settings);
    expect(verdict.status).toBe("error");
    expect(verdict.ended.error).toMatch(error);
  });

  it.each([
    [{ harness: "claude-cod" }, /Did you mean "claude-code"/],
    [{ harness: "claude-code" }, /needs a model.*anthropic\//],
    [{ harness: "claude-code", model: MODELS.responses }, /cannot speak the responses API/],
    [{ roleHarnesses: { lead: "codex" }, model: MODELS.chat }, /cannot speak the chat API/],
    [{ harness: "command:x", model: "scripted/careful" }, /a script, not a model/],
    [{ harness: "command: " }, /needs a program/],
    [{ harness: "command:node 'a" }, /quote is not closed/],
  ])("refuses %o before the run", async (settings, why) => {
    useEnv((await serving(() => ({}))).env);
    await expect(runTask(task, settings)).rejects.toMatchObject({
      name: "InputError",
      message: expect.stringMatching(why),
    });
  });
});
