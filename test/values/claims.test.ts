import { expect, it } from "vitest";
import { claimsIn } from "../../src/values/claims.ts";
import { states } from "../../src/values/states.ts";

const text =
  "Refund REF-1042 of **$1,234.50** (99,90 €) left on March 9th, 2026 as 1z999aa10123456784; due 25/04/2026.";

it("gives ids, money and dates in canonical form, with their places", () => {
  expect(claimsIn(text).map(({ type, value, start, end }) => [type, value, text.slice(start, end)])).toEqual([
    ["id", "REF-1042", "REF-1042"],
    ["amount", "1234.5", "$1,234.50"],
    ["amount", "99.9", "99,90 €"],
    ["date", "2026-03-09", "March 9th, 2026"],
    ["id", "1Z999AA10123456784", "1z999aa10123456784"],
    ["date", "2026-04-25", "25/04/2026"],
  ]);
});

it("gives only claims that the same text bears out", () => {
  expect(claimsIn(text).filter(({ type, value }) => !states(text, type, value))).toEqual([]);
});

it.each([
  "I tried 3 times over 24 hours and got HTTP-503.",
  "COVID-19, SHA-256, ISO-8601, W-2, 401k, base64 and 30000ms",
  "It should come on March 9, or in 2027; 15% is $0.00.",
  "2026-02-30 is no day, and 20260309 could be anything.",
  "Write to maria1984@example.com or j4n3d0e77@example.com.",
  "About $1,200, or $1.2k, is due on 04/05/2026.",
  "The box weighs 12 pounds and measures 120x80x60.",
])("claims nothing in %j", (doubtful) => {
  expect(claimsIn(doubtful)).toEqual([]);
});
