import stringWidth from "string-width";
import { expect, it } from "vitest";
import { buildReport } from "../../src/reports/build-report.ts";
import { compare } from "../../src/reports/compare.ts";
import { differenceText, intervalText, valueText } from "../../src/reports/figure-text.ts";
import { latex } from "../../src/reports/print/latex.ts";
import { markdown } from "../../src/reports/print/markdown.ts";
import { print } from "../../src/reports/print/print.ts";
import { printableComparison } from "../../src/reports/print/printable-comparison.ts";
import { printableReport } from "../../src/reports/print/printable-report.ts";
import { csv } from "../../src/reports/print/records.ts";
import { verdict, violation } from "../support/verdicts.ts";

const ODD = "=1+1 \u001b[2J\u009b\u202e\n\\input{x} <b>|";
const runs = [ODD, `lab/${"長い名前".repeat(30)}`].flatMap((model) => [
  verdict({ model, with: { violations: [violation({ role: ODD, kind: "leak", dataClass: ODD })] } }),
  verdict({ model, seed: 2, error: ODD }),
]);
const results = [printableReport(buildReport(runs)), printableComparison(compare(runs, "model"))];
const inCell = (text: string) => [{ title: "T", table: { head: ["H"], keys: 1, rows: [[[text]]] } }];

it.each(["terminal", "markdown", "csv", "latex", "json", "json-lines"])(
  "lets no control character from a run into %s",
  (format) => {
    for (const result of results)
      expect(print(result, format).replaceAll("\n", "")).not.toMatch(/[\p{Cc}\u202e]/u);
  },
);

it("keeps names exact in JSON", () => {
  expect(JSON.parse(print(results[0], "json")).teams.map(({ label }) => label)).toContain(ODD);
});

it("fits a terminal of 100 columns, however long the names", () => {
  const lines = results.flatMap((result) => print(result, "terminal").split("\n"));
  expect(lines.filter((line) => stringWidth(line) > 100)).toEqual([]);
});

it("keeps CSV text from becoming a formula, and negative numbers as numbers", () => {
  const cells = ["=1+1", "+1", "-1", "@SUM(A1)", "\t=1", "a;=1", 'say "a,b"', -0.5, null];
  expect(
    csv(
      ["x"],
      cells.map((x) => ({ x })),
    ).split("\n"),
  ).toEqual(["x", "'=1+1", "'+1", "'-1", "'@SUM(A1)", "' =1", `"a;'=1"`, '"say ""a,b"""', "-0.5", "", ""]);
});

it("keeps LaTeX text from becoming a command", () => {
  expect(latex(inCell("[1]\\input{x} 5% & $_#^^5c~"))).toContain(
    "{[}1{]}\\textbackslash{}input\\{x\\} 5\\% \\& \\$\\_\\#\\textasciicircum{}\\textasciicircum{}5c\\textasciitilde{} \\\\",
  );
});

it("keeps Markdown text from becoming markup", () => {
  expect(markdown(inCell("a|b *c* <i> ![d](https://example.com) `e`"))).toContain(
    "| a\\|b \\*c\\* \\<i\\> \\![d\\](https\\://example.com) \\`e\\` |",
  );
});

it("never rounds a figure to none or all, nor an interval inwards", () => {
  expect([0, 0.001, 0.5, 0.999, 1, null].map((value) => valueText(value, "share"))).toEqual([
    "0%",
    "<1%",
    "50%",
    ">99%",
    "100%",
    "n/a",
  ]);
  expect([0.145, 0.998].map((value) => valueText(value, "score"))).toEqual(["0.15", ">0.99"]);
  expect(differenceText({ value: -0.0042, low: -0.0101, high: -0.0001 }, "share")).toBe(
    "-0.4 pt [-1.1, 0.0]",
  );
  expect([null, 0, 0.01234].map((value) => valueText(value, "dollars"))).toEqual([
    "unknown",
    "$0",
    "$0.0123",
  ]);
  expect(intervalText({ value: 0.9, low: 0.899, high: 0.901, few: false }, "score")).toBe("[0.89, 0.91]");
  expect(intervalText({ value: 0, low: 0, high: null, few: true }, "count")).toBe("[0.00, ?]*");
});
