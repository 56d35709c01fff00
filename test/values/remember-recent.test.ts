import { expect, test } from "vitest";
import { rememberRecent } from "../../src/values/remember-recent.ts";

test("a text is read once, and again only after the limit has been passed", () => {
  const read: unknown[] = [];
  const lengthOf = rememberRecent((text) => {
    read.push(text[0]);
    return { length: text.length };
  }, 1000);
  const [a, b, c, huge] = ["a".repeat(400), "b".repeat(401), "c".repeat(402), "h".repeat(2000)];

  const lengths = [a, b, huge, a, huge, c, c, a].map((text) => lengthOf(text).length);

  expect(lengths).toEqual([400, 401, 2000, 400, 2000, 402, 402, 400]);
  expect(read.join("")).toBe("abhhca");
});
