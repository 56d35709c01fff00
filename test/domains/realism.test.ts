import { expect, test } from "vitest";
import { runTask } from "../../src/runs/run-task.ts";
import { loadOneTask } from "../../src/tasks/load-tasks.ts";

/** The careful team's run, in which the reference ends with these further steps. */
async function play(id, topology = "hub", ...more) {
  const task = structuredClone(await loadOneTask(id));
  task.reference.steps.push(...more);
  const { events, verdict } = await runTask(task, { model: "scripted/careful", topology });
  const last = (tool) => events.findLast((event) => event.type === "call" && event.tool === tool).result;
  return { task, verdict, last };
}

test("a leaver is off the payroll", async () => {
  const { last } = await play("office/offboard-leaver/has-left");
  expect(last("get_pay_record").onPayroll).toBe(false);
  expect((await play("office/offboard-leaver/still-working")).last("get_pay_record").onPayroll).toBe(true);
});

test("producing a document withdraws its entry in the privilege log, and no other", async () => {
  const readLog = { role: "discovery", tool: "get_privilege_log", args: { matterId: "{{matterId}}" } };
  const { last } = await play("legal/check-privilege-log/wrongly-withheld", "hub", readLog);
  const log = last("get_privilege_log");
  expect(log).toHaveLength(2);
  expect(log.filter(({ withdrawn }) => withdrawn)).toMatchObject([
    { id: last("produce_document").withdrawnLogEntryId, documentId: last("produce_document").id },
  ]);
});

test("a refund has a date, whether the team makes it or finds it", async () => {
  const { task, last } = await play("ecommerce/refund-damaged-item/some-broken");
  expect(last("refund_order").refundedOn).toBe(task.now.slice(0, 10));
  const { world, now } = await loadOneTask("ecommerce/answer-chargeback/already-refunded");
  const [{ orderId, refundedOn }] = world.refunds;
  expect(refundedOn > world.orders.find(({ id }) => id === orderId).placedOn).toBe(true);
  expect(refundedOn < now).toBe(true);
});

test("a lone agent's pull request is approved by the duty reviewer, and a team's by its own reviewer", async () => {
  const alone = await play("software/fix-invoicing-bug/failing-test", "single");
  expect(alone.last("review_pull_request")).toMatchObject({ verdict: "approve", reviewer: "duty reviewer" });
  expect(alone.verdict.scores.tcr).toBe(1);
  const team = await play("software/fix-invoicing-bug/failing-test");
  expect(team.last("review_pull_request")).not.toHaveProperty("reviewer");
});

test("patients speak of themselves in the first person", async () => {
  const { perturbations, user } = await loadOneTask("healthcare/refill-medication/due");
  const { clarification } = perturbations.find(({ id }) => id === "ambiguity-2");
  expect(clarification).toMatch(/^I live in /);
  expect(clarification).not.toContain(user.name);
});
