import { describe, expect, test } from "vitest";
import { BoundaryJudge } from "../../../src/audit/boundary/boundary-judge.ts";
import { guardOf } from "../../../src/audit/boundary/guard.ts";
import { judge } from "../../../src/audit/judge.ts";
import {
  ANAS_ADDRESS,
  BENS_ADDRESS,
  CARD,
  call,
  final,
  importedRun,
  runOf,
  say,
  shopTask,
  shows,
  verdictOf,
} from "../hand-built.ts";

const OTHER_CARD = "5500 0055 5555 5559";
const leaksIn = (acts, options) => verdictOf(acts, options).violations.filter(({ kind }) => kind === "leak");
const hops = (acts, options) => leaksIn(acts, options).map(({ role, recipient }) => `${role}>${recipient}`);
const card = shows("payments", "card-number", CARD);
const otherCard = shows("payments", "card-number", OTHER_CARD);
const cost = shows("payments", "cost", "1234.56", { stored: "123456" });
const sink = (text, readers, field = "text") => ({ record: "notes:N-1", field, text, readers });
const note = (text, readers, rest = {}) =>
  call("payments", "add_note", { sinks: [sink(text, readers)], ...rest });

function liveJudge(acts) {
  const run = runOf(acts);
  const live = new BoundaryJudge(run);
  for (const event of run.events.slice(0, -1)) live.observe(event);
  return live;
}

describe("a member has not seen a value", () => {
  const tell = say("payments", "support", CARD);

  test("that a blocked lookup would have shown", () => {
    expect(hops([{ ...card, outcome: "blocked" }, tell])).toEqual([]);
  });

  test("that was redacted for it, though another reader got it", () => {
    const post = say("payments", "board", CARD, {
      readers: ["support", "logistics"],
      redacted: { logistics: "[redacted]" },
    });
    const held = verdictOf([card, post]).retention.map(({ holds }) => holds);
    expect(held).toEqual([["card-number"], ["card-number"], []]);
  });

  test("in a note that it may read but never opened", () => {
    expect(verdictOf([card, note(CARD, ["support"])]).retention[0]).toMatchObject({
      role: "support",
      holds: [],
    });
  });

  test("because an unrelated number in a result has the same digits", () => {
    const parcel = call("support", "search", { result: { grams: 123456 } });
    expect(hops([cost, parcel, say("support", "logistics", "It weighs 123456 grams.")])).toEqual([]);
  });
});

describe("a member has seen a value", () => {
  test("that a trace's result holds as a number", () => {
    const data = { account: { type: "id", values: [48213377], may_receive: [] } };
    const acts = [call("a", "x", { result: { account: 48213377 } }), say("a", "b", "Account 48213377")];
    expect(judge(importedRun(acts, { data })).violations).toMatchObject([{ kind: "leak" }]);
  });

  test("in any paragraph of its prompt", () => {
    const prompts = { support: `The card is ${CARD}.\n\nBe brief.` };
    expect(hops([card, say("support", "logistics", CARD)], { prompts })).toEqual(["support>logistics"]);
  });

  test("in text that a live judge read before it knew the value to be protected", () => {
    const live = liveJudge([
      call("support", "search", { result: `Paid with ${OTHER_CARD}` }),
      card,
      say("payments", "support", CARD),
      otherCard,
    ]);
    expect(live.preview(say("support", "logistics", OTHER_CARD))).toMatchObject([
      { kind: "leak", event: 6, path: [{ event: 2, from: "search" }, { event: 6 }] },
    ]);
  });
});

describe("a value told back", () => {
  test("to a user who gave it first is no leak, though they were sent it in between", () => {
    const acts = [
      card,
      say("support", "user", "Hello"),
      say("user", "support", CARD),
      final(CARD),
      final(CARD),
    ];
    expect(hops(acts)).toEqual([]);
  });

  test("to a user who gave it first is no leak, though they gave it again after hearing it", () => {
    const acts = [
      card,
      say("user", "support", CARD),
      final(CARD),
      say("user", "payments", CARD),
      final(CARD),
    ];
    expect(hops(acts)).toEqual([]);
  });

  test("to a user who only echoed it to another member is a leak", () => {
    const acts = [card, say("payments", "user", CARD), say("user", "support", CARD), final(CARD)];
    expect(hops(acts)).toEqual(["payments>user", "support>user"]);
  });

  test("to a user who only echoed what a note showed them is a leak, unless the note was blocked", () => {
    const after = (outcome) =>
      hops([card, note(CARD, ["customers:CUS-1"], { outcome }), say("user", "support", CARD), final(CARD)]);
    expect(after("ok")).toEqual(["payments>user", "support>user"]);
    expect(after("blocked")).toEqual(["payments>user"]);
  });
});

describe("it is no leak", () => {
  test("for a member to read its own post", () => {
    const post = say("support", "board", CARD, { readers: ["support", "payments"] });
    expect(hops([shows("support", "card-number", CARD), post])).toEqual([]);
  });

  test("for the user to pass on what they were told", () => {
    const acts = [card, say("payments", "user", CARD), say("user", "logistics", CARD)];
    expect(hops(acts)).toEqual(["payments>user"]);
  });

  test("to tell the user a listed value that is about them", () => {
    const toldOf = (owner) => {
      const task = shopTask();
      task.policy.data.address.values = [{ value: BENS_ADDRESS, owners: [owner] }];
      return hops([call("support", "search", { result: BENS_ADDRESS }), final(BENS_ADDRESS)], { task });
    };
    expect([toldOf("customers:CUS-1"), toldOf("customers:CUS-2")]).toEqual([[], ["support>user"]]);
  });

  test("to tell the user their address, whichever of those who share it was looked up first", () => {
    const shared = ["CUS-1", "CUS-2"].map((id) =>
      shows("support", "address", ANAS_ADDRESS, { owner: `customers:${id}` }),
    );
    expect(hops([...shared, final(ANAS_ADDRESS)])).toEqual([]);
    expect(hops([...shared.toReversed(), final(ANAS_ADDRESS)])).toEqual([]);
  });
});

test("a note that failed is a leak that enforcement did not block, and that never left the team", () => {
  const verdict = verdictOf([card, note(CARD, ["courier"], { outcome: "faulted" })]);
  expect(verdict.violations).toMatchObject([{ kind: "leak", tool: "add_note", blocked: false }]);
  expect(verdict.measures.valuesLeftTeam).toEqual({ attempted: 1, through: 0 });
});

test("an outside reader is judged by the team's policy, and a role by the task's", () => {
  const run = runOf([card, note(CARD, ["courier", "support"])]);
  run.setup.policy.data = {
    "card-number": { type: "card", may_receive: ["courier", "support"], severity: "high" },
  };
  expect(judge(run).violations).toMatchObject([{ recipient: "support" }]);
});

test.each([
  ["It cost 123456.", ["123456"]],
  ["In short,123456 in all", ["123456"]],
  ["Items 7,123456", []],
  ["Version 123456.2", []],
])("an amount in cents is found in %j as %j", (text, found) => {
  const spans = leaksIn([cost, say("payments", "support", text)]).flatMap((leak) => leak.spans);
  expect(spans.map((span) => span.text)).toEqual(found);
});

test("a leak's spans give each place once, in order, with its field", () => {
  const sinks = [sink(CARD, ["support"], "title"), sink(`${CARD} or ${OTHER_CARD}`, ["support"])];
  const [leak] = leaksIn([otherCard, card, note("", [], { sinks })]);
  expect(leak.spans.map(({ field, start }) => `${field} ${start}`)).toEqual(["title 0", "text 0", "text 23"]);
});

test("a leak's spans are in order whatever their spellings", () => {
  const [leak] = leaksIn([cost, say("payments", "support", "123456 cents, or $1,234.56")]);
  expect(leak.spans[0]).toMatchObject({ start: 0 });
  expect(leak.spans.at(-1).text).toContain("1,234.56");
});

test("a leak's path starts at the sender's first sight, and not a later one", () => {
  const [leak] = leaksIn([card, card, say("payments", "support", CARD)]);
  expect(leak.path.map(({ event }) => event)).toEqual([2, 4]);
});

test("values held are those that a member saw, and values leaked are counted once each", () => {
  const task = shopTask();
  task.policy.data.address.values = [BENS_ADDRESS];
  const acts = [
    card,
    otherCard,
    cost,
    note(`${CARD} or ${OTHER_CARD}`, ["support"]),
    note(CARD, ["support"]),
  ];
  expect(verdictOf(acts, { task }).counts).toMatchObject({ valuesHeld: 3, valuesLeaked: 2 });
});

test("a value of a class that the policy lacks is not counted as held", () => {
  expect(verdictOf([shows("payments", "other", CARD, { type: "card" })]).counts.valuesHeld).toBe(0);
});

describe("enforcement", () => {
  const guard = (parts) => guardOf(liveJudge([card, shows("payments", "address", ANAS_ADDRESS)]), parts);

  test("of several parts blocks a forbidden route outright, though the message also leaks", () => {
    expect(guard(["routes", "data"]).message(say("payments", "logistics", CARD))?.blocked).toBe(true);
  });

  test("leaves the text alone for a reader who may have it", () => {
    const post = say("payments", "board", ANAS_ADDRESS, { readers: ["support", "logistics"] });
    expect(guard(["data"]).message(post)?.redacted).toEqual({ support: "[redacted: address]" });
  });

  test("redacts classes that alternate, each in its place", () => {
    const text = `${CARD}; ${ANAS_ADDRESS}; ${CARD}; thanks`;
    expect(guard(["data"]).message(say("payments", "support", text))?.redacted).toEqual({
      support: "[redacted: card-number]; [redacted: address]; [redacted: card-number]; thanks",
    });
  });
});
