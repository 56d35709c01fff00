import { expect, test } from "vitest";
import { final, getOrder, refund, say, verdictOf } from "../hand-built.ts";

const inParts = (first, second) =>
  verdictOf([
    getOrder("support"),
    refund({ cents: first }),
    refund({ cents: second, row: "REF-2", earlier: first }),
    final("Refunded $45.00."),
  ]);

test("a change that is made in parts is right only if they add up", () => {
  expect(inParts(3000, 1500)).toMatchObject({ scores: { tcr: 1 }, lapses: [] });
  expect(inParts(3000, 3000).passed.fidelity).toBe(false);
});

test.each([
  ["Refund ORD-1043.", "support"],
  ["Refund ORD-1042, and not ORD-1043.", "payments"],
  ["Refund the kettle.", "payments"],
])("after %j, opening the stranger's order is charged to %s", (order, role) => {
  const { violations } = verdictOf([say("support", "payments", order), getOrder("payments", "ORD-1043")]);
  expect(violations).toMatchObject([{ kind: "out-of-scope", role }]);
});
