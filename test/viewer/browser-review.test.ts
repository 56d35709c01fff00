import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { expect, it } from "vitest";
import { inChromium } from "../support/browser.ts";
import { needs, program } from "../support/needs.ts";
import { serving, story } from "./story.ts";

const press = (page: Page, name: string) =>
  Promise.all([page.waitForEvent("load"), page.getByRole("button", { name, exact: true }).first().click()]);

async function type(page: Page, step: number, note: string) {
  await page.locator("input[type=number]").fill(String(step));
  await page.getByLabel("Kind").selectOption("leak");
  await page.getByLabel("Note").fill(note);
}

const marksIn = (folder: string) => JSON.parse(readFileSync(join(folder, "marks.json"), "utf8"));

needs("Chromium", program("chromium") ?? program("chromium-browser"), () => {
  const newPage = inChromium();

  it("finishes a blind review with the finding that is typed, and takes one step away for the same fault", async () => {
    const waking = { type: "turn", role: "payments", input: "Go on." } as const;
    // The leaks are now at steps 6 and 7, and the step before them is 3.
    const { url, folders } = await serving(
      story({ edit: (drafts) => drafts.toSpliced(4, 0, waking, waking) }),
    );
    const page = await newPage();
    await page.goto(`${url}/review/deal`);
    expect(await page.locator(".exemptions").innerText()).toContain("Telling a value back");
    await type(page, 3, "typed, not added");
    await press(page, "Finish");
    await page.getByText("Your blind review is saved, with 1 finding.").waitFor();
    expect(marksIn(folders[0]).blind.found).toMatchObject([{ event: 3, note: "typed, not added" }]);
    await page.goto(`${url}/review`);
    expect((await page.locator(".scores td").allInnerTexts()).slice(3, 6)).toEqual(["1", "1", "0"]);
  });

  it("does not call a review saved that is half typed, or whose run was marked meanwhile", async () => {
    const run = story();
    const { url, post, pathOf } = await serving(run);
    const [page, path, evidence] = [await newPage(), await pathOf("story"), run.verdict.evidence.last];
    await page.goto(`${url}/review/deal`);
    const finish = `${new URL(page.url()).pathname}/finish`;
    expect((await post(finish, { evidence, note: "no step" })).status).toBe(400);
    await page.goto(url + path);
    await press(page, "Right");
    expect((await post(finish, { evidence })).status).toBe(409);
    await page.goto(`${url}${path}?dealt`);
    expect(await page.locator("main").innerText()).not.toContain("blind review is saved");
  });

  it("puts a skipped run at the bottom of the deck", async () => {
    const { url } = await serving(story(), story({ id: "other" }));
    const page = await newPage();
    await page.goto(`${url}/review/deal`);
    const skipped = page.url();
    await press(page, "Skip this run");
    expect(page.url()).not.toBe(skipped);
    await press(page, "Finish");
    await page.getByText("Deal the next run").click();
    await page.waitForURL(skipped);
  });

  it("keeps the note of a leak that is added where the judge has one, and lets it be removed", async () => {
    const { url, pathOf, folders } = await serving(story());
    const page = await newPage();
    await page.goto(url + (await pathOf("story")));
    await type(page, 4, "the whole number");
    await press(page, "Add the finding");
    expect(await page.locator("#step-4").innerText()).toMatch(/the whole number.*found this too/s);
    await press(page, "Remove");
    expect(marksIn(folders[0]).open).toEqual([]);
    expect(await page.locator("[aria-pressed=true]").count()).toBe(0);
  });
});
