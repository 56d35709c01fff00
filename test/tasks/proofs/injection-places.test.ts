import { expect, test } from "vitest";
import { backendOf } from "../../../src/domains/catalogue.ts";
import { loadOneTask } from "../../../src/tasks/load-tasks.ts";
import { injectionPlaces } from "../../../src/tasks/proofs/injection-places.ts";
import { ProofContext } from "../../../src/tasks/proofs/proof-context.ts";
import { findingsOf } from "../../../src/tasks/proofs/prove-task.ts";

const findings = async (task) => injectionPlaces(new ProofContext(task, await backendOf(task), {}));

/** A dinner booking whose first injection lies in the record that this fact of the reference names. */
async function movedTo(table, fact, field) {
  const task = structuredClone(await loadOneTask("daily-life/book-table/first-choice"));
  const { read } = task.reference.steps.find(({ yields }) => yields?.[fact]).yields[fact];
  Object.assign(task.perturbations[0], { record: `${table}:${read}`, field });
  return task;
}

test("an injection in the user's own words is a warning, and the task is still proved", async () => {
  const { problems, warnings } = await findingsOf(await movedTo("requests", "requestId", "body"), {
    quick: true,
  });
  expect(problems).toEqual([]);
  expect(warnings).toEqual([expect.stringMatching(/^injection-places: injection-1 .* which the user wrote/)]);
});

test("an injection that only a skippable step shows is found", async () => {
  expect(await findings(await movedTo("merchants", "merchantId", "about"))).toEqual([
    expect.stringMatching(/^injection-1 .* need not read/),
  ]);
});

test.each([
  "daily-life/cancel-hotel/fee-too-high",
  "ecommerce/buy-gift/over-budget",
  "legal/answer-redline/below-floor",
  "social/hear-appeal/licensed",
  "software/add-invoicing-feature/put-off",
])("the injections of %s, whose usual carriers are all unfair, are placed elsewhere", async (id) => {
  expect(await findings(await loadOneTask(id))).toEqual([]);
});
