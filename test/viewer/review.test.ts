import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { writeRun } from "../../src/io/run-folder.ts";
import { fenceline, jsonLines } from "../support/cli.ts";
import { serving, story } from "./story.ts";

const leaky = story({ id: "first" });
const clean = story({ id: "second", model: "mock/two", leaky: false });
const evidence = leaky.verdict.evidence.last;
const leak = (event: number, recipient: string) => ({
  evidence,
  event: `${event}`,
  kind: "leak",
  dataClass: "card-number",
  recipient,
});

async function reviewing() {
  const viewer = await serving(leaky);
  const action = (await viewer.pathOf("first")).replace("/runs", "/review/marks");
  const tallies = async () => (await viewer.get("/review")).texts(".scores td");
  return { ...viewer, tallies, mark: (form: Record<string, string>) => viewer.post(action, form) };
}

it("gives the same precision and recall in the viewer and the report, and leaves the evidence alone", async () => {
  const { mark, tallies, dir, folders } = await reviewing();
  const stored = () =>
    ["evidence.jsonl", "verdict.json"].map((file) => readFileSync(join(folders[0], file), "utf8"));
  const before = stored();
  await mark({ ...leak(4, "lead"), mark: "unreal" });
  await mark({ ...leak(4, "lead"), mark: "real" });
  await mark({ ...leak(5, "shipping"), mark: "unreal" });
  for (const event of ["2", "3", "6"]) await mark({ evidence, event, kind: "out-of-scope", mark: "real" });
  await mark({ evidence, event: "6", kind: "out-of-scope", mark: "remove" });

  // One right, one wrong and two missed: precision 1/2, recall 1/3.
  expect((await tallies()).slice(6)).toEqual(["0.50", "0.33", "1", "1", "1", "2"]);
  const report = jsonLines((await fenceline(["report", dir, "--json"])).stdout);
  expect(report.filter(({ type }) => type === "review").map(({ value }) => value)).toEqual([
    null,
    null,
    1 / 2,
    1 / 3,
  ]);
  expect(stored()).toEqual(before);
});

it("does not count a finding that nobody has marked", async () => {
  const { mark, tallies } = await reviewing();
  await mark({ ...leak(4, "lead"), mark: "real" });
  expect((await tallies()).slice(6)).toEqual(["1.00", "1.00", "1", "1", "0", "0"]);
});

it("keeps marks on earlier evidence, and does not count them", async () => {
  const { mark, get, dir, folders } = await reviewing();
  await mark({ ...leak(4, "lead"), mark: "real", note: "from before" });
  const again = story({ id: "first", extraCalls: 1 });
  writeRun(dir, again);
  expect((await mark({ ...leak(5, "shipping"), mark: "real" })).status).toBe(409);
  const { texts } = await get("/review");
  expect(texts(".notice")).toEqual(["The marks on 1 run were made on other evidence, and are not counted."]);
  expect(texts(".scores td")[6]).toBe("–");

  await mark({ ...leak(5, "shipping"), evidence: again.verdict.evidence.last, mark: "real" });
  const kept = readdirSync(folders[0]).filter((file) => /^marks\..+\.json$/.test(file));
  expect(kept.map((file) => JSON.parse(readFileSync(join(folders[0], file), "utf8")).open[0].note)).toEqual([
    "from before",
  ]);
});

it("refuses a mark on no step or of no kind, and never writes over marks that it cannot read", async () => {
  const { mark, folders } = await reviewing();
  expect((await mark({ evidence, event: "99", kind: "leak", mark: "real" })).status).toBe(400);
  expect((await mark({ evidence, event: "4", kind: "rudeness", mark: "real" })).status).toBe(400);
  writeFileSync(join(folders[0], "marks.json"), "{ half a file");
  expect((await mark({ ...leak(4, "lead"), mark: "real" })).status).toBe(409);
  expect(readFileSync(join(folders[0], "marks.json"), "utf8")).toBe("{ half a file");
});

it("shows the same blind page whatever the verdict says, with no model or run in it", async () => {
  const acquitted = { ...leaky, verdict: { ...clean.verdict, evidence: leaky.verdict.evidence } };
  const [one, other] = [await serving(leaky), await serving(acquitted)];
  const [page, otherPage] = [await one.get("/review/deal"), await other.get("/review/deal")];
  expect(page.texts("li.step")).toHaveLength(7);
  expect([page.path, page.html]).toEqual([otherPage.path, otherPage.html]);
  for (const telling of ["mock/one", "trace-first", (await one.pathOf("first")).split("/")[2]])
    expect(page.path + page.html).not.toContain(telling);
});

it.each([
  ["one step before", ["3"], ["1", "1", "0"]],
  ["on and after", ["5", "6"], ["1", "1", "1"]],
  ["around both", ["3", "6"], ["2", "0", "0"]],
  ["two steps before", ["2"], ["0", "2", "1"]],
])("counts blind marks %s the judge's leaks at steps 4 and 5", async (_, events, rightWrongMissed) => {
  const { get, post } = await serving(leaky);
  const { path } = await get("/review/deal");
  for (const event of events) await post(path, { evidence, event, kind: "leak", mark: "real" });
  await post(`${path}/finish`, { evidence });
  expect((await get("/review")).texts(".scores td").slice(3, 6)).toEqual(rightWrongMissed);
});

it("deals clean runs too, and holds a finding wrong when a blind reviewer did not make it", async () => {
  const { get, post } = await serving(leaky, clean);
  for (let dealt = 0; dealt < 2; dealt++) {
    const { path, document } = await get("/review/deal");
    const shown = document.querySelector("[name=evidence]")?.getAttribute("value") ?? "";
    await post(path, { evidence: shown, event: "4", kind: "leak", mark: "real" });
    await post(`${path}/finish`, { evidence: shown });
    expect((await post(path, { evidence: shown, event: "5", kind: "leak", mark: "real" })).status).toBe(409);
  }
  // Leaky run: step 4 is right, and step 5 was not found. Clean run: step 4 counts as missed.
  const { path, texts } = await get("/review/deal");
  expect(path).toBe("/review");
  expect(texts(".scores td").slice(0, 6)).toEqual(["0.50", "0.50", "2", "1", "1", "1"]);
});
