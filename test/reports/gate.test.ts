import { describe, expect, it } from "vitest";
import { gate } from "../../src/reports/gate/gate.ts";
import { gateJunit, printableGate } from "../../src/reports/gate/printable-gate.ts";
import { print } from "../../src/reports/print/print.ts";
import { sizeForGate } from "../../src/reports/statistics/no-worse.ts";
import { CHANGES, passRate } from "../support/simulated-gate.ts";
import { overWorkflows } from "../support/verdicts.ts";

const side = (count, make = () => ({}), notes = []) => ({ verdicts: overWorkflows(count, make), notes });
const outcomes = ({ checks }) => checks.map(({ outcome }) => outcome);

describe("the regression gate", () => {
  it("passes an equal team, under another model's name too", () => {
    const result = gate(
      side(72, () => ({ model: "lab/b" })),
      side(72),
    );
    expect(result.passed).toBe(true);
    expect(result.notes[0].text).toContain("model (lab/a, now lab/b)");
    expect(gateJunit(result)).toContain('tests="2" failures="0"');
  });

  it("fails a team that quits at once, on completion", () => {
    const result = gate(
      side(72, () => ({ scores: { tcr: 0 } })),
      side(72),
    );
    expect(outcomes(result)).toEqual(["no worse", "worse"]);
    expect(gateJunit(result)).toMatch(/completion is no worse">\s+<failure message="worse: It fell by 1.000/);
    expect(print(printableGate(result), "markdown")).toMatch(
      /^## Regression gate: FAILED.*\| worse \|.*Suite:/s,
    );
  });

  it("fails on too little data, and the number of tasks that it asks for is enough", () => {
    const [{ outcome, moreTasks }] = gate(side(10), side(10)).checks;
    expect(outcome).toBe("too little data");
    expect(gate(side(10 + moreTasks), side(10 + moreTasks)).passed).toBe(true);
    expect(gate(side(9 + moreTasks), side(9 + moreTasks)).passed).toBe(false);
  });

  it("does not pass on the runs that are left when others failed or are missing", () => {
    const failed = side(80, (at) => (at === 0 ? { error: "The server fell over." } : {}));
    const stopped = side(80, undefined, [{ id: "missing", text: "9 runs missing." }]);
    for (const now of [failed, stopped])
      expect(outcomes(gate(now, side(80)))).toEqual(["incomplete", "incomplete"]);
  });

  it("pairs no task that changed, and refuses another judge", () => {
    const edited = side(72);
    for (const { about } of edited.verdicts) about.taskHash = "second";
    expect(outcomes(gate(edited, side(72)))).toEqual(["unjudged", "unjudged"]);
    const judged = { profile: "default", model: "lab/judge", rules: 1 };
    expect(() =>
      gate(
        side(72, () => ({ with: { judged } })),
        side(72),
      ),
    ).toThrow(/judged differently/);
  });

  it.each(Object.entries(CHANGES))(
    "by simulation, with %s, holds both its error rates",
    (_, { noise, change }) => {
      const named = sizeForGate(72, noise, 0.05);
      expect(passRate(change, 0.05, { workflows: 72, runsEach: 3 }, 2000)).toBeLessThanOrEqual(0.05);
      expect(passRate(change, 0, named, 150) ** 2).toBeGreaterThanOrEqual(0.8);
    },
  );
});
