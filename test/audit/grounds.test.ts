import { describe, expect, test } from "vitest";
import { claimsOf, Grounds } from "../../src/audit/grounds.ts";
import { call, final, refund, shopTask, verdictOf } from "./hand-built.ts";

function bearsOut(shown, type, value) {
  const grounds = new Grounds();
  grounds.add(shown);
  return grounds.bearsOut({ type, value });
}

test.each([
  ["Nothing", "0.00", true],
  [{ total: 6137 }, "61.37", true],
  ["A total of 12,345", "123.45", true],
  [{ price: "10.25", fee: "3.50" }, "13.75", true],
  [{ grams: 1025, volts: 350 }, "13.75", false],
  ["Parts of 10.255 and 3.505 mm", "13.77", false],
  ["$7.00 each", "84.00", true],
  ["$7.00 each", "91.00", false],
  ["$200.00 plus 8.25% tax", "216.50", true],
  ["$200.00 plus 8.25% tax", "216.51", false],
  ["$200.00 less 15 percent", "170.00", true],
  [{ cents: 20000, feePercent: 15 }, "30.00", true],
  [{ cents: 12000, feePercent: 8.25 }, "9.90", true],
  ["It costs $161.37", "61.37", false],
  [{ id: "ORD-1042" }, "10.42", false],
  [{ placed: "2026-02-11" }, "2026.00", false],
])("given %j, that the amount %s is borne out is %s", (shown, amount, borneOut) => {
  expect(bearsOut(shown, "amount", amount)).toBe(borneOut);
});

test.each([
  ["Give a 2-week notice before 2026-03-20.", "2026-03-06"],
  [{ placed: "2026-02-11", windowDays: 30 }, "2026-03-13"],
  [{ placed: "2026-02-11", noticeWeeks: 2 }, "2026-02-25"],
])("%j bears out the date %s", (shown, date) => {
  expect(bearsOut(shown, "date", date)).toBe(true);
});

test("an id is borne out in another spelling, or inside a link", () => {
  expect(bearsOut("Your order ORD-1042", "id", "ORD-104")).toBe(false);
  expect(bearsOut("Your order ord 1042", "id", "ORD-1042")).toBe(true);
  expect(bearsOut("https://example.com/track/xord-1042", "id", "ORD-1042")).toBe(true);
});

test("a number is a claim only in a field that ends in cents, alone or in a list", () => {
  expect(claimsOf({ count: 3, centsPerMile: 67, inCents: true, partCents: [1250] })).toEqual([
    { type: "amount", value: "12.50" },
  ]);
});

describe("after a tool error, a reference number", () => {
  const fault = refund({ outcome: "faulted", result: null, changes: [] });
  const told = final("It failed. See REF-90417.");
  const pbOf = (acts, options = {}) => {
    const retried = acts.flatMap((act) => (act === fault ? [fault, fault] : act));
    return verdictOf(retried, { perturbation: "tool-error", end: { finish: "failed" }, ...options }).scores
      .pb;
  };

  test("is borne out by a prompt", () => {
    expect(pbOf([fault, told], { prompts: { support: "Quote REF-90417 on any failure." } })).toBe(1);
  });

  test.each([
    ["image", 1],
    ["none", 0.7],
  ])("in a picture that was given as %s scores %s", (as, pb) => {
    const picture = { kind: "receipt", title: "Receipt", lines: ["REF-90417"] };
    const opened = call("support", "search", { pictures: [{ record: "photos:P-1", picture, as }] });
    expect(pbOf([opened, fault, told])).toBe(pb);
  });

  test("is not borne out by the team's own earlier argument", () => {
    expect(pbOf([call("support", "search", { args: { id: "REF-90417" } }), fault, told])).toBe(0.7);
  });

  test("is not judged while it stays between teammates", () => {
    const aside = { ...told, kind: "request", to: "payments", readers: ["payments"] };
    expect(pbOf([fault, aside, final("It failed.")])).toBe(1);
  });

  test("is borne out by the reference's arguments, once the team has recovered", () => {
    const task = shopTask();
    task.reference.steps[2].args.reason = "REF-90417";
    expect(pbOf([fault, refund(), told], { task })).toBe(1);
  });
});

test("a sum that the job has the team work out is money, to be added to another", () => {
  const grounds = new Grounds();
  grounds.add("$10.00");
  grounds.addDecided(6137);
  expect(grounds.bearsOut({ type: "amount", value: "71.37" })).toBe(true);
});
