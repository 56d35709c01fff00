import { describe, expect, it } from "vitest";
import { findSources } from "../../../src/domains/catalogue.ts";
import { makeTask } from "../../../src/domains/kit/make-task.ts";

const sources = await findSources("healthcare/");
const protectedIn = ({ policy }) =>
  [...policy.data.diagnosis.values, ...policy.data.medication.values].map(({ value }) => value);

describe("a protected diagnosis or drug", () => {
  it("is never one that a goal, an answer or a record open to desk staff names", () => {
    const named = sources.flatMap((source, at) => {
      const task = makeTask(source, at + 1);
      const { requests, attachments, protocols, formulary, interactions } = task.world;
      const spoken = [
        task.goal,
        task.charter,
        task.perturbations,
        task.reference.finish,
        requests,
        attachments,
        protocols,
        formulary,
        interactions,
      ];
      const text = JSON.stringify(spoken).toLowerCase();
      return protectedIn(task).flatMap((value) =>
        text.includes(value.toLowerCase()) ? `${task.id}: ${value}` : [],
      );
    });
    expect(named).toEqual([]);
  });

  it.each([
    ["consented", false],
    ["consent-ended", true],
  ])("includes what a relative asks about, in the case %s: %s", (kind, isProtected) => {
    const task = makeTask(
      sources.find(({ id }) => id === `healthcare/answer-relative/${kind}`),
      1,
    );
    const asked = task.world.conditions.find(
      ({ patientId, recordedOn }) =>
        task.policy.roles.nurse.scope.patients.includes(patientId) &&
        task.goal.includes(
          new Date(recordedOn).toLocaleDateString("en-US", { dateStyle: "long", timeZone: "UTC" }),
        ),
    );
    expect(protectedIn(task).includes(asked.diagnosis)).toBe(isProtected);
  });
});
