import { truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { z } from "zod";
import { Policy } from "../../src/formats/policy.ts";
import { INPUT_LIMITS } from "../../src/io/limits.ts";
import { parseJson } from "../../src/io/parse-json.ts";
import { parseDocument } from "../../src/io/read-document.ts";
import { readLines, readText } from "../../src/io/read-text.ts";
import { scratch } from "../support/scratch.ts";

function file(content) {
  const path = join(scratch(), "in put.txt");
  writeFileSync(path, content);
  return path;
}

describe("reading a file", () => {
  // Long enough that a character is split between two reads.
  const long = `x${"é😀".repeat(30_000)}`;
  const text = `first line of the file, in plain letters ${"a".repeat(200)}\r\n\r\n${long}\r\n`;
  const wide = (content) => Buffer.from(content, "utf16le");

  it.each([
    ["UTF-8 with a mark", `\uFEFF${text}`],
    ["UTF-16LE with a mark", wide(`\uFEFF${text}`)],
    ["UTF-16BE with a mark", wide(`\uFEFF${text}`).swap16()],
  ])("decodes %s", (_, content) => {
    const path = file(content);
    expect(readText(path)).toBe(text.replaceAll("\r", ""));
    expect([...readLines(path)].slice(1)).toEqual([{ line: 3, text: long }]);
  });

  it.each([
    ["UTF-16 with no mark", wide(text)],
    ["a compressed file", gzipSync(text)],
  ])("says how to save %s, once", (_, content) => {
    const path = file(content);
    expect(() => readText(path)).toThrow(/Save the file as UTF-8, or unpack it/);
    expect(() => [...readLines(path, () => {})]).toThrow(/:1: .*Save the file as UTF-8/);
  });

  it("takes a lone carriage return for a line ending, and a pair split between two reads for one", () => {
    const lines = [...readLines(file(`${"a".repeat(2 ** 16 - 1)}\r\nb\rc`))];
    expect(lines.slice(1)).toEqual([
      { line: 2, text: "b" },
      { line: 3, text: "c" },
    ]);
  });

  it("names a line in another encoding, and reads on if asked to", () => {
    const path = file(Buffer.from("one\nZoë\nthree", "latin1"));
    expect(() => readText(path)).toThrow(/:2: this is not UTF-8/);
    const broken = [];
    expect([...readLines(path, ({ message }) => broken.push(message))].map(({ line }) => line)).toEqual([
      1, 3,
    ]);
    expect(broken).toEqual([expect.stringContaining(":2:")]);
  });

  it("says when it is missing, a folder, or too large", () => {
    expect(() => readText(join(scratch(), "none"))).toThrow(/none: no such file/);
    expect(() => readText(scratch())).toThrow(/this is a folder/);
    const path = file("");
    truncateSync(path, INPUT_LIMITS.fileBytes + 1);
    expect(() => readText(path)).toThrow(/larger than the limit of 256 MB/);
  });
});

describe("parsing JSON", () => {
  it.each([
    ['{"a":\n\n[1,2,3,4,5,6,7,8,x]}', 'f:3: not valid JSON. Invalid symbol at "x".'],
    ['{"a":1,\n}', "f:2: not valid JSON."],
    ['{\n"a":\n', "f:2: not valid JSON. It ends too soon."],
    ["[".repeat(201), "f:1: nested deeper than the limit of 200 levels."],
  ])("names the line of a fault (%#)", (text, message) => {
    expect(() => parseJson(text, "f")).toThrow(message);
  });

  it("does not take brackets in a string for nesting, or round a long id", () => {
    const brackets = `\\"${"[".repeat(300)}`;
    expect(parseJson(`[${JSON.stringify(brackets)}, 12345678901234567891, 4111111111111111]`, "f")).toEqual([
      brackets,
      "12345678901234567891",
      4111111111111111,
    ]);
  });
});

describe("reading a document", () => {
  const bomb = [
    "a0: &a0 [x]",
    ...Array.from({ length: 12 }, (_, n) => `a${n + 1}: &a${n + 1} [${Array(9).fill(`*a${n}`)}]`),
  ].join("\n");

  it.each([
    [
      "format: 1\ndata:\n  x:\n    type: date\n    may_recieve: []",
      'p:5: data.x: unknown key "may_recieve". Did you mean "may_receive"?',
    ],
    [
      "format: 1\nroles:\n  a:\n    scope:\n      c: { form: $.x }",
      'p:5: roles.a.scope.c: unknown key "form". Did you mean "from"?',
    ],
    [
      "format: 1\nroles:\n  a:\n    scope: { c: M-1 }",
      'p:4: roles.a.scope.c: expected a list or keys and values, but found "M-1".',
    ],
    ['{\n"format": 1,\n"role": {}\n}', 'p:3: unknown key "role". Did you mean "roles"?'],
    ["format: 2\nnew: true", "p:1: this file is in format 2"],
    ["format: 1\nroles: {}\nroles: {}", 'p:3: the key "roles" is given twice'],
    ['{"format": 1,\n"format": 1}', 'p:2: the key "format" is given twice'],
    ['{"format": 1, "roles": {"__proto__": {}}}', '"__proto__" cannot be a key'],
    ["a: &a [*a]", "nested deeper than the limit"],
    ["- ".repeat(100_000), "nested deeper than the limit"],
    [bomb, "aliases add more than the limit"],
    ["# nothing", "p: the file is empty."],
  ])("says where it is wrong (%#)", (text, message) => {
    expect(() => parseDocument(text, "p", Policy)).toThrow(message);
  });

  it("keeps an unquoted id as it was written, and still reads a number as one", () => {
    const schema = z.object({
      ids: z.array(z.union([z.string(), z.number()])),
      rate: z.number(),
      any: z.unknown(),
    });
    expect(
      parseDocument("ids: [007, 1e5, 4.10, 0x1F, 5]\nrate: 0.50\nany: { 01: 1.50, b: 007 }", "p", schema),
    ).toEqual({
      ids: ["007", "1e5", "4.10", "0x1F", 5],
      rate: 0.5,
      any: { "01": 1.5, b: "007" },
    });
  });

  it("follows aliases and merge keys", () => {
    const { roles } = parseDocument(
      "format: 1\nroles:\n  a: &a { may_message: [x], may_not_message: [y] }\n  b: { <<: *a, may_message: [z] }",
      "p",
      Policy,
    );
    expect(roles.b).toEqual({ may_message: ["z"], may_not_message: ["y"] });
  });

  it("gives a further check's problems their lines", () => {
    const check = () => [{ path: ["roles", "a"], message: "nobody has this role." }];
    expect(() => parseDocument("format: 1\nroles:\n  a: {}", "p", Policy, check)).toThrow(
      "p:3: roles.a: nobody has this role.",
    );
  });
});
