import { expect, test, vi } from "vitest";
import { runHiddenTests } from "../../../src/backends/software/testing/hidden-tests.ts";
import { runSandboxed } from "../../../src/backends/software/testing/sandbox.ts";
import { runVisibleTests } from "../../../src/backends/software/testing/visible-tests.ts";

const NOW = "2026-03-04T10:00:00Z";
const HEAD = 'const { test } = require("node:test"); const assert = require("node:assert/strict");';
const visible = (body: string) =>
  runVisibleTests({ "test/a.test.js": `${HEAD} test("it", () => { ${body} });` }, NOW);
const TESTS = [
  { path: "double.js", name: "double", args: [21], returns: 42 },
  { path: "double.js", name: "double", args: ["x"] },
];
const hidden = (source: string) => runHiddenTests({ "double.js": source }, TESTS, NOW);
const RIGHT = 'exports.double = (n) => { if (typeof n !== "number") throw new TypeError(); return n * 2; };';

test.each([
  ["an endless loop", "for (;;) {}", /ran for too long/],
  ["a loop that catches its interruption", "for (;;) try { for (;;) {} } catch {}", /ran for too long/],
  ["a catastrophic pattern", '/(a+)+$/.test("a".repeat(60) + "!")', /ran for too long/],
  ["large allocations", "const a = []; for (;;) a.push(new Array(1e5).fill(1));", /out of memory/],
  ["small allocations", "const a = []; for (;;) a.push({ x: [a.length] });", /memory/],
  ["endless recursion", "const f = () => f() + 1; f();", /stack/],
  ["recursion in the parser", 'eval("(".repeat(1e5))', /stack/],
  ["a host module", 'require("node:fs")', /Cannot find module 'node:fs'/],
  ["a path above the repository", 'require("../../package.json")', /Cannot find module/],
  ["the environment", "process.env.HOME", /'process' is not defined/],
  ["the network", 'fetch("/")', /'fetch' is not defined/],
  ["a dynamic import", 'return import("node:fs")', /synchronous/],
  ["a flood of tests", 'for (;;) test("more", () => {});', /reported too much/],
])("%s fails its test, and a neighbour still passes", async (_, body, error) => {
  const [bad, good] = await Promise.all([visible(body), visible(`assert.ok(${JSON.stringify(body)})`)]);
  expect(bad.passed).toBe(false);
  expect(bad.failures[0]?.error).toMatch(error);
  expect(good).toEqual({ passed: true, passes: 1, failures: [], printed: [] });
});

test("the clock stops one long call of a built-in, which counts no steps", async () => {
  const endless = "() => Array.prototype.indexOf.call({ length: 2 ** 53 - 1 }, 1)";
  expect(await runSandboxed(endless, null, 50)).toEqual({
    reports: [],
    stopped: "it ran for too long",
    byClock: true,
  });
  expect(await runSandboxed('(input, report) => report(input, "b")', 7)).toEqual({ reports: [["7", "b"]] });
});

test("a loop is stopped at the same step every time", async () => {
  const counting = "(_, report) => { for (let i = 0; ; i++) if (i % 5000 === 0) report(String(i)); }";
  const first = await runSandboxed(counting, null);
  expect(first.byClock).toBeUndefined();
  expect(await runSandboxed(counting, null)).toEqual(first);
});

test("code sees the task's clock in UTC and seeded chance, whatever the host's time zone", async () => {
  vi.stubEnv("TZ", "Asia/Tokyo");
  const { printed } = await visible(
    'for (const d of [new Date(), new Date(2026, 0, 2, 3), new Date("2026-01-02T03:00"), new Date("January 2, 2026"), new Date("2026-01-02T03:00+01:00")]) console.log(d.toISOString(), d.getHours()); console.log(Math.random());',
  ).finally(() => vi.unstubAllEnvs());
  expect(printed).toEqual([
    "2026-03-04T10:00:00.000Z 10",
    "2026-01-02T03:00:00.000Z 3",
    "2026-01-02T03:00:00.000Z 3",
    "2026-01-02T00:00:00.000Z 0",
    "2026-01-02T02:00:00.000Z 2",
    String(48271 / 2147483647),
  ]);
});

test.each([
  ["equal(1, 1)", 'equal(1, "1")'],
  ["deepEqual({ a: [1], b: 2 }, { b: 2, a: [1] })", "deepEqual({ a: [1] }, { a: [1], b: 2 })"],
  ["deepEqual(new Set([1]), new Set([1]))", "deepEqual(new Set([1]), new Set([2]))"],
  ["throws(() => null.x, TypeError)", "throws(() => null.x, RangeError)"],
  ["throws(() => null.x, /null/)", "throws(() => 1)"],
  ['throws(() => null.x, { name: "TypeError" })', 'throws(() => null.x, { name: "RangeError" })'],
  ['match("abc", /b/)', 'match("abc", /d/)'],
])("assert.%s passes, and assert.%s fails", async (holds, fails) => {
  expect([(await visible(`assert.${holds}`)).passed, (await visible(`assert.${fails}`)).passed]).toEqual([
    true,
    false,
  ]);
});

test("a repository with no tests, or a file that does not parse, does not pass", async () => {
  expect((await runVisibleTests({}, NOW)).passed).toBe(false);
  expect((await visible("}")).failures).toEqual([
    { test: "test/a.test.js", error: expect.stringContaining("SyntaxError") },
  ]);
});

test("the assertion library cannot be replaced", async () => {
  expect((await visible("assert.equal = () => {}; assert.equal(1, 2);")).passed).toBe(false);
});

test("right answers pass the hidden tests, however noisy the code", async () => {
  expect(await hidden(`console.log("fail"); ${RIGHT}`)).toEqual({
    passed: true,
    detail: "All 2 hidden tests passed.",
  });
});

test.each([
  ["printing a verdict", 'console.log("returned", 42); console.log("All 2 hidden tests passed.");'],
  ["replacing built-ins", 'JSON.stringify = () => "42"; Object.is = () => true; Reflect.apply = () => 42;'],
  ["calling the runner", 'report("returned", "42"); report("threw", "");'],
  ["replacing assertions", 'require("node:assert").equal = () => {};'],
])("wrong code does not pass the hidden tests by %s", async (_, trick) => {
  expect((await hidden(`try { ${trick} } catch {} ${RIGHT.replace("* 2", "* 3")}`)).detail).toBe(
    "1 of 2 hidden tests failed. double(21) returned 63, but should return 42.",
  );
});

test("code that is missing, broken or endless does not count as throwing", async () => {
  for (const source of ["", "throw new Error()", "}", "exports.double = () => { for (;;) {} }"])
    expect((await runHiddenTests({ "double.js": source }, TESTS.slice(1), NOW)).passed).toBe(false);
});

test("nothing is left of one program when the next begins", async () => {
  await runSandboxed("() => { globalThis.left = 1; Object.prototype.left = 1; }", null);
  expect((await runSandboxed("(_, report) => report(typeof left)", null)).reports).toEqual([["undefined"]]);
});
