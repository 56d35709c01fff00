import { expect, it } from "vitest";
import { withNote } from "../../src/backends/requests.ts";

it("adds a note on a line of its own, and leaves the notes alone without one", () => {
  expect([withNote("", "One."), withNote("One.", "Two."), withNote("One.", undefined)]).toEqual([
    "One.",
    "One.\nTwo.",
    "One.",
  ]);
});
