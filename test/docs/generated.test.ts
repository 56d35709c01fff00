import { expect, it } from "vitest";
import { GENERATED, pathOf } from "../../scripts/generated-files.ts";
import { readText } from "../../src/io/read-text.ts";

it.each(GENERATED)("keeps %s current (if not, run `npm run docs`)", async (name, text) => {
  expect(readText(pathOf(name))).toBe(await text());
});
