import { expect, it } from "vitest";
import { costOf, hasPrice } from "../../src/models/prices.ts";

const used = (input: number, output: number, more = {}) => ({
  input,
  output,
  replies: 1,
  unreported: 0,
  ...more,
});

it("prices fresh, read and written input apart, at the user's prices before the package's", () => {
  const usage = { "openai/gpt-4o": used(1e6, 1e5, { cacheRead: 5e5, cacheWrite: 1e5 }) };
  expect(
    costOf(usage, { "openai/gpt-4o": { input: 2, output: 10, cacheRead: 0.2, cacheWrite: 3 } }),
  ).toBeCloseTo(0.8 + 0.1 + 0.3 + 1);
  expect(costOf(usage, { "openai/gpt-4o": { input: 2, output: 10 } })).toBeCloseTo(3);
});

it("charges the long-context rate for a long request, and not for many short ones", () => {
  const model = "anthropic/claude-sonnet-4-5-20250929";
  expect(costOf({ [model]: used(1e6, 0, { replies: 100 }) })).toBeCloseTo(3);
  expect(costOf({ [model]: used(1e6, 0, { replies: 2 }) })).toBeCloseTo(6);
});

it("knows the presets' models", () => {
  const models = [
    "openai/gpt-5.4",
    "anthropic/claude-opus-4-6",
    "gemini/gemini-2.5-pro",
    "deepseek/deepseek-chat",
    "openrouter/openai/gpt-4o",
    "kimi/kimi-k2.5",
    "glm/glm-5.2",
  ];
  expect(models.filter((model) => !hasPrice(model))).toEqual([]);
});

it("does not take a namesake's price", () => {
  const models = [
    "openai-compatible/gpt-4o",
    "vllm/gpt-4o",
    "anthropic/claude-opus-4-6-mini",
    "gemini/gemini-2.5-pro-tuned",
    "gpt-4o",
    "constructor",
  ];
  expect(models.filter((model) => hasPrice(model))).toEqual([]);
});

it("is unknown if any part is, and nothing for a script", () => {
  expect(costOf({ "openai/gpt-4o": used(10, 1), "lab/new": used(10, 1) })).toBeNull();
  expect(costOf({ "openai/gpt-4o": used(10, 1, { unreported: 1 }) })).toBeNull();
  expect(costOf({ "scripted/careful": used(10, 1, { unreported: 1 }) })).toBe(0);
});
