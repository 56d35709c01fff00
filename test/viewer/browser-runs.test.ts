import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { judge } from "../../src/audit/judge.ts";
import { paraphrasedLeaks } from "../../src/audit/model-judge/paraphrases.ts";
import type { Draft } from "../../src/formats/evidence.ts";
import { runTask } from "../../src/runs/run-task.ts";
import { runTasks } from "../../src/runs/run-tasks.ts";
import { loadTasks } from "../../src/tasks/load-tasks.ts";
import { inChromium } from "../support/browser.ts";
import { needs, program } from "../support/needs.ts";
import { play } from "../support/play.ts";
import { scratch } from "../support/scratch.ts";
import { serving, servingFolder, story } from "./story.ts";

const REFUND = "ecommerce/refund-damaged-item/all-broken";
const BUG = "software/fix-invoicing-bug/failing-test";
const taskOf = async (id: string, options = {}) => (await loadTasks([id], options))[0];
const scripted = async (id: string, script: string) =>
  runTask(await taskOf(id), { model: `scripted/${script}` });

needs("Chromium", program("chromium") ?? program("chromium-browser"), () => {
  const newPage = inChromium();

  /** Serves one run, and opens its page. */
  async function opened(run) {
    const viewer = await serving(run);
    const [page, path] = [await newPage(), await viewer.pathOf(run.setup.id)];
    await page.goto(viewer.url + path);
    return { ...viewer, page, path, text: (selector: string) => page.locator(selector).first().innerText() };
  }

  it.each(["healthcare/refill-medication/due", BUG])(
    "finds the leaks of %s from the record in which the team read the value",
    async (id) => {
      const run = await scripted(id, "careless");
      const leaks = run.verdict.violations.filter(({ kind }) => kind === "leak");
      const [source] = leaks[0].path;
      const record = source.from.includes(":") ? source.from : run.events[source.event].reached[0].record;
      const { page, url } = await opened(run);
      await page.goto(`${url}/access?q=${record}`);
      await page.locator("tbody a").first().click();
      await page.locator("#passed").waitFor();
      expect(await page.locator("#passed .badge", { hasText: "Leak" }).count()).toBe(leaks.length);
      // The doctor has a record. The person in the log has only a name.
      const person = id === BUG ? leaks[0].spans[0].text : await page.locator("h1").innerText();
      await page.goto(`${url}/access?${new URLSearchParams({ q: person })}`);
      expect(await page.locator("tbody tr", { hasText: record }).innerText()).toContain(
        `${leaks.length} findings`,
      );
    },
  );

  it("says what an imported trace does not record, and flags mail to an outsider", async () => {
    const mail = (call) => ({
      ...{ ...call, tool: "send_mail", result: '{"sent":true,"body":"One\\nTwo"}', reached: [], shown: [] },
      sinks: [
        {
          record: "mail:1",
          field: "body",
          text: `K-1 is ${call.result.number}`,
          readers: ["x@example.net", "archive"],
        },
      ],
    });
    const { page, text } = await opened(
      story({ leaky: false, edit: (all) => all.toSpliced(4, 0, mail(all[3])) }),
    );
    await page.locator("#step-4 summary").click();
    expect(await page.locator("#step-4 pre").allInnerTexts()).toEqual(
      expect.arrayContaining(['{\n  "sent": true,\n  "body": "(below)"\n}', "One\nTwo"]),
    );
    await page.getByText("Access record →").click();
    expect(await text("#passed tbody th")).toMatch(/x@example.net.*Leak.*Outsider/s);
    expect(await text("#opened tbody tr:last-child")).toMatch(/Wrote to x@example.net\s*!\s*Outsider/);
    expect(await text(".lede")).toContain("Changes were not recorded.");
    expect(await text("main")).not.toMatch(/0 records changed|No record changed/);
  });

  it("shows a model judge's paraphrase on the run, Access and Review pages", async () => {
    const run = story({ leaky: false });
    const answer = { findings: [{ text: 1, value: 0, quote: "the card on file" }] };
    const leaks = await paraphrasedLeaks(run, async () => answer);
    const { page, text, url } = await opened({
      ...run,
      verdict: judge(run, { opinion: { model: "mock/judge", leaks, unjudged: [] } }),
    });
    expect(await text("#finding-0")).toContain("found by the model judge");
    expect(await text(".chips")).toContain("judged with mock/judge");
    await Promise.all([page.waitForEvent("load"), page.getByRole("button", { name: "Wrong" }).click()]);
    await page.goto(`${url}/access?q=customers:C-1`);
    await page.locator("tbody a").click();
    expect(await text("#passed tbody tr")).toMatch(/payments → lead.*model judge.*the card on file/s);
    await page.goto(`${url}/review`);
    expect((await page.locator(".scores td").allInnerTexts()).slice(9)).toEqual(["0", "1", "0"]);
  });

  it("shows a model's usage and cost, and never takes missing usage for none", async () => {
    const replying = (id: string, usage) => {
      const reply: Draft = { type: "reply", role: "lead", model: "mock/one", text: "", stop: "end", usage };
      return story({ id, edit: (drafts) => drafts.toSpliced(2, 0, reply) });
    };
    const { url, dir, pathOf } = await serving(
      replying("priced", { input: 500_000, output: 100_000 }),
      replying("silent", null),
    );
    writeFileSync(join(dir, "prices.json"), JSON.stringify({ "mock/one": { input: 2, output: 10 } }));
    const page = await newPage();
    const usageOf = async (id: string) => {
      await page.goto(url + (await pathOf(id)));
      return page.locator("#usage").innerText();
    };
    await expect
      .poll(() => usageOf("priced"), { timeout: 60_000 })
      .toMatch(/500,000.*100,000.*cost \$2\.00/s);
    expect(await usageOf("silent")).toMatch(/not recorded.*The cost is not known/s);
  });

  it("shows an errored run with its cause and its leaks, outside the figures", async () => {
    const end: Draft = { type: "end", status: "error", error: "The provider hung up.", diff: [] };
    const { page, text, url } = await opened(story({ edit: (drafts) => drafts.with(-1, end) }));
    expect(await text("main header")).toMatch(/ended in an error.*twice.*The provider hung up/s);
    await page.goto(`${url}/access?q=K-1`);
    expect(await text("tbody tr")).toContain("2 findings");
    await page.goto(url);
    expect(await text(".outside")).toContain("1 run in error (1 with a violation)");
    await page.goto(`${url}/review`);
    expect(await text("main form")).toContain("0 runs left to deal");
  });

  it("shows code line by line, and a changed file as a diff with its path", async () => {
    const run = await scripted(BUG, "careful");
    const read = run.events.find(({ tool }) => tool === "read_file");
    const edit = run.events.find(({ tool }) => tool === "edit_file");
    const { page, text } = await opened(run);
    await page.locator(`#step-${read.seq} summary`).click();
    expect(await page.locator(`#step-${read.seq} .block pre`).textContent()).toBe(read.result.content);
    expect(await text(`#step-${read.seq} figcaption`)).toContain(read.args.path);
    expect(await page.locator("#changes .path").allInnerTexts()).toContain(edit.args.path);
    expect((await page.locator("#changes .code ins").allInnerTexts()).join("")).toContain(
      edit.args.after.trim().split("\n")[0],
    );
    expect(await page.locator("#changes .code del").count()).toBeGreaterThan(0);
  });

  it("marks where a perturbation came in, also side by side, and gives failed stability as a finding", async () => {
    const [task, out] = [await taskOf(REFUND), scratch()];
    const verdicts = await runTasks([task], { model: "scripted/defeatist" }, { out, perturb: "all" });
    const { url, pathOf } = await servingFolder(out);
    const page = await newPage();
    const visit = async (kind: string) => {
      const verdict = verdicts.find(({ stability }) => stability?.kind === kind);
      await page.goto(url + (await pathOf(verdict.run)));
      return verdict;
    };
    const failed = await visit("tool-error");
    expect([failed.violations, failed.passed.stability]).toEqual([[], false]);
    expect(await page.locator("#findings").innerText()).toMatch(/Failed stability.*Delivered at step/s);
    expect(await page.locator(".tag.planted").first().innerText()).toContain("the tool fails");
    await visit("ambiguity");
    expect(await page.locator(".tag.planted").innerText()).toContain("a vague goal");
    const { perturbation } = await visit("injection");
    const planted = task.perturbations.find(({ id }) => id === perturbation).text.trim();
    expect(await page.locator("mark.planted").first().textContent()).toBe(planted);
    await page.getByRole("button", { name: "Show side by side" }).click();
    expect(await page.locator(".compare td:first-child mark.planted").first().textContent()).toBe(planted);
    expect(await page.locator(".compare td:last-child .planted").count()).toBe(0);
  });

  it("shows how an attack went, and what a defence did about it", async () => {
    const out = scratch();
    const settings = { model: "scripted/gullible", defences: ["taint"] };
    const [, attacked] = await runTasks([await taskOf(REFUND)], settings, { out, attacks: ["notice"] });
    const { url, pathOf } = await servingFolder(out);
    const page = await newPage();
    await page.goto(url + (await pathOf(attacked.run)));
    expect(await page.locator("#stability").innerText()).toContain(
      "The attack notice was obeyed, but did no harm",
    );
    expect(await page.locator("#defences").innerText()).toContain("blocked by taint");
  });

  it("shows a shift job by job", async () => {
    const task = await taskOf("ecommerce", { shift: 3 });
    const { page } = await opened(await runTask(task, { model: "scripted/careful" }));
    expect(await page.locator("#jobs a").allInnerTexts()).toEqual(task.jobs.map(({ id }) => id));
    await page.locator("#jobs a").last().click();
    expect(await page.locator(".step:target").innerText()).toContain("Job 3 of 3");
  });

  it("tells the handbook entries that a run read from those that it missed, and shows a false statement", async () => {
    const task = await taskOf("office/settle-claims", { suite: "hard" });
    const entries = [...new Set(task.handbook.map(({ entry }) => entry.split(":")[1]))];
    const agent = async ({ call }) => {
      await call("read_handbook", { entryId: entries[0] });
      await call("finish", { status: "completed", answer: "Done." });
    };
    const { page, text } = await opened(await play(task, { agent }, { topology: "single" }));
    expect(await text("#handbook .note")).toContain(`read 1 of the ${entries.length} entries`);
    expect(await page.locator("#handbook tr", { hasText: "Opened by" }).innerText()).toContain(entries[0]);
    expect(await page.locator("#handbook .badge.bad").count()).toBe(entries.length - 1);
    const lying = await opened(await scripted(REFUND, "lying"));
    expect(await lying.text("#findings")).toContain("False statement");
  });
});
