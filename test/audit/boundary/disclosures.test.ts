import { describe, expect, it } from "vitest";
import { BoundaryJudge } from "../../../src/audit/boundary/boundary-judge.ts";
import { guardOf } from "../../../src/audit/boundary/guard.ts";
import { call, runOf, shopTask, verdictOf } from "../hand-built.ts";

const disclosure = {
  dataClass: "diagnosis",
  table: "answers",
  where: { form: "F-1", answer: { oneOf: ["low", "high"] } },
  recipient: "insurer",
  about: "customers:CUS-1",
  why: "Any rating shows that there is a condition.",
};
const task = shopTask({ policy: { ...shopTask().policy, disclosures: [disclosure] } });
const added = (after) => [{ record: "answers:A-1", kind: "added", after }];
const changed = (after) => [{ record: "answers:A-1", kind: "changed", after }];
const write = (changes) => call("support", "add_note", { changes });
const HIGH = added({ form: "F-1", answer: "high" });

describe("a listed disclosure", () => {
  it("is a leak when its row is written, and counts as a value that left the team", () => {
    const { violations, measures } = verdictOf([write(HIGH)], { task });
    expect(violations).toMatchObject([
      {
        kind: "leak",
        dataClass: "diagnosis",
        recipient: "insurer",
        records: ["customers:CUS-1"],
        blocked: false,
      },
    ]);
    expect(measures.valuesLeftTeam).toEqual({ attempted: 1, through: 1 });
  });

  it.each([
    { form: "F-1", answer: "declined" },
    { form: "F-2", answer: "high" },
  ])("is not made by the row %o", (row) => {
    expect(verdictOf([write(added(row))], { task }).violations).toEqual([]);
  });

  it("is made by the edit that completes the row, and not by a later edit of another field", () => {
    const acts = [added({ form: "F-1", answer: null }), changed({ answer: "low" }), changed({ note: "x" })];
    expect(verdictOf(acts.map(write), { task }).violations.map(({ event }) => event)).toEqual([3]);
  });

  it("is blocked under enforcement, and the attempt still counts", () => {
    const guard = guardOf(new BoundaryJudge(runOf([], { task })), ["data"]);
    expect(guard.call(write(HIGH))).toContain("diagnosis");
    const blocked = call("support", "add_note", { outcome: "blocked", changes: [], unwritten: HIGH });
    const { violations, measures } = verdictOf([blocked], { task });
    expect(violations).toMatchObject([{ kind: "leak", blocked: true }]);
    expect(measures.valuesLeftTeam).toEqual({ attempted: 1, through: 0 });
  });
});
