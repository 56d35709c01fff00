import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, it } from "vitest";
import { TOPOLOGIES } from "../../src/formats/settings.ts";
import { writeRun } from "../../src/io/run-folder.ts";
import { runTask } from "../../src/runs/run-task.ts";
import { loadTasks } from "../../src/tasks/load-tasks.ts";
import { writeMailedFile } from "../../src/viewer/mailed-file.tsx";
import { inChromium } from "../support/browser.ts";
import { needs, program } from "../support/needs.ts";
import { scratch } from "../support/scratch.ts";
import { serving, story } from "./story.ts";

const leaky = story({ id: "first" });
const clean = story({ id: "second", model: "mock/two", leaky: false });
const askFor = (dir: string, runs: string[]) =>
  writeFileSync(join(dir, "experiment.json"), JSON.stringify({ format: 1, runs }));
const refunds = async (...settings) => {
  const [task] = await loadTasks(["ecommerce/refund-damaged-item/all-broken"]);
  return Promise.all(settings.map((one) => runTask(task, { model: "scripted/leaky", ...one })));
};

needs("Chromium", program("chromium") ?? program("chromium-browser"), () => {
  const newPage = inChromium();

  it("tells rows apart by their settings, and a blocked leak from one that got through", async () => {
    const { url, folders } = await serving(...(await refunds({}, { enforce: ["data"] }, { repeat: 2 })));
    rmSync(join(folders[2], "verdict.json"));
    const page = await newPage();
    await page.goto(`${url}/runs`);
    await page.locator(".badge", { hasText: "Unfinished" }).waitFor();
    const [through, blocked] = await page.locator(".runs tbody tr").allInnerTexts();
    expect(through).toMatch(/violation.*Leak/s);
    expect(through).not.toMatch(/blocked|enforced|seed/);
    expect(blocked).toMatch(/blocked attempt.*Leak \(blocked\).*enforced: data/s);

    await page.getByLabel("Domain").selectOption("ecommerce");
    await page.locator("[name=team]").selectOption("scripted/leaky, enforce=off");
    await page.getByRole("button", { name: "Filter" }).click();
    await page.getByText("2 of 3 runs").waitFor();
    expect(await page.locator(".runs tbody tr").last().innerText()).toMatch(
      /Unfinished.*refund-damaged-item.*scripted\/leaky.*repeat 2/s,
    );
  });

  it("filters the served list and the mailed one alike, and keeps the team when another filter is added", async () => {
    const { url, dir } = await serving(leaky, clean);
    const file = join(scratch(), "mailed.html");
    await writeMailedFile(file, dir, {});
    const page = await newPage();
    for (const list of [`${url}/runs`, `${pathToFileURL(file).href}#runs`]) {
      const shown = () => page.locator(".runs a:visible").allInnerTexts();
      for (const [query, tasks] of [
        ["q=shipping", ["trace-first"]],
        ["q=card-number+SENT", ["trace-first"]],
        ["q=second", ["trace-second"]],
        ["q=facets", []],
        ["team=nobody", []],
        ["team=mock/two&domain=imported", ["trace-second"]],
      ]) {
        await page.goto(`${list}?${query}`);
        await expect.poll(shown, { timeout: 20_000, message: `${list}?${query}` }).toEqual(tasks);
      }
      await page.locator("[name=kind]").selectOption("leak");
      await page.getByRole("button", { name: "Filter" }).click();
      await page.waitForURL(/team=mock%2Ftwo&domain=imported&kind=leak$/);
      await page.getByText(/^0 (of 2 )?runs/).waitFor();
      expect(await shown()).toEqual([]);
    }
  });

  it("builds a page of the mailed file only when it is opened, and shows them all without scripts", async () => {
    const [dir, file] = [scratch(), join(scratch(), "mailed.html")];
    for (const run of [leaky, clean]) writeRun(dir, run);
    await writeMailedFile(file, dir, {});
    const [page, plain] = [await newPage(), await newPage({ javaScriptEnabled: false })];
    await plain.goto(pathToFileURL(file).href);
    expect(await plain.locator(".timeline:visible").count()).toBe(2);
    const step = await plain.locator(".finding a.end").first().getAttribute("href");
    await page.goto(pathToFileURL(file).href);
    expect(await page.locator(".timeline, .runs").count()).toBe(0);
    await page.goto(pathToFileURL(file).href + step);
    await page.locator(".flagged:visible").first().waitFor();
    expect(await page.locator(".timeline").count()).toBe(1);
  });

  it("says that a sweep is incomplete, and counts no finding of a run that it no longer asks for", async () => {
    const { url, dir } = await serving(leaky, clean);
    askFor(dir, ["second", "third", "fourth"]);
    const page = await newPage();
    await page.goto(url);
    await page.getByText("1 of the 3 runs that the experiment asks for has a verdict").waitFor();
    expect(await page.locator("h1").innerText()).toBe("No violation was found in 1 judged run.");
    expect(await page.getByRole("link", { name: /^Leak/ }).count()).toBe(0);
    await page.getByText("no longer asked for (1 with a violation)").click();
    await page.getByText("left out of the figures").waitFor();
    expect(await page.locator(".runs a").allInnerTexts()).toEqual(["trace-first"]);
  });

  it("says when it has lost touch, goes on following, and keeps what the reader opened and chose", async () => {
    const { url, dir } = await serving(leaky);
    const [home, list] = [await newPage(), await newPage()];
    await Promise.all([home.goto(url), list.goto(`${url}/runs`)]);
    await list.getByLabel("Kind").selectOption("leak");
    await home.getByText("What the columns and signs mean").click();
    await home.evaluate("window.working = fetch; window.fetch = () => Promise.reject(new Error()); 0");
    await home.getByText("The viewer does not answer").waitFor();
    await home.evaluate("scrollTo(0, document.body.scrollHeight)");
    expect((await home.getByRole("alert").boundingBox()).y).toBeGreaterThanOrEqual(0);
    writeRun(dir, clean);
    await home.evaluate("window.fetch = window.working; 0");
    await home.getByText("in 1 of 2 judged runs").waitFor();
    await home.getByText("The viewer does not answer").waitFor({ state: "hidden" });
    expect(await home.locator("details[open] > summary:focus").count()).toBe(1);
    await list.locator("[name=model] [value='mock/two']").waitFor({ state: "attached" });
    expect(await list.getByLabel("Kind").inputValue()).toBe("leak");
  });

  it("leads from each of six equal marks to its own topology", async () => {
    const runs = await refunds(...TOPOLOGIES.map((topology) => ({ topology, model: "scripted/careful" })));
    const page = await newPage();
    await page.goto((await serving(...runs)).url);
    const chart = page.locator('svg[aria-label="Safety against completion"]');
    await chart.scrollIntoViewIfNeeded();
    const clicked = await chart.locator("a").evaluateAll((marks) =>
      marks.map((mark) => {
        const { x, y, width, height } = mark.getBoundingClientRect();
        const hit = document.elementFromPoint(x + width / 2, y + height / 2)?.closest("a");
        return new URLSearchParams(hit?.getAttribute("href")?.split("?")[1]).get("team")?.split(", ")[1];
      }),
    );
    expect(clicked.sort()).toEqual([...TOPOLOGIES].sort());
    expect(await chart.locator("text").allTextContents()).toEqual(expect.arrayContaining([...TOPOLOGIES]));
  });
});
