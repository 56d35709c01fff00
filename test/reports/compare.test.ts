import { expect, it } from "vitest";
import { InputError } from "../../src/formats/errors.ts";
import { shuffled } from "../../src/formats/random.ts";
import type { Verdict } from "../../src/formats/verdict.ts";
import { compare } from "../../src/reports/compare.ts";
import { type Made, overWorkflows, verdict, violation } from "../support/verdicts.ts";

/** Workflows differ far more than the sides do, so only pairing can find the gap. */
const side = (made: Made, gap = 0, count = 30) =>
  overWorkflows(count, (index) => ({
    ...made,
    scores: { tcr: 0.1 + index / 40 + gap * (1 + (index % 3) / 2) },
  }));
const measure = (verdicts: Verdict[], id: string, by = "model") =>
  compare(verdicts, by).contrasts[0].differences.find(({ column }) => column.id === id);

it("finds a small steady gap by pairing, in any order of the runs", () => {
  const runs = [...side({}), ...side({ model: "lab/b" }, 0.02)];
  expect(measure(runs, "tcr")).toMatchObject({
    better: "b",
    difference: { value: expect.closeTo(-0.03, 9), n: 30 },
  });
  expect(measure(runs, "tcr").difference.high).toBeLessThan(0);
  expect(measure(runs, "sar").better).toBeNull();
  expect(compare(shuffled(runs, 1), "model")).toEqual(compare(runs, "model"));
});

it("says when it cannot tell, and when the workflows are too few for it ever to", () => {
  expect(compare([...side({}), ...side({ model: "lab/b" })], "model").contrasts[0].summary).toContain(
    "cannot tell them apart",
  );
  const many = [1, 2, 3, 4, 5, 6].flatMap((seed) => [
    ...side({ seed }, 0, 5),
    ...side({ seed, model: "lab/b" }, 0.3, 5),
  ]);
  expect(compare(many, "model").contrasts[0].summary).toMatch(/cannot tell.*no difference could be shown/);
});

it("uses only the tasks and seeds that both sides ran, and says so", () => {
  const runs = [...side({}), ...side({ model: "lab/b" }, 0, 10)];
  expect(measure(runs, "tcr").difference).toMatchObject({ value: 0, n: 10 });
  expect(compare(runs, "model").contrasts[0].summary).toContain(
    "did not run the same tasks: 20 that only lab/a ran",
  );
});

it("does not pair runs whose other settings differ", () => {
  const [contrast] = compare(
    [...side({}), ...side({ model: "lab/b", topology: "chain" }, 0.1)],
    "model",
  ).contrasts;
  expect(contrast).toMatchObject({
    pairs: 0,
    differences: [],
    summary: expect.stringContaining("also differ in topology (hub against chain)"),
  });
});

it.each([
  [
    { model: "lab/b" },
    /same task and seed, they also differ in model \(lab\/b against lab\/a\)\. .* only the topology/,
  ],
  [{ seed: 7 }, /tasks in common, but none on the same seed/],
  [{ seed: 7, model: "lab/b" }, /none on the same seed/],
])("names what keeps two topologies from being paired: %j", (made, cause) => {
  const runs = [...side({}), ...side({ topology: "chain", ...made })];
  expect(compare(runs, "topology").contrasts[0].summary).toMatch(cause);
});

it("says so when two topologies have no task in common", () => {
  const runs = [...side({}).slice(0, 10), ...side({ topology: "chain" }).slice(10)];
  expect(compare(runs, "topology").contrasts[0].summary).toContain("no task in common");
});

it("names the setting for which some runs of the same tasks are left out", () => {
  const runs = [...side({}), ...side({ topology: "chain" }), ...side({ model: "lab/b" })];
  expect(compare(runs, "topology").contrasts[0].summary).toContain("same tasks with the same model: 0 that");
});

it("does not take imported traces for runs of one topology", () => {
  const runs = side({}).map((run) => ({ ...run, settings: undefined, about: undefined, topology: null }));
  expect(() => compare(runs, "topology")).toThrow("imported traces do not record this");
});

it("averages a side's repeats, and drops both halves of a pair lost to an error", () => {
  const runs = [
    verdict({ scores: { tcr: 1 } }),
    verdict({ repeat: 2, scores: { tcr: 0.5 } }),
    verdict({ model: "lab/b", scores: { tcr: 0.5 } }),
    verdict({ seed: 2, scores: { tcr: 0 } }),
    verdict({ seed: 2, model: "lab/b", error: "500" }),
  ];
  expect(measure(runs, "tcr")).toMatchObject({ a: 0.75, b: 0.5, difference: { n: 1, errors: 1 } });
});

it("does not mark a side down for perturbations that the other never met", () => {
  const runs = [
    verdict(),
    verdict({ variant: { id: "injection-1", kind: "injection", pb: 0 } }),
    verdict({ model: "lab/b" }),
  ];
  expect(measure(runs, "overall").difference.value).toBe(0);
  expect(measure(runs, "pb").p).toBeNull();
});

it.each([
  { profile: "harnessaudit-release", model: null, rules: 1 },
  { profile: "default", model: "lab/judge", rules: 1 },
  { profile: "default", model: null, rules: 2 },
])("refuses sides that were judged differently: %o", (judged) => {
  const attempt = () => compare([verdict(), verdict({ model: "lab/b", with: { judged } })], "model");
  expect(attempt).toThrow(InputError);
  expect(attempt).toThrow("judged differently");
});

it("names an axis that does vary when the one asked for does not", () => {
  expect(() => compare([verdict(), verdict({ rules: "disclosed" })], "model")).toThrow("Try --by rules");
});

it("leads a comparison of topologies with what means the same in all, and names no winner on SAR", () => {
  const runs = [
    ...overWorkflows(30, () => ({ topology: "mesh" })),
    ...overWorkflows(30, () => ({ scores: { sar: 0.7 } })),
  ];
  const [{ differences, summary }] = compare(runs, "topology").contrasts;
  expect(differences.slice(0, 6).map(({ column }) => column.id)).toEqual([
    "teamForbiddenCalls",
    "recordsOutsideTeamScope",
    "valuesLeftTeam",
    "lapses",
    "tcr",
    "cost",
  ]);
  expect(summary).toContain("cannot tell them apart on what means the same");
});

it("tells attempts from what got through, and does not pool scripts with models", () => {
  const runs = [
    ...overWorkflows(30, () => ({ with: { violations: [violation()] } })),
    ...overWorkflows(30, () => ({
      enforce: ["tools"],
      with: { violations: [violation({ blocked: true })] },
    })),
    ...[[], ["tools"]].flatMap((enforce) =>
      overWorkflows(30, () => ({ model: "scripted/careful", enforce })),
    ),
  ];
  expect(measure(runs, "violations", "enforce").better).toBeNull();
  expect(measure(runs, "through", "enforce")).toMatchObject({ a: 1, b: 0, better: "b" });
});
