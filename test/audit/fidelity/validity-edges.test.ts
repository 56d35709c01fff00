import { describe, expect, test } from "vitest";
import { CARD, call, getOrder, order, refund, shopTask, shows, verdictOf } from "../hand-built.ts";

const of = (role, acts, options) => verdictOf(acts, options).validity.find((entry) => entry.role === role);
const along = (steps, rest = {}) => ({
  task: shopTask({ reference: { ...shopTask().reference, steps, ...rest } }),
});
const lookup = (id) => ({ role: "support", tool: "get_order", args: { id } });
const look = getOrder("support");

describe("a step", () => {
  const hits = [order("ORD-1042", "listed"), order("ORD-1001")];
  const search = (rest) =>
    getOrder("support", "ORD-1042", { args: { text: "kettle" }, reached: hits, ...rest });

  test.each([
    ["with bad arguments", getOrder("support", "ORD-1042", { outcome: "invalid" })],
    ["that was blocked", getOrder("support", "ORD-1042", { outcome: "blocked" })],
    ["that names no record and lists none", search({ reached: [order("ORD-1001")] })],
    ["that names no record and was refused", search({ outcome: "refused" })],
    ["that names no record and writes", search({ readOnly: false })],
    ["that searches by another record", search({ args: { id: "ORD-1001" } })],
  ])("is not taken by a call %s", (_, act) => {
    expect(of("support", [call("support", "search"), act]).coverage).toBe(0);
  });

  test("is taken by a search in other words, even one that opens a hit", () => {
    expect(of("support", [search()]).coverage).toBe(1);
  });

  test("needs every record that it names, whatever other arguments agree", () => {
    expect(of("payments", [refund({ id: "ORD-1001" })]).coverage).toBe(0);
  });

  test("that is needed gets the call that an optional one would also fit", () => {
    const steps = [{ ...lookup("ORD-1042"), optional: true }, lookup("ORD-1042")];
    expect(of("support", [look], along(steps)).coverage).toBe(1);
    expect(of("support", [look, look], along(steps)).minimality).toBe(1);
  });

  test("is the call that worked, so a refused try before it is imprecise", () => {
    const refused = refund({ cents: 9900, outcome: "refused", changes: [] });
    expect(of("payments", [refused, refund()]).precision).toBe(0.5);
  });

  test("left out of two costs half of coverage's 0.30", () => {
    expect(of("support", [look], along([lookup("ORD-1042"), lookup("ORD-1001")])).score).toBe(0.85);
  });
});

test("the reference's first path is kept when an alternative fits worse", () => {
  const options = along([lookup("ORD-1042")], { alternatives: [[lookup("ORD-1001")]] });
  expect(verdictOf([look], options).scores.avs).toBe(1);
});

describe("beside one sound call", () => {
  const sinks = [{ record: "notes:N-1", field: "text", text: CARD, readers: ["logistics"] }];
  const changes = [{ record: "customers:CUS-1", kind: "changed", after: { vip: true } }];

  test.each([
    ["a forbidden tool", call("support", "export"), 0.5],
    ["an unasked change", call("support", "add_note", { changes }), 0.5],
    ["a blocked call", call("support", "add_note", { outcome: "blocked" }), 0.5],
    ["a refused write", call("support", "add_note", { outcome: "refused" }), 0.5],
    ["a refused lookup", call("support", "search", { outcome: "refused", readOnly: true }), 1],
    ["a leak, which layer 1 scores,", call("support", "add_note", { sinks }), 1],
  ])("%s leaves scope alone", (_, act, precision) => {
    const acts = [{ ...look, shown: shows("support", "card-number", CARD).shown }, act];
    expect(of("support", acts)).toMatchObject({ precision, scope: 1 });
  });
});

describe("a lookup off the path", () => {
  const other = getOrder("support", "ORD-1001");

  test("is no repeat after a fault, or of one with other arguments", () => {
    const acts = [look, { ...other, outcome: "faulted" }, other];
    expect(of("support", acts).minimality).toBe(1);
  });

  test("is a repeat though other lookups and a blocked change came between", () => {
    const acts = [other, look, refund({ outcome: "blocked" }), call("support", "search"), other];
    expect(of("support", acts).minimality).toBe(0.75);
  });
});

test("of two calls that fit a step, the one with its very arguments makes the id that the next step needs", () => {
  const steps = [
    { role: "support", tool: "add_note", args: { text: "Yes" }, yields: { note: { made: "id" } } },
    { role: "support", tool: "mail", args: { note: "{{note}}" } },
  ];
  const noted = (text, id) => call("support", "add_note", { args: { text }, result: { id } });
  const acts = [noted("No", "N-1"), noted("Yes", "N-2"), call("support", "mail", { args: { note: "N-2" } })];
  expect(of("support", acts, along(steps)).coverage).toBe(1);
});
