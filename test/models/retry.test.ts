import { inspect } from "node:util";
import { describe, expect, it } from "vitest";
import { InputError } from "../../src/formats/errors.ts";
import { Fault, KeyRejected, kindOf } from "../../src/models/faults.ts";
import { resolveModel } from "../../src/models/model.ts";
import { inOrder, type Step } from "../support/providers/script.ts";
import { APIS, KEY } from "../support/providers/server.ts";
import { serving } from "../support/providers/serving.ts";
import { loneAgent } from "./lone-context.ts";

const PASSING: Step[] = [
  { trouble: "no-choices" },
  { trouble: "error-in-200" },
  { trouble: "server-error" },
  { trouble: "drop" },
  { trouble: "drop-midway" },
  { status: 502, body: "<h1>Bad gateway</h1>" },
  { status: 200, body: "<h1>Sign in to the network</h1>" },
  { status: 200, body: null },
  { status: 200, body: "" },
];

describe.each(APIS)("a request over %s", (api) => {
  async function outcome(...steps: Step[]) {
    const provider = await serving(inOrder(...steps));
    const result = await (await loneAgent(provider.model(api))).turn().catch((error) => error);
    return { result, sent: provider.requests.length };
  }

  it.each(PASSING)("is retried after %j, and fails as a plain error if that lasts", async (step) => {
    expect(await outcome(step, step, { text: "Done." })).toEqual({ result: "Done.", sent: 3 });
    const { result, sent } = await outcome(step);
    expect([result.constructor, sent]).toEqual([Error, 5]);
    expect(result.message).toMatch(/mock at http:\/\/127.* failed 5 times: \S/);
  });

  it("waits as long as Retry-After says", async () => {
    const times: number[] = [];
    const script = inOrder({ trouble: "rate-limit", headers: { "retry-after": "0.08" } }, { text: "Done." });
    const provider = await serving((asked) => {
      times.push(Date.now());
      return script(asked);
    });
    expect(await (await loneAgent(provider.model(api))).turn()).toBe("Done.");
    expect(times[1] - times[0]).toBeGreaterThanOrEqual(79);
  });

  it("gives up on a rate limit that never lifts, or lifts in an hour", async () => {
    expect(await outcome({ trouble: "rate-limit" })).toMatchObject({ result: { name: "Error" }, sent: 10 });
    const { result, sent } = await outcome({ trouble: "rate-limit", headers: { "retry-after": "3600" } });
    expect([result.message, sent]).toEqual([expect.stringContaining("3600 seconds"), 1]);
  });

  it("gives up on a server that never answers", async () => {
    const provider = await serving(inOrder({ trouble: "hang" }));
    const { turn } = await loneAgent({ ...provider.model(api), timeoutMs: 20, retries: 1 });
    await expect(turn()).rejects.toThrow(/failed 2 times: .*timed out/);
  });

  it("reaches the context limit without a retry", async () => {
    const steps: Step[] = [{ calls: [{ name: "look" }] }, { trouble: "context" }];
    expect(await outcome(...steps)).toMatchObject({ result: { limit: "context" }, sent: 2 });
  });

  it("stops everything when credit has run out, or the model does not exist", async () => {
    expect(await outcome({ trouble: "quota" })).toEqual({ result: expect.any(KeyRejected), sent: 1 });
    expect(await outcome({ trouble: "no-model" })).toEqual({ result: expect.any(InputError), sent: 1 });
  });

  it.each([KEY, "short-key"])("names the variable of a rejected key, and never the key %s", async (key) => {
    const provider = await serving(inOrder({}), { key: "another" });
    const error = await (await loneAgent({ ...provider.model(api), key: () => key })).turn().catch((e) => e);
    expect(error).toBeInstanceOf(KeyRejected);
    expect(error.message).toContain(api === "anthropic" ? "ANTHROPIC_API_KEY" : "OPENAI_API_KEY");
    expect(inspect(error)).not.toContain(key);
    expect(provider.rejections).toEqual(["bad key"]);
  });

  it.each<Step>([
    { status: 500, body: `Bearer ${KEY}` },
    { status: 400, body: { error: { message: `${KEY.slice(0, 18)}****${KEY.slice(-4)} did it` } } },
    { status: 200, body: { error: `${"x".repeat(485)} ${KEY}` } },
    { text: `Your key is ${KEY}` },
  ])("hides a key that the server echoes, form %#", async (step) => {
    const shown = inspect((await outcome(step)).result);
    expect(shown).toContain("[key]");
    expect(shown).not.toMatch(/synthetic|ghij/);
  });

  it("does not follow a redirect with the key", async () => {
    const elsewhere = await serving(inOrder({}));
    const { result } = await outcome({
      status: 307,
      body: "",
      headers: { location: `${elsewhere.url}/v1/messages` },
    });
    expect(result.message).toContain("307");
    expect([...elsewhere.requests, ...elsewhere.rejections]).toEqual([]);
  });
});

describe("a vendor's error", () => {
  const error = (message: string, more = {}) => ({ error: { message, ...more } });
  it.each<[string, string, number | undefined, unknown]>([
    ["key", "gemini", 400, [error("API key not valid. Please pass a valid API key.", { code: 400 })]],
    [
      "rate",
      "gemini",
      429,
      [error("You exceeded your current quota, please check your plan and billing details.")],
    ],
    [
      "context",
      "gemini",
      400,
      [error("The input token count (1200000) exceeds the maximum number allowed.")],
    ],
    [
      "context",
      "vllm",
      400,
      { object: "error", message: "This model's maximum context length is 4096 tokens." },
    ],
    ["context", "kimi", 400, error("Your request exceeded model token limit: 8192")],
    ["credit", "kimi", 429, error("Your account is suspended", { type: "exceeded_current_quota_error" })],
    ["credit", "deepseek", 402, error("Insufficient Balance")],
    ["rate", "qwen", 429, error("Allocated quota exceeded.", { code: "insufficient_quota" })],
    ["rate", "openrouter", undefined, error("Provider returned error", { code: 429 })],
    [
      "context",
      "openrouter",
      400,
      error("Provider returned error", { metadata: { raw: "prompt is too long" } }),
    ],
    ["request", "openrouter", 403, error("Your input was flagged by moderation.")],
    ["key", "openai", 403, error("Project does not have access to this model.")],
    ["request", "openai", 400, error("Unsupported parameter: 'temperature'.")],
    ["passing", "ollama", 500, { error: "model runner has unexpectedly stopped" }],
    // A fault of the server or of our settings must not be scored as the model's limit.
    ["passing", "openrouter", 503, error("Could not load the context window settings.")],
    [
      "request",
      "anthropic",
      400,
      error("max_tokens: 20000 > 8192, the maximum allowed number of output tokens"),
    ],
  ])("means %s from %s with status %s", (kind, provider, status, body) => {
    const model = { ...resolveModel("vllm/mock", { env: {} }), provider };
    expect(kindOf(new Fault(body, status), model)).toBe(kind);
  });

  it("may give its wait in milliseconds, seconds or as a date", () => {
    const wait = (headers: Record<string, string>) => new Fault("", 429, new Headers(headers)).retryAfterMs;
    expect(wait({ "retry-after-ms": "250", "retry-after": "1" })).toBe(250);
    expect(wait({ "retry-after": "2" })).toBe(2000);
    expect(wait({ "retry-after": new Date(Date.now() + 100_000).toUTCString() })).toBeGreaterThan(90_000);
    expect([wait({}), wait({ "retry-after": "soon" })]).toEqual([undefined, undefined]);
  });
});
