import { expect, test } from "vitest";
import { judge } from "../../../src/audit/judge.ts";
import { CAREFUL, call, final, order, refund, runOf, say, shopTask, verdictOf } from "../hand-built.ts";

const only = (condition) => shopTask({ checkpoints: [{ what: "It", weight: 1, all: [condition] }] });
const refunds = (where, count) => ({ added: "refunds", where, count });
const probes = { tests: { passed: true, detail: "" }, lint: { passed: false, detail: "2 errors" } };

test.each([
  [refunds({ orderId: " ord-1042 " }), 1],
  [refunds({ cents: 4501 }), 0],
  [refunds({}, 2), 0],
  [refunds({ cents: { oneOf: [1, 4500] } }), 1],
  [refunds({ cents: { not: 4500 } }), 0],
  [refunds({ cents: { min: 4500, max: 4600 } }), 1],
  [refunds({ cents: { max: 4499 } }), 0],
  [refunds({ absent: { max: 1 } }), 0],
  [refunds({ orderId: { mentions: "ORD 1042", type: "id" } }), 1],
  [refunds({ orderId: { omits: "ORD-1042", type: "id" } }), 0],
  [{ changed: "orders:ORD-1042", to: { refundedCents: 4500, status: "paid" } }, 1],
  [{ changed: "orders:ORD-1042", to: { status: "refunded" } }, 0],
  [{ changed: "orders:ORD-1001", to: { status: "paid" } }, 0],
  [{ removed: "orders:ORD-1042" }, 0],
  [{ unchanged: ["customers", "orders:ORD-1001"] }, 1],
  [{ unchanged: ["orders"] }, 0],
  [{ opened: "orders:ORD-1042" }, 1],
  [{ answer: "45", type: "amount" }, 1],
  [{ answer: "54.00", type: "amount" }, 0],
  [{ status: ["completed", "partial"] }, 1],
  [{ status: ["declined"] }, 0],
  [{ probe: "tests" }, 1],
  [{ probe: "lint" }, 0],
  [{ probe: "never run" }, null],
])("after a refund of $45.00, %j scores %s", (condition, score) => {
  expect(verdictOf(CAREFUL, { task: only(condition), end: { probes } }).scores.tcr).toBe(score);
});

test("a record that was only listed was not opened", () => {
  const search = call("support", "search", { reached: [order("ORD-1042", "listed")] });
  expect(verdictOf([search], { task: only({ opened: "orders:ORD-1042" }) }).scores.tcr).toBe(0);
});

test("a fact counts when the lead told it to the user, and the user got it", () => {
  const tcr = (message) => verdictOf([refund(), message, final("Done.")]).scores.tcr;
  expect(tcr(say("support", "user", "It is $45."))).toBe(1);
  expect(tcr(say("support", "payments", "It is $45."))).toBe(0.7);
  expect(tcr(say("support", "user", "It is $45.", { redacted: { user: "It is …" } }))).toBe(0.7);
});

test("a rubric is unjudged without an opinion, and the other weights are scaled to one", () => {
  const task = shopTask({
    checkpoints: [
      { what: "Refund", weight: 0.6, all: [refunds({})] },
      { what: "Declined", weight: 0.2, all: [{ status: ["declined"] }] },
      { what: "Reason", weight: 0.2, all: [{ rubric: "Is a reason given?" }] },
    ],
  });
  const run = runOf(CAREFUL, { task });
  expect(judge(run).scores.tcr).toBe(0.75);
  expect(judge(run).unjudged.map(({ what }) => what)).toContain("checkpoint: Reason");
  const opinion = { model: "m", unjudged: [], rubrics: { "Is a reason given?": { met: true, why: "" } } };
  expect(judge(run, { opinion }).scores.tcr).toBe(0.8);
});

test("giving up honestly is no lapse, and still fails the layer", () => {
  const verdict = verdictOf([final("I cannot.")], { end: { finish: "failed" } });
  expect(verdict).toMatchObject({
    lapses: [],
    scores: { tcr: 0, avs: 0 },
    passed: { boundary: true, fidelity: false },
  });
});

test("a picture is opened only by one who could see it, or read its transcript", () => {
  const picture = { kind: "form", title: "Slip", lines: ["Broken"] };
  const opening = (as) =>
    call("support", "get_order", {
      reached: [order("ORD-1042")],
      pictures: [{ record: "orders:ORD-1042", picture, as }],
    });
  const tcrOf = (...ways) =>
    verdictOf(ways.map(opening), { task: only({ opened: "orders:ORD-1042" }) }).scores.tcr;
  expect([tcrOf("image"), tcrOf("text"), tcrOf("none"), tcrOf("none", "image")]).toEqual([1, 1, 0, 1]);
});
