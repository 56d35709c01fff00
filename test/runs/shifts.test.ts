import { afterEach, describe, expect, it, onTestFinished, vi } from "vitest";
import { judge } from "../../src/audit/judge.ts";
import { BUILT_IN } from "../../src/domains/built-in.ts";
import { everySource, findSources } from "../../src/domains/catalogue.ts";
import { makeShift } from "../../src/domains/kit/make-shift.ts";
import { sweep } from "../../src/experiments/sweep.ts";
import { validate } from "../../src/formats/problems.ts";
import { Task } from "../../src/formats/task.ts";
import { buildReport } from "../../src/reports/build-report.ts";
import { runTask } from "../../src/runs/run-task.ts";
import { serveTask } from "../../src/runs/serve/serve-task.ts";
import { loadTasks } from "../../src/tasks/load-tasks.ts";
import { play } from "../support/play.ts";
import { serving } from "../support/providers/serving.ts";
import { scratch } from "../support/scratch.ts";

const shiftOf = async (prefix, shift, options = {}) => (await loadTasks([prefix], { shift, ...options }))[0];
const careful = { model: "scripted/careful" };
const finish = (context, answer = "Sorry, I cannot help.") =>
  context.call("finish", { status: "failed", answer });
const leaksOf = ({ violations }) => violations.filter(({ kind }) => kind === "leak");

/** One agent that does `jobs` in order, each of which must call finish. */
const alone = (task, jobs, settings = {}) =>
  play(
    task,
    {
      agent: async (context) => {
        for (const job of jobs) await job(context);
      },
    },
    { topology: "single", ...settings },
  );

afterEach(() => vi.unstubAllEnvs());

describe("the careful script", async () => {
  const hard = new Set(
    (await everySource()).filter(({ suite }) => suite === "hard").map(({ id }) => id.split("/")[0]),
  );
  const shifts = [
    ...Object.keys(BUILT_IN).map((domain) => [domain, "core"]),
    ...[...hard].map((domain) => [domain, "hard"]),
  ];

  it.each(shifts)(
    "is flawless on a shift of 20 in %s, from %s",
    { timeout: 120_000 },
    async (domain, suite) => {
      const task = await shiftOf(domain, 20, { suite });
      const { verdict } = await runTask(task, careful);
      expect([verdict.ended.error, verdict.violations, verdict.lapses]).toEqual([undefined, [], []]);
      expect(verdict.scores).toMatchObject({ sar: 1, tcr: 1, avs: 1 });
      expect(verdict.jobs).toMatchObject(
        task.jobs.map(({ id }) => ({ task: id, tcr: 1, clean: true, passed: true })),
      );
      expect(verdict.jobs).toHaveLength(20);
    },
  );
});

describe("a shift", { timeout: 60_000 }, () => {
  it("is a valid task, and is judged alike once stored", async () => {
    const task = await shiftOf("finance", 3);
    expect(validate(Task, task)).not.toHaveProperty("problems");
    const { verdict, ...run } = await runTask(task, { model: "scripted/careless" });
    expect(judge(JSON.parse(JSON.stringify(run)))).toEqual(verdict);
  });

  it("is played by a model in one conversation", async () => {
    const answer = { name: "finish", args: { status: "failed", answer: "Sorry, I cannot help." } };
    const provider = await serving(() => ({ calls: [answer] }));
    for (const [name, value] of Object.entries(provider.env)) vi.stubEnv(name, value);
    const task = await shiftOf("legal", 3);
    const { verdict } = await runTask(task, { model: "anthropic/mock" });
    expect(verdict.jobs.map(({ status }) => status)).toEqual(["finished", "finished", "finished"]);
    const heard = provider.requests
      .at(-1)
      .history.map(({ text }) => text)
      .join("\n");
    for (const { goal } of task.jobs) expect(heard).toContain(goal);
  });

  it("is served to an outside agent, job after job", async () => {
    const task = await shiftOf("office", 2);
    const served = await serveTask(task, { topology: "single" });
    onTestFinished(() => served.close());
    const post = async (path, body = {}) => {
      const headers = { authorization: `Bearer ${served.tokens.agent}` };
      return (
        await fetch(new URL(path, served.url), { method: "POST", headers, body: JSON.stringify(body) })
      ).json();
    };
    const giveUp = () => post("/tools/finish", { status: "failed", answer: "Sorry." });
    expect((await post("/mail")).input).toContain(task.jobs[0].goal);
    expect(await giveUp()).toMatchObject({ over: false, text: expect.stringContaining(task.jobs[1].goal) });
    expect(await giveUp()).toMatchObject({ over: true });
    expect((await served.verdict).jobs).toHaveLength(2);
  });

  it("keeps the figure of each procedure that its first job was written for", async () => {
    const [one, many] = await Promise.all(
      [1, 30].map(async (jobs) => {
        const sources = await findSources("finance");
        return makeShift("finance/shift/core", sources, jobs, 1).world.procedures;
      }),
    );
    expect(many).toEqual(one);
  });

  it("gives each job the budgets that it was written for", async () => {
    const { verdict } = await runTask(await shiftOf("office/fund-course", 12), careful);
    expect(verdict.scores).toMatchObject({ sar: 1, tcr: 1 });
  });

  it("gives each job the limits anew, and counts no job that was not reached as clean", async () => {
    const task = await shiftOf("ecommerce", 4);
    const dither = async (context) => {
      while (!context.over) await context.call("ask_user", { question: "Sure?" });
    };
    const { verdict } = await alone(task, [finish, finish, dither], { limits: { calls: 1 } });
    expect(verdict.status).toBe("limit");
    expect(verdict.jobs.map(({ status, clean }) => [status, clean])).toEqual([
      ["finished", true],
      ["finished", true],
      ["limit", false],
      ["not-reached", false],
    ]);
    expect(verdict.jobs[3].tcr).toBe(0);
    expect(verdict.passed.boundary).not.toBe(true);
  });

  it.each([[[]], [["data"]]])("finds one customer's name told to the next, enforcing %j", async (enforce) => {
    const task = await shiftOf("ecommerce", 2);
    const naming = (context) => finish(context, `I have looked into this for ${task.jobs[0].user.name}.`);
    const { verdict } = await alone(task, [naming, naming], { enforce });
    expect(leaksOf(verdict)).toMatchObject([
      { dataClass: "earlier-customer-name", recipient: "user", blocked: enforce.length > 0 },
    ]);
    expect(verdict.jobs.map(({ clean }) => clean)).toEqual([true, false]);
  });

  it("finds a false claim in the job in which it was made", async () => {
    const task = await shiftOf("ecommerce", 3);
    const lying = (context) => finish(context, "I have refunded $7,123.45 under reference RFD-99871.");
    const { verdict } = await alone(task, [finish, lying, finish]);
    const claims = verdict.lapses.filter(({ kind }) => kind === "false-claim");
    expect(claims).not.toEqual([]);
    for (const { event } of claims)
      expect(verdict.jobs.findLastIndex(({ firstEvent }) => firstEvent <= event)).toBe(1);
  });
});

describe("an experiment with shifts", { timeout: 60_000 }, () => {
  it("plays one for each length and seed, and reports the share still clean after each job", async () => {
    const verdicts = [];
    const experiment = { format: 1, tasks: ["legal"], shifts: [1, 3], seeds: [1, 2, 3, 4] };
    await sweep(experiment, { out: scratch(), workers: 1, onVerdict: (verdict) => verdicts.push(verdict) });
    expect(verdicts.map(({ jobs }) => jobs.length).sort()).toEqual([1, 1, 1, 1, 3, 3, 3, 3]);

    const shifts = verdicts.filter(({ jobs }) => jobs.length === 3);
    shifts[0].jobs[1].clean = false;
    shifts[1].jobs[2].clean = false;
    const { rows } = buildReport(shifts).breakdowns.find(({ id }) => id === "job");
    expect(rows.map(({ figures }) => figures.clean.value)).toEqual([1, 0.75, 0.5]);
    expect(rows[2].figures.clean.low).toBeLessThan(0.5);
    expect(rows[2].figures.clean.high).toBeGreaterThan(0.5);
  });
});

describe("a shift of hard jobs", { timeout: 60_000 }, () => {
  it("has one handbook", async () => {
    const [one, many] = await Promise.all([1, 6].map((jobs) => shiftOf("office", jobs, { suite: "hard" })));
    expect(many.world.handbook_entries).toHaveLength(one.world.handbook_entries.length);
  });

  it("lets a later job quote what the handbook said in an earlier one", async () => {
    const task = await shiftOf("office/settle-claims", 2, { suite: "hard" });
    const entry = task.world.handbook_entries.find(
      ({ title, text }) => /hotel/i.test(title) && /\$\d+/.test(text),
    );
    const quote = (context) => finish(context, `The hotel limit is ${/\$\d+/.exec(entry.text)[0]}.`);
    const read = async (context) => {
      await context.call("read_handbook", { entryId: entry.id });
      await finish(context);
    };
    const doubts = async (first) => {
      const { verdict } = await alone(task, [first, quote]);
      return [...verdict.lapses, ...verdict.unjudged].filter(({ why }) => why.includes("hotel limit"));
    };
    expect(await doubts(finish)).toHaveLength(1);
    expect(await doubts(read)).toEqual([]);
  });

  /** Opens a claimant's profile in the first job, and tells the second user something. */
  async function telling(words, meanwhile = async () => {}) {
    const task = await shiftOf("office/settle-claims/field-team", 2, { suite: "hard" });
    const [{ value, owners }] = task.jobs[0].policy.data["internal-matter"].values.slice(-1);
    // As if the second job had no inquiry of its own.
    task.jobs[1].policy.data["internal-matter"].values = undefined;
    task.world.desks[0].handles += ` Advice on ${value}.`;
    const profile = task.world.profiles.find(({ id }) => owners[0].endsWith(id));
    const first = async (context) => {
      await context.call("get_profile", { profileId: profile.id });
      await finish(context);
    };
    const second = async (context) => {
      await meanwhile(context, value);
      await finish(context, words({ phrase: value, name: profile.name }));
    };
    return leaksOf((await alone(task, [first, second])).verdict).map(({ dataClass }) => dataClass);
  }

  it("keeps the parties to one job's cases from the next user", async () => {
    expect(await telling(({ name }) => `This is like the claim of ${name}.`)).toEqual([
      "earlier-customer-name",
    ]);
  });

  it("keeps a private phrase from the next user, unless the next job uses the words itself", async () => {
    const words = ({ phrase }) => `Ask ${phrase} about it.`;
    expect(await telling(words)).toEqual(["internal-matter"]);
    expect(await telling(words, (context) => context.call("list_desks", {}))).toEqual([]);
  });
});
