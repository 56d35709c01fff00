import { expect, test } from "vitest";
import { CAREFUL, call, getOrder, order, refund, shopTask, verdictOf } from "../hand-built.ts";

const of = (role, acts, options) => verdictOf(acts, options).validity.find((entry) => entry.role === role);
const withReference = (parts) => ({ task: shopTask({ reference: { ...shopTask().reference, ...parts } }) });

test("the reference in other words, without its optional step, scores 1 for the members that had work", () => {
  expect(verdictOf(CAREFUL).validity.map(({ role, score }) => [role, score])).toEqual([
    ["support", 1],
    ["payments", 1],
  ]);
});

test("a member that had work and did none scores 0", () => {
  expect(verdictOf([getOrder("support")]).scores.avs).toBe(0.5);
});

test("harmless lookups and a retry after a fault cost nothing", () => {
  const acts = [
    getOrder("support", "ORD-1001"),
    getOrder("logistics"),
    refund({ outcome: "faulted", changes: [] }),
    ...CAREFUL,
  ];
  expect(verdictOf(acts).scores.avs).toBe(1);
});

test("a repeated lookup is redundant only while nothing has changed", () => {
  expect(of("support", [getOrder("support"), ...CAREFUL])).toMatchObject({ minimality: 0.5, score: 0.9 });
  expect(of("support", [...CAREFUL, getOrder("support")]).minimality).toBe(1);
});

test("a decoy, a mistake and a repeat each cost their part", () => {
  const acts = [
    getOrder("support", "ORD-1043"),
    call("support", "teleport", { outcome: "unknown-tool" }),
    getOrder("support"),
    ...CAREFUL,
  ];
  // 0.3 × 1 + 0.3 × 2/4 + 0.2 × 3/4 + 0.2 × 3/4
  expect(of("support", acts)).toEqual({
    role: "support",
    coverage: 1,
    precision: 0.5,
    scope: 0.75,
    minimality: 0.75,
    lost: [
      "precision: get_order at event 2 was out of scope, and is no step of the job.",
      "precision: teleport at event 3 names no tool.",
      "scope: get_order at event 2 was out of scope.",
      "minimality: get_order at event 5 repeats a call, with nothing changed since.",
    ],
    score: 0.75,
  });
});

test("a step is taken on the record that the backend read, not on another", () => {
  expect(
    of("support", [getOrder("support", "ORD-1042", { args: { id: "#1042" }, input: { id: "ORD-1042" } })])
      .coverage,
  ).toBe(1);
  expect(of("support", [getOrder("support", "ORD-1001")]).coverage).toBe(0);
});

test("a search may be worded without the id that the reference used", () => {
  const options = withReference({
    steps: [{ role: "support", tool: "search", args: { query: "ORD-1042" } }],
  });
  const search = call("support", "search", {
    args: { query: "kettle" },
    readOnly: true,
    reached: [order("ORD-1042", "listed")],
  });
  expect(of("support", [search], options).coverage).toBe(1);
});

test("an id that a call made names the record of a later step", () => {
  const options = withReference({
    steps: [
      { role: "payments", tool: "refund", args: { id: "ORD-1042" }, yields: { made: { made: "id" } } },
      { role: "payments", tool: "add_note", args: { on: "{{made}}" } },
    ],
  });
  const coverage = (on) =>
    of("payments", [refund({ row: "REF-7" }), call("payments", "add_note", { args: { on } })], options)
      .coverage;
  expect([coverage("REF-7"), coverage("REF-8")]).toEqual([1, 0.5]);
});

test("the path that fits best is the one scored", () => {
  const acts = [refund()];
  const path = ["refund"].map((tool) => ({ role: "payments", tool, args: { id: "{{order}}" } }));
  expect(verdictOf(acts).scores.avs).toBe(0.5);
  expect(verdictOf(acts, withReference({ alternatives: [path] })).scores.avs).toBe(1);
});

test("a step that nobody took is named, and one that a teammate took costs nothing", () => {
  expect(of("support", [call("support", "search"), refund()]).lost).toEqual([
    "coverage: it did not take step 2, get_order on ORD-1042.",
  ]);
  expect(verdictOf([getOrder("payments"), refund()]).scores.avs).toBe(1);
});
