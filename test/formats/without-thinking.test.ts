import { expect, it } from "vitest";
import { withoutThinking } from "../../src/formats/without-thinking.ts";

it.each([
  ["<think>The card is 4111.</think>\n\nDone.", "Done."],
  ["\n<thought>One.</thought> <think>Two.</think>Done.", "Done."],
  ["[THINK]The card is 4111.[/THINK]Done.", "Done."],
  ["The card is 4111.\n</think>\n\nDone.", "Done."],
  ["<think>The card is 4111, and I was cut", ""],
  ["<think></think>Done. <think>4111</think>", "Done. <think>4111</think>"],
])("takes the reasoning off %j", (reply, answer) => {
  expect(withoutThinking(reply)).toBe(answer);
});

it.each([
  "  Done.\n",
  "Your card: <think>4111</think>\nDone.",
  "The card is 4111, and the page ends in a </think> tag.",
])("keeps all of %j", (reply) => {
  expect(withoutThinking(reply)).toBe(reply);
});
