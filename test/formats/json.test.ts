import fc from "fast-check";
import { expect, it } from "vitest";
import { asStored, canonicalJson, copyOf } from "../../src/formats/json.ts";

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

it("gives a value as a round trip through JSON would", () => {
  const odd = {
    withDate: true,
    withMap: true,
    withBoxedValues: true,
    withNullPrototype: true,
    withSparseArray: true,
  };
  const examples = [
    [-0],
    [{ gone: undefined, call() {}, list: [undefined, Number.NaN] }],
    [{ toJSON: () => 1 }],
    [JSON.parse('{"__proto__":{"a":[1]}}')],
  ];
  fc.assert(
    fc.property(
      fc.anything({ ...odd, maxDepth: 3 }).filter((it) => it !== undefined),
      (value) => {
        const stored = asStored(value);
        expect(stored).toEqual(JSON.parse(JSON.stringify(value)));
        expect(JSON.stringify(stored)).toBe(JSON.stringify(value));
      },
    ),
    { seed: 3, examples },
  );
});
