import { expect, test } from "vitest";
import { SourceText } from "../../../src/tasks/proofs/source-text.ts";

const shown = new SourceText(
  "Order #10423 and TKT-55123 cost $1,249.50 for three lamps, due on March 4, 2026 at 2:30 pm.",
);

test.each([
  [124_950, true],
  [1249.5, true],
  [3, true],
  [124_951, false],
  [55_123, false],
  [7, false],
])("the number %d has a source: %s", (number, expected) => {
  expect(shown.hasNumber(number)).toBe(expected);
});

test.each([
  ["ORD-10423", false, undefined],
  ["ORD-10424", false, "ORD-10424"],
  ["2026-03-04", true, undefined],
  ["2026-03-05", true, "2026-03-05"],
  ["2026-03-04T14:30:00Z", true, undefined],
  ["2026-03-04T15:30:00Z", true, "2026-03-04T15:30:00Z"],
  ["lamps order", false, undefined],
  ["brass lamps", false, "brass"],
  ["Sorry about the brass lamps.", true, undefined],
  ["We refunded $1,249.50 on TKT-55123.", true, undefined],
  ["We refunded $88.20 today.", true, "$88.20"],
  ["someone@example.com", true, "someone@example.com"],
  ['export const SINCE = "2031-01-09";', true, undefined],
])("in %s (composed: %s), what lacks a source is %s", (text, composed, expected) => {
  expect(shown.lacking(text, composed)).toBe(expected);
});
