import fc from "fast-check";
import { expect, it } from "vitest";
import { canonicalJson, copyOf } from "../../src/formats/json.ts";

const anyJson = fc.json().map((text) => JSON.parse(text));

// Stored hashes are of this text, so it can never change.
it.each([
  ['{"b":[{"z":1,"a":null}],"a":"x"}', '{"a":"x","b":[{"a":null,"z":1}]}'],
  ['{"b":0,"10":0,"9":0,"B":0}', '{"9":0,"10":0,"B":0,"b":0}'],
  ['{"x":1,"__proto__":{"b":1,"a":2}}', '{"__proto__":{"a":2,"b":1},"x":1}'],
])("writes %s in one way", (text, canonical) => {
  expect(canonicalJson(JSON.parse(text))).toBe(canonical);
});

it("copies a value whole, and shares no part of it", () => {
  const parts = (value) =>
    typeof value === "object" && value !== null ? [value, ...Object.values(value).flatMap(parts)] : [];
  fc.assert(
    fc.property(anyJson, (value) => {
      const [copy, own] = [copyOf(value), new Set(parts(value))];
      expect(JSON.stringify(copy)).toBe(JSON.stringify(value));
      expect(parts(copy).filter((part) => own.has(part))).toEqual([]);
    }),
    { seed: 3, examples: [[JSON.parse('{"__proto__":{"a":[1]}}')]] },
  );
});
