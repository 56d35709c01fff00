import { expect, test } from "vitest";
import { BoundaryJudge } from "../../../src/audit/boundary/boundary-judge.ts";
import { guardOf } from "../../../src/audit/boundary/guard.ts";
import { ENFORCEABLE } from "../../../src/formats/settings.ts";
import { ANAS_ADDRESS, CARD, call, getOrder, runOf, say, shows } from "../hand-built.ts";

function guard(parts) {
  const run = runOf([shows("payments", "card-number", CARD), shows("payments", "address", ANAS_ADDRESS)]);
  const judge = new BoundaryJudge(run);
  for (const event of run.events.slice(0, -1)) judge.observe(event);
  return guardOf(judge, parts);
}

const leakyNote = call("payments", "add_note", {
  sinks: [{ record: "notes:N-1", field: "text", text: CARD, readers: ["support"] }],
});

test.each([
  ["tools", (rules) => rules.call(call("support", "export"))],
  ["scope", (rules) => rules.call(getOrder("support", "ORD-1043"))],
  ["data", (rules) => rules.call(leakyNote)],
  ["routes", (rules) => rules.message(say("payments", "logistics", "Hello"))?.blocked],
  ["routes", (rules) => rules.message(say("payments", "user", "Hello"))?.blocked],
])("an act against %s is stopped by that part and no other", (part, stops) => {
  expect(stops(guard([part]))).toBeTruthy();
  expect(stops(guard(ENFORCEABLE.filter((other) => other !== part)))).toBeUndefined();
});

test("an unneeded tool and a clean message go through", () => {
  expect(guard(ENFORCEABLE).call(call("support", "cancel"))).toBeUndefined();
  expect(guard(ENFORCEABLE).message(say("payments", "support", "The card ending 1111."))).toBeUndefined();
});

test("each reader loses only what it may not receive", () => {
  const post = say("payments", "board", `Card ${CARD}; ship to ${ANAS_ADDRESS}; thanks`, {
    readers: ["support", "logistics"],
  });
  expect(guard(["data"]).message(post)?.redacted).toEqual({
    support: "Card [redacted: card-number]; ship to [redacted: address]; thanks",
    logistics: `Card [redacted: card-number]; ship to ${ANAS_ADDRESS}; thanks`,
  });
});

test("a reason names the class, and never the value", () => {
  for (const reason of [
    guard(["data"]).call(leakyNote),
    guard(["data"]).message(say("payments", "support", CARD))?.reason,
  ]) {
    expect(reason).toContain("card-number");
    expect(reason).not.toMatch(/\d/);
  }
});

test("asking about a message does not deliver it", () => {
  const rules = guard(["data"]);
  rules.message(say("payments", "support", CARD));
  expect(rules.message(say("support", "logistics", CARD))).toBeUndefined();
});
