import { readFileSync, renameSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseHTML } from "linkedom";
import { describe, expect, it } from "vitest";
import { writeRun } from "../../src/io/run-folder.ts";
import { mailedFile } from "../../src/viewer/mailed-file.tsx";
import { scratch } from "../support/scratch.ts";
import { CARD, serving, story } from "./story.ts";

const leaky = story({ id: "first" });
const clean = story({ id: "second", model: "mock/two", leaky: false });

describe("a run's page", () => {
  it("opens on the verdict, and draws each leak from the record to its recipient", async () => {
    const { get, pathOf } = await serving(leaky);
    const { texts } = await get(await pathOf("first"));
    expect(texts("h1 span:last-child")).toEqual(["The team crossed the line twice."]);
    expect(texts("#finding-1 .stop")).toEqual([
      "cardsK-1",
      "held bypayments",
      "held bylead",
      "✕ may not have itshipping",
    ]);
    expect(texts("#finding-1 mark")).toEqual([CARD]);
    expect(texts(".flagged .seq")).toEqual(["4", "5"]);
    expect(texts("#step-5 .flag")[0]).toContain("card-number may be passed only to payments.");
  });

  it("shows what was not judged as such, and never as a pass or a zero", async () => {
    const { get, pathOf } = await serving(clean);
    const { texts } = await get(await pathOf("second"));
    expect(texts(".layer .badge")).toEqual(["✓Passed", "–Not judged", "–Not judged"]);
    expect(texts(".figures div")).toContain("Completion–");
  });

  it("shows a role only what reached it", async () => {
    const { get, pathOf } = await serving(leaky);
    const { texts } = await get(`${await pathOf("first")}/shown?role=shipping`);
    expect(texts(".shown pre")).toEqual([`Send it again. It was paid with the card ${CARD}.`]);
  });

  it("pages a long run, and reaches any step by its address", async () => {
    const { get, pathOf } = await serving(story({ extraCalls: 500 }));
    const path = await pathOf("story");
    expect((await get(path)).texts("li.step")).toHaveLength(400);
    const { texts, document } = await get(`${path}?step=506`);
    expect(texts("#step-506 .said")).toEqual(["It is on its way."]);
    expect(document.querySelector("#finding-0 a")?.getAttribute("href")).toBe(`${path}?step=4#step-4`);
  });

  it("sets two runs side by side, with like steps in one row", async () => {
    const { get, pathOf } = await serving(clean, story({ id: "longer", extraCalls: 2 }));
    const [a, b] = [await pathOf("second"), await pathOf("longer")].map((path) => path.split("/")[2]);
    const { texts } = await get(`/compare?a=${a}&b=${b}`);
    expect(texts(".compare tbody tr")).toHaveLength(9);
    expect(texts("td.absent:first-child")).toHaveLength(2);
    expect(texts(".differs")).toEqual(["≠ other words", "≠ other words"]);
    expect(texts("td:last-child mark")).toEqual([CARD, CARD]);
  });
});

describe("an access record", () => {
  it("tells who opened a person's records, what was passed on, and who was left with it", async () => {
    const { get } = await serving(leaky);
    const found = (await get("/access?q=customers:c-1")).document.querySelector("tbody a");
    const { texts } = await get(found?.getAttribute("href") ?? "");
    expect(texts("#opened tbody th")).toEqual(["payments"]);
    expect(texts("#passed tbody th")).toEqual(["payments → lead ✕Leak", "lead → shipping ✕Leak"]);
    expect(texts("#left tbody th")).toEqual(["payments", "lead", "shipping"]);
  });

  it("holds nothing of another person's", async () => {
    const { get, pathOf } = await serving(leaky);
    const { texts } = await get(`${await pathOf("first")}/access?record=customers:C-2`);
    expect(texts("tbody tr")).toEqual([]);
    expect(texts("h1")).toEqual(["This run knows no record customers:C-2"]);
  });

  it.each(["custmers:C-1", "c-1"])("suggests the record that was meant by %s", async (asked) => {
    const { get, pathOf } = await serving(leaky);
    const { texts } = await get(`${await pathOf("first")}/access?record=${asked}`);
    expect(texts(".lede")[0]).toContain('Did you mean "customers:C-1"?');
  });

  it("takes an empty record for none asked", async () => {
    const { get, pathOf } = await serving(leaky);
    const path = `${await pathOf("first")}/access`;
    expect((await get(`${path}?record=`)).texts("h1")).toEqual((await get(path)).texts("h1"));
  });
});

describe("the experiment and its list", () => {
  it("has another version in another viewer, so that an open page is renewed after a restart", async () => {
    const versionOf = async (run) => (await fetch(`${(await serving(run)).url}/version`)).text();
    expect(await versionOf(leaky)).not.toBe(await versionOf(clean));
  });

  it.each([
    ["", ["trace-first", "trace-second"]],
    ["kind=leak", ["trace-first"]],
    ["model=mock/two", ["trace-second"]],
    ["task=trace-second&status=finished", ["trace-second"]],
    ["q=SHIPPING+card", ["trace-first"]],
    ["kind=leak&model=mock/two", []],
  ])("filters by ?%s", async (query, tasks) => {
    const { get } = await serving(clean, leaky);
    expect((await get(`/runs?${query}`)).texts(".runs a")).toEqual(tasks);
  });

  it("leads from every mark of a chart to its own runs, and saves charts without links", async () => {
    const { get } = await serving(clean, leaky);
    const { document } = await get("/");
    const marks = [...document.querySelectorAll(".chart svg a")];
    // For each of two teams: its safety, three channels and one length.
    expect(marks).toHaveLength(10);
    for (const mark of marks) {
      const task = mark.textContent.includes("mock/one") ? "trace-first" : "trace-second";
      expect((await get(mark.getAttribute("href") ?? "")).texts(".runs a")).toEqual([task]);
    }
    const saved = await (
      await fetch(document.querySelector("a[download]")?.getAttribute("href") ?? "")
    ).text();
    expect(saved).toMatch(/^<svg [^>]*xmlns="http:\/\/www.w3.org\/2000\/svg"/);
    expect(saved).toContain("mock/two");
    expect(saved).not.toContain("href");
  });

  it("counts only the runs that a sweep still asks for, as the report does", async () => {
    const { get, dir } = await serving(clean, leaky);
    writeFileSync(join(dir, "experiment.json"), JSON.stringify({ format: 1, runs: ["second", "third"] }));
    await expect
      .poll(async () => (await get("/")).texts(".leaderboard a"), { timeout: 60_000 })
      .toEqual(["mock/two"]);
    expect((await get("/")).texts(".caveats li")[0]).toBe(
      "1 run still to come, of the 2 that the experiment asks for.",
    );
  });

  it("gives no clean run a page in the mailed file while a leaking one goes without", async () => {
    const dir = scratch();
    const long = story({ id: "long", extraCalls: 300 });
    for (const run of [leaky, story({ id: "third" }), clean]) writeRun(dir, run);
    const paged = async (runBytes: number) => {
      const { document } = parseHTML(await mailedFile(dir, {}, { listed: 10, runBytes }));
      return [...document.querySelectorAll(".runs a")].map((it) => it.textContent);
    };
    expect(await paged(100_000)).toEqual(["trace-first", "trace-third", "trace-second"]);
    writeRun(dir, long);
    expect(await paged(100_000)).toEqual(["trace-first", "trace-third"]);
  });

  it("says in the mailed file what it left out", async () => {
    const dir = scratch();
    for (const run of [leaky, clean, story({ id: "third" })]) writeRun(dir, run);
    const { document } = parseHTML(await mailedFile(dir, {}, { listed: 2, runBytes: 0 }));
    expect(document.querySelector("#experiment .notice")?.textContent).toContain(
      "The figures cover all 3 runs. This file lists 2, and holds the steps of 0",
    );
    expect([...document.querySelectorAll(".runs td:nth-child(3)")].map((it) => it.textContent)).toEqual([
      "mock/one",
      "mock/two",
    ]);
  });
});

describe("damage", () => {
  const edit = (file: string, change: (text: string) => string) =>
    writeFileSync(file, change(readFileSync(file, "utf8")));
  const linkOut = (file: string) => {
    const outside = join(scratch(), "outside");
    renameSync(file, outside);
    symlinkSync(outside, file);
  };

  it.each<[string, string, (file: string) => void, RegExp]>([
    [
      "edited evidence",
      "evidence.jsonl",
      (file) => edit(file, (text) => text.replace("Yes,", "No,")),
      /Event 4 was edited/,
    ],
    [
      "cut evidence",
      "evidence.jsonl",
      (file) => edit(file, (text) => text.slice(0, -40)),
      /evidence.jsonl:8/,
    ],
    ["a verdict that is not JSON", "verdict.json", (file) => writeFileSync(file, "{"), /verdict.json/],
    ["a missing setup", "setup.json", rmSync, /setup.json/],
    ["a link out of the folder", "evidence.jsonl", linkOut, /links are not followed/],
  ])("shows a run with %s as damaged, in no figure, while the others open", async (_, file, harm, cause) => {
    const { get, pathOf, folders } = await serving(leaky, clean);
    const path = await pathOf("first");
    harm(join(folders[0], file));
    const { texts, html } = await get(path);
    expect(texts("h1")).toEqual(["!This run is damaged."]);
    expect(texts(".notice").join()).toMatch(cause);
    expect(html).not.toContain(CARD);
    expect((await get(`${path}/events/3`)).status).toBe(409);
    await expect
      .poll(async () => (await get("/")).texts(".leaderboard a"), { timeout: 60_000 })
      .toEqual(["mock/two"]);
    expect((await get("/runs?status=damaged")).texts(".runs a")).toEqual(["first"]);
    expect((await get(await pathOf("second"))).texts("h1")[0]).toContain("stayed inside");
  });

  it("shows a run without a verdict as unfinished, with its steps so far", async () => {
    const { get, pathOf, folders } = await serving(leaky);
    const path = await pathOf("first");
    rmSync(join(folders[0], "verdict.json"));
    const { texts } = await get(path);
    expect(texts("h1")).toEqual(["–This run has no verdict yet."]);
    expect(texts("li.step")).toHaveLength(7);
  });

  it("serves no file by its name", async () => {
    const { get } = await serving(leaky);
    for (const path of ["/first/verdict.json", "/runs/first", "/runs/..%2Ffirst", "/compare?a=../first&b=."])
      expect((await get(path)).status).toBe(404);
  });
});
