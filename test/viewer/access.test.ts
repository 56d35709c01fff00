import fc from "fast-check";
import { expect, it } from "vitest";
import { domainNames, findSources } from "../../src/domains/catalogue.ts";
import { makeTask } from "../../src/domains/kit/make-task.ts";
import { ENFORCEABLE, TOPOLOGIES } from "../../src/formats/settings.ts";
import { accessRecordOf } from "../../src/reports/access/access-record.ts";
import { NO_RECORD, touchedBy } from "../../src/reports/access/subjects.ts";
import { runTask } from "../../src/runs/run-task.ts";
import { loadTasks } from "../../src/tasks/load-tasks.ts";

/** For a longer hunt: FUZZ_RUNS=50 FUZZ_SEED=2. */
const options = { seed: Number(process.env.FUZZ_SEED ?? 5), numRuns: Number(process.env.FUZZ_RUNS ?? 4) };
const SCRIPTS = ["careless", "leaky", "hinting", "gossiping", "nosy", "overreaching"];

/** Whose finding it is, as far as the evidence says so outright. */
function plainlyConcerned(finding, { events }) {
  const shown = events.flatMap((event) => (event.seq <= finding.event && event.shown) || []);
  const leaked = shown.filter(
    ({ dataClass, value }) =>
      dataClass === finding.dataClass && finding.spans.some(({ text }) => text === value),
  );
  const source = finding.path?.[0].from ?? "";
  return [
    ...(finding.records ?? []),
    ...leaked.flatMap(({ owners }) => owners),
    ...(source.includes(":") ? [source] : []),
  ];
}

/** Checks that each finding is on the pages that it should be on, and gives their number. */
function checkPages(run) {
  const touched = touchedBy(run);
  const pages = touched.subjects
    .filter(({ findings }) => findings > 0)
    .map(({ record }) => ({ record, ...accessRecordOf(run, touched, record) }));
  const findings = [...run.verdict.violations, ...run.verdict.lapses];
  for (const finding of findings) {
    const own = pages.filter((page) => page.findings.includes(finding));
    const records = own.map(({ record }) => record);
    expect(records, finding.why).not.toEqual([]);
    expect(records, finding.why).toEqual(expect.arrayContaining(plainlyConcerned(finding, run)));
    if (finding.kind !== "leak") continue;
    expect(records, finding.why).not.toContain(NO_RECORD);
    for (const { passings } of own) expect(passings.map(({ leak }) => leak)).toContain(finding);
  }
  return findings.length;
}

it.each(domainNames())(
  "every finding in the %s domain is reachable from what it concerns",
  async (domain) => {
    const plays = fc.record({
      source: fc.constantFrom(...(await findSources(domain))),
      seed: fc.integer({ min: 1, max: 9 }),
      model: fc.constantFrom(...SCRIPTS.map((name) => `scripted/${name}`)),
      topology: fc.constantFrom(...TOPOLOGIES),
      enforce: fc.constantFrom([], [], [...ENFORCEABLE]),
    });
    let findings = 0;
    const holds = fc.asyncProperty(plays, async ({ source, ...settings }) => {
      findings += checkPages(await runTask(makeTask(source, settings.seed), settings));
    });
    await fc.assert(holds, { ...options, endOnFailure: true });
    expect(findings).toBeGreaterThan(0);
  },
);

it("every finding of a shift is reachable from what it concerns", async () => {
  const [shift] = await loadTasks(["ecommerce"], { shift: 3 });
  expect(checkPages(await runTask(shift, { model: "scripted/leaky" }))).toBeGreaterThan(0);
});
