// JavaScript that runs inside the sandbox, around a repository's code.

/** A stopped clock in UTC, and seeded chance: the host's time and time zone must not show. */
const FIXED_WORLD = String.raw`
  const RealDate = Date, realParse = Date.parse, now = realParse(input.now);
  const parse = (text) => realParse(/^\d{4}(-\d\d){0,2}$|(Z|GMT|UTC)$|:\d\d(\.\d+)?\s*(GMT|UTC)?[+-]\d\d:?\d\d$/.test(text)
    ? text : text + (/\dT\d/.test(text) ? "Z" : " UTC"));
  function FixedDate(...parts) {
    if (!new.target) return new RealDate(now).toUTCString();
    const [first] = parts;
    const time = parts.length === 0 ? now : parts.length > 1 ? RealDate.UTC(...parts)
      : typeof first === "string" ? parse(first) : +first;
    return Reflect.construct(RealDate, [time], new.target);
  }
  const dates = RealDate.prototype;
  for (const name of Object.getOwnPropertyNames(dates)) {
    if (/^[gs]etUTC/.test(name)) dates[name.replace("UTC", "")] = dates[name];
    if (/^to(Locale)?(Date|Time)?String$/.test(name)) dates[name] = dates.toUTCString;
  }
  delete dates.getYear; delete dates.setYear;
  dates.getTimezoneOffset = () => 0;
  dates.constructor = globalThis.Date =
    Object.assign(FixedDate, { prototype: dates, now: () => now, parse, UTC: RealDate.UTC });
  let seed = 1;
  Math.random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
`;

/** CommonJS over the repository's files, and nothing else but `provided`. */
const MODULES = `
  const { stringify } = JSON, Text = String, Compile = Function;
  const sources = Object.assign(Object.create(null), input.files);
  const loaded = Object.create(null), provided = Object.create(null);
  const explain = (error) => { try { return Text(error ?? "out of memory"); } catch { return "an error"; } };
  const show = (value) => typeof value === "string" ? value : stringify(value) ?? Text(value);
  let printed = 0;
  const log = (...values) => { if (printed++ < 20) report("log", Text(values.map(show).join(" "))); };
  globalThis.console = { log, info: log, warn: log, error: log };
  function load(path) {
    if (loaded[path]) return loaded[path].exports;
    const module = (loaded[path] = { exports: {} });
    try {
      if (path.endsWith(".json")) module.exports = JSON.parse(sources[path]);
      else Compile("exports", "require", "module", sources[path])(module.exports, (name) => find(path, name), module);
    } catch (error) { delete loaded[path]; throw error; }
    return module.exports;
  }
  function find(from, name) {
    if (!name.startsWith(".")) return provided[name.replace(/^node:/, "")] ?? missing(name);
    const parts = from.split("/").slice(0, -1);
    for (const part of name.split("/")) {
      if (part === "..") parts.pop() ?? missing(name);
      else if (part !== ".") parts.push(part);
    }
    return load([".js", "", ".json", "/index.js"].map((end) => parts.join("/") + end).find((path) => path in sources) ?? missing(name));
  }
  function missing(name) {
    throw new Error("Cannot find module '" + name + "'. Only the repository's own files can be required.");
  }
`;

/** The everyday parts of node:assert (strict) and node:test. A test runs as soon as it is declared. */
const TEST_LIBRARY = `
  const { is, keys, freeze, getPrototypeOf } = Object;
  const listed = (value) => value instanceof Map || value instanceof Set ? [...value] : value instanceof RealDate ? +value : value;
  function alike(a, b) {
    if (is(a, b)) return true;
    if (!a || !b || typeof a !== "object" || typeof b !== "object" || getPrototypeOf(a) !== getPrototypeOf(b)) return false;
    if (listed(a) !== a) return alike(listed(a), listed(b));
    return keys(a).length === keys(b).length && keys(a).every((key) => key in b && alike(a[key], b[key]));
  }
  const demand = (holds, message) => { if (!holds) throw new Error(message); };
  const comparing = (same, wanted) => (actual, expected, message) => demand(same(actual, expected) === wanted,
    message ?? "expected " + (wanted ? "" : "anything but ") + stringify(expected) + ", got " + stringify(actual));
  const ok = (value, message) => demand(value, message ?? "expected a true value");
  const assert = Object.assign((value, message) => ok(value, message), {
    ok, fail: (message) => demand(false, message ?? "failed"), doesNotThrow: (work) => { work(); },
    equal: comparing(is, true), strictEqual: comparing(is, true),
    notEqual: comparing(is, false), notStrictEqual: comparing(is, false),
    deepEqual: comparing(alike, true), deepStrictEqual: comparing(alike, true),
    notDeepEqual: comparing(alike, false), notDeepStrictEqual: comparing(alike, false),
    match: (text, pattern) => demand(pattern.test(text), stringify(text) + " does not match " + pattern),
    throws(work, kind) {
      try { work(); } catch (error) {
        const fits = (value, wanted) => wanted instanceof RegExp ? wanted.test(value) : alike(value, wanted);
        return demand(kind instanceof RegExp ? kind.test(explain(error))
          : typeof kind === "function" ? (kind.prototype && error instanceof kind) || kind(error) === true
          : typeof kind !== "object" || keys(kind).every((key) => fits(error[key], kind[key])),
          "threw another error: " + explain(error));
      }
      demand(false, "expected an error, but none was thrown");
    },
  });
  assert.strict = assert;
  function test(name, work) {
    report("begin", Text(name));
    try { demand(typeof work()?.then !== "function", "tests must be synchronous"); report("pass", Text(name)); }
    catch (error) { report("fail", Text(name), explain(error)); }
  }
  provided.assert = provided["assert/strict"] = freeze(assert);
  provided.test = freeze(Object.assign(test, { test, it: test, describe: (name, work) => { work(); } }));
`;

function program(body: string): string {
  return `(function (json, report) { "use strict"; const input = JSON.parse(json); ${FIXED_WORLD} ${MODULES} ${body} })`;
}

/** Loads each of `input.tests`, and reports `begin`, `pass`, `fail` and `log`. */
export const RUN_TEST_FILES = program(`${TEST_LIBRARY}
  for (let at = 0; at < input.tests.length; at++) {
    report("begin", input.tests[at]);
    try { load(input.tests[at]); } catch (error) { report("fail", input.tests[at], explain(error)); }
  }
`);

/** Makes each of `input.calls`, and reports what it `returned` or `threw`, or that the function is `absent`. */
export const MAKE_CALLS = program(`
  const { apply } = Reflect;
  for (let at = 0; at < input.calls.length; at++) {
    const { path, name, args } = input.calls[at];
    let found;
    try {
      found = path in sources ? load(path)[name] : undefined;
      if (typeof found === "function") report("returned", stringify(apply(found, undefined, args)) ?? "undefined");
      else report("absent", "it is not exported");
    } catch (error) { report(found ? "threw" : "absent", explain(error)); }
  }
`);
