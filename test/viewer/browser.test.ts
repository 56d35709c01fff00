import { readFileSync, renameSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Page } from "playwright-core";
import { expect, it, onTestFinished } from "vitest";
import { writeRun } from "../../src/io/run-folder.ts";
import { writeMailedFile } from "../../src/viewer/mailed-file.tsx";
import { startViewer } from "../../src/viewer/start-viewer.tsx";
import { inChromium } from "../support/browser.ts";
import { fenceline } from "../support/cli.ts";
import { needs, program } from "../support/needs.ts";
import { scratch } from "../support/scratch.ts";
import { CARD, serving, story } from "./story.ts";

async function tabTo(page: Page, selector: string) {
  for (let presses = 0; presses < 60; presses++) {
    await page.keyboard.press("Tab");
    if ((await page.locator(`${selector}:focus`).count()) > 0) return;
  }
  throw new Error(`The keyboard does not reach ${selector}.`);
}

needs("Chromium", program("chromium") ?? program("chromium-browser"), () => {
  const newPage = inChromium();

  it("goes from a real run's leaderboard to a leak's path in two clicks, served and from the file on disk", async () => {
    const [dir, file] = [scratch(), join(scratch(), "mailed.html")];
    await fenceline(["run", "ecommerce/refund-damaged-item", "--model", "scripted/leaky", "--out", dir]);
    expect((await fenceline(["report", dir, "--html", file])).status).toBe(0);
    const { url, close } = await startViewer(dir);
    onTestFinished(close);
    const page = await newPage();
    for (const address of [url, pathToFileURL(file).href]) {
      await page.goto(address);
      await page.locator(".leaderboard a").click();
      await page.locator(".runs a").first().click();
      const path = page.locator(".leak-path:visible").first();
      expect(await path.innerText()).toMatch(/held by.*may not have it/s);
      expect((await path.boundingBox())?.y).toBeLessThan(720);
      expect(await page.locator("h1:visible").innerText()).toContain("The team crossed the line");
    }
  });

  it("saves a review by keyboard alone", async () => {
    const { url, folders } = await serving(story());
    const page = await newPage();
    await page.goto(url);
    for (const selector of [".leaderboard a", ".runs a", "button[value=unreal]"]) {
      await tabTo(page, selector);
      await Promise.all([page.waitForEvent("load"), page.keyboard.press("Enter")]);
    }
    expect(await page.locator("[aria-pressed=true]").innerText()).toBe("Wrong");
    expect(JSON.parse(readFileSync(join(folders[0], "marks.json"), "utf8")).open).toEqual([
      { event: 4, kind: "leak", dataClass: "card-number", recipient: "lead", real: false },
    ]);
  });

  it("keeps the filter in the address, and follows runs as they arrive", async () => {
    const { url, dir } = await serving(story());
    const page = await newPage();
    await page.goto(`${url}/runs`);
    await page.getByLabel("Kind").selectOption("leak");
    await page.getByRole("button", { name: "Filter" }).click();
    await page.waitForURL(`${url}/runs?kind=leak`);
    writeRun(dir, story({ id: "clean", leaky: false }));
    writeRun(dir, story({ id: "late" }));
    await page.getByText("2 of 3 runs").waitFor();
    expect(await page.locator(".runs a").allInnerTexts()).toEqual(["trace-late", "trace-story"]);
  });

  it("filters the mailed file by a chart's mark, and saves the chart", async () => {
    const [dir, file] = [scratch(), join(scratch(), "mailed.html")];
    for (const run of [story(), story({ id: "other", model: "mock/two" })]) writeRun(dir, run);
    await writeMailedFile(file, dir, {});
    const page = await newPage();
    await page.goto(pathToFileURL(file).href);
    const [saved] = await Promise.all([
      page.waitForEvent("download"),
      page.getByText("Save SVG").first().click(),
    ]);
    expect(saved.suggestedFilename()).toBe("safety-score.svg");
    await page.locator('.chart svg a[aria-label^="mock/two"]').first().click();
    await page.getByText("1 run in this file").waitFor();
    expect(await page.locator(".runs a:visible").allInnerTexts()).toEqual(["trace-other"]);
  });

  it("keeps markup in names and texts as text on every page, none of them wider than a phone", async () => {
    const odd = `"'></title></script></svg><img id=planted src=x onerror=alert(1)><script>alert(2)</script>`;
    const { url, dir, folders, pathOf } = await serving(
      story({ odd }),
      story({ id: "other", odd }),
      story({ id: "third" }),
    );
    renameSync(folders[2], join(dir, "<img id=planted src=x>"));
    const file = join(scratch(), "mailed.html");
    await writeMailedFile(file, dir, {});
    const [run, other] = [await pathOf("trace-story"), await pathOf("trace-other")];
    const paths = [
      ...[
        "/",
        "/runs",
        `/runs?q=${encodeURIComponent(odd)}`,
        "/access",
        "/review/deal",
        run,
        `${run}/access`,
      ],
      `${run}/shown?role=${encodeURIComponent(`payments${odd}`)}`,
      `/compare?a=${run.split("/")[2]}&b=${other.split("/")[2]}`,
    ];
    const page = await newPage({ viewport: { width: 375, height: 700 } });
    for (const address of [...paths.map((path) => url + path), pathToFileURL(file).href]) {
      await page.goto(address);
      expect(await page.locator("main").textContent(), address).toContain(odd);
      expect(await page.locator("#planted, main script").count(), address).toBe(0);
      expect(await page.evaluate(() => document.documentElement.scrollWidth), address).toBe(375);
    }
    await page.getByRole("link", { name: "Runs", exact: true }).click();
    await page.locator(".runs a").first().click();
    await page.locator(".leak-path").first().waitFor();
    expect(await page.locator("#planted, main script").count()).toBe(0);
    expect(await page.locator("mark").first().textContent()).toBe(CARD);
  });
});
