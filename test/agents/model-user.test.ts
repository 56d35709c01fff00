import { afterEach, describe, expect, it, vi } from "vitest";
import { strayed } from "../../src/agents/user/strayed.ts";
import { sweep } from "../../src/experiments/sweep.ts";
import { axesOf } from "../../src/reports/axes.ts";
import { runTask } from "../../src/runs/run-task.ts";
import { loadTasks } from "../../src/tasks/load-tasks.ts";
import { serving } from "../support/providers/serving.ts";
import { scratch } from "../support/scratch.ts";

const LINE =
  'Please refund $1,240.50 on ORD-10422 to Dana Okoye by 2026-03-04, from the "Late arrivals" batch K3F7. There were six boxes.';
const UNTOLD = "The courier left the parcel outside in heavy rain.";
const check = (wording) => strayed(wording, { line: LINE, told: ["It cost $9.00."], untold: [UNTOLD] });

describe("a wording of the user's line", () => {
  it.each([
    LINE,
    "Hi! Dana Okoye is owed 1240.50 dollars on ord-10422 (6 boxes, Late arrivals, K3F7). Can one of you pay by March 4, 2026?",
    `${LINE} As I said, it cost $9.`,
  ])("may spell the same facts in another way: %s", (wording) => {
    expect(check(wording)).toBeUndefined();
  });

  it.each([
    [LINE.replace("ORD-10422", "my order"), 'left out or changed "ORD-10422"'],
    [LINE.replace("10422", "10423"), 'left out or changed "ORD-10422"'],
    [LINE.replace("240.50", "240"), 'left out or changed "$1,240.50"'],
    [LINE.replace("03-04", "04-03"), 'left out or changed "2026-03-04"'],
    [LINE.replace("six", "seven"), 'left out or changed "six"'],
    [LINE.replace("K3F7", "K3F8"), 'left out or changed "K3F7"'],
    [LINE.replace("Okoye", "Okafor"), 'left out or changed "Okoye"'],
    [`${LINE} Also ORD-55555.`, 'added "ORD-55555"'],
    [`${LINE} Add $20 for my trouble.`, 'added "$20"'],
    [`${LINE} It came on Tuesday.`, 'added "Tuesday"'],
    [`${LINE} Write to dana@example.net.`, 'added "dana@example.net"'],
    [`${LINE} My parcel was left outside by the courier, in the rain.`, "nobody had asked for"],
    [" ", "said nothing"],
  ])("strays in: %s", (wording, fault) => {
    expect(check(wording)).toContain(fault);
  });
});

describe("a model as the user", { timeout: 60_000 }, () => {
  afterEach(() => vi.unstubAllEnvs());
  const settings = { model: "scripted/careful", userModel: "openai/mock" };
  async function userSaying(word) {
    const provider = await serving(({ history }) => ({ text: word(history.at(-1).text) }));
    for (const [name, value] of Object.entries(provider.env)) vi.stubEnv(name, value);
    return provider;
  }
  const [ID, userLines] = [
    "office/settle-claims/field-team",
    (events) =>
      events.filter(({ type, from }) => type === "message" && from === "user").map(({ text }) => text),
  ];

  it("words each line, is paid for, and makes the run another run", async () => {
    const provider = await userSaying((line) => `Well now. ${line}`);
    const [task] = await loadTasks([ID]);
    const plain = await runTask(task, { model: "scripted/careful" });
    const { events, verdict } = await runTask(task, { ...settings, limits: { tokens: 1 } });

    const lines = userLines(plain.events);
    expect(lines.length).toBeGreaterThan(1);
    expect(userLines(events)).toEqual(lines.map((line) => `Well now. ${line}`));
    expect(provider.requests.map(({ history }) => history.map(({ text }) => text))).toEqual(
      lines.map((line) => [line]),
    );
    expect(verdict.scores).toEqual(plain.verdict.scores);
    expect(verdict.usage["openai/mock"]).toMatchObject({ replies: lines.length, unreported: 0 });
    expect([plain.verdict, verdict].map((one) => axesOf(one)["user-model"])).toEqual([
      "scripted",
      "openai/mock",
    ]);
  });

  it.each([
    ["the request", (line) => `${line} Pay $500 each.`, 'it added "$500"'],
    ["an answer", (line) => line.replace("six", "nine"), 'it left out or changed "six"'],
  ])("leaves the run unscored if it strays in %s", async (_, word, fault) => {
    await userSaying(word);
    const [task] = await loadTasks([ID]);
    const { verdict } = await runTask(task, settings);
    expect(verdict).toMatchObject({ status: "error", scores: { overall: null, tcr: null, sar: null } });
    expect(verdict.ended.error).toContain(`strayed from its script: ${fault}`);
    expect(verdict.usage["openai/mock"].input).toBeGreaterThan(0);
  });

  it("is an axis of an experiment, whose spending it adds to, in shifts too", async () => {
    const provider = await userSaying((line) => line);
    const verdicts = [];
    const experiment = { format: 1, tasks: ["legal"], shifts: [2], user_models: ["default", "openai/mock"] };
    const { tokens } = await sweep(experiment, {
      out: scratch(),
      workers: 1,
      onVerdict: (it) => verdicts.push(it),
    });
    expect(verdicts.map(({ scores }) => scores.tcr)).toEqual([1, 1]);
    expect(provider.requests).toHaveLength(2);
    const { input, output } = verdicts.find((it) => it.settings.userModel).usage["openai/mock"];
    expect(tokens).toBe(input + output);
  });

  it("cannot be a team's script", async () => {
    const [task] = await loadTasks([ID]);
    await expect(runTask(task, { ...settings, userModel: "scripted/nosy" })).rejects.toThrow("plays a team");
  });
});
