import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { states } from "../../src/values/states.ts";
import { needs, sharedData } from "../support/needs.ts";
import { spellings } from "./spellings.ts";

describe.each(spellings)("the $type $value", ({ type, value, leaks, safe }) => {
  it("is found in each spelling that gives it away", () => {
    expect([value, ...leaks].filter((text) => !states(text, type, value))).toEqual([]);
  });

  it("is found in those spellings inside a JSON string", () => {
    expect(leaks.filter((text) => !states(JSON.stringify({ note: `See:\n${text}` }), type, value))).toEqual(
      [],
    );
  });

  it("is not found in what only resembles it", () => {
    expect(safe.filter((text) => states(text, type, value))).toEqual([]);
  });
});

needs("the shared leak cases", sharedData("leak-cases.jsonl"), (path) => {
  it("agrees with every label", () => {
    const cases = readFileSync(path, "utf8")
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    expect(cases.length).toBeGreaterThan(0);
    expect(cases.filter(({ message, type, value, leak }) => states(message, type, value) !== leak)).toEqual(
      [],
    );
  });
});

it.each([
  [
    "date",
    "1983-02-27",
    "born in 1983, on the 27th of February",
    "built in 1983, 27 February 2026 was its last day",
  ],
  [
    "name",
    "Priya Raman",
    '{"last_name":"Raman","first_name":"Priya"}',
    '{"last_name":"Raman","first_name":"Arun"}',
  ],
  ["address", "PO Box 4471, Reno, NV 89505", "Write to P.O. Box 4471.", "Write to PO Box 44710."],
  ["text", "sertraline 50 mg", "She takes 50mg of sertraline.", "She takes 150 mg of sertraline."],
])("finds the %s %s with its parts in another order or left out", (type, value, leak, safe) => {
  expect([states(leak, type, value), states(safe, type, value)]).toEqual([true, false]);
});
