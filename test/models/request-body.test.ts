import fc from "fast-check";
import { expect, it } from "vitest";
import { requestBody } from "../../src/models/request-body.ts";

it("is byte for byte what JSON.stringify gives, the first time and again", () => {
  const list = fc.array(fc.dictionary(fc.string({ unit: "binary" }), fc.jsonValue()));
  const body = fc.dictionary(fc.string(), fc.oneof(fc.constant(undefined), fc.jsonValue(), list));
  fc.assert(
    fc.property(body, (given) => {
      expect(requestBody(given).toString()).toBe(JSON.stringify(given));
      expect(requestBody(given).toString()).toBe(JSON.stringify(given));
    }),
    { seed: 1, numRuns: 200 },
  );
});

it("follows a history that grows, and refuses a change to what was sent", () => {
  const input = [{ role: "user", content: "Hello" }];
  requestBody({ input });
  input.push({ role: "user", content: "Grüße \uD800" });
  expect(JSON.parse(requestBody({ input }).toString())).toEqual({ input });
  expect(() => Object.assign(input[0], { content: "Other" })).toThrow(TypeError);
});
