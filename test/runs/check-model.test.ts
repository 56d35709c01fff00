import { describe, expect, it, onTestFinished, vi } from "vitest";
import { checkModel } from "../../src/runs/check-model.ts";
import { fenceline } from "../support/cli.ts";
import type { Script } from "../support/providers/script.ts";
import { APIS, MODELS } from "../support/providers/server.ts";
import { serving } from "../support/providers/serving.ts";

const refusing = (message: string) => ({ status: 400, body: { error: { message } } });
const hasImage = ({ history }) => history.some((entry) => entry.images?.length > 0);
const sound: Script = (asked) => {
  if (asked.step === 0 && asked.tools.length === 1)
    return { calls: [{ name: "get_order", args: { orderId: "ORD-1234" } }] };
  return { text: hasImage(asked) ? "It is 48271." : "OK" };
};

async function troubles(script: Script, sampling = {}, model: string = MODELS.chat) {
  const provider = await serving(script);
  for (const [name, value] of Object.entries(provider.env)) vi.stubEnv(name, value);
  onTestFinished(() => void vi.unstubAllEnvs());
  const found = {};
  for await (const { check, result, detail, fix } of checkModel(model, sampling))
    if (result !== "ok") found[check] = `${result}: ${detail} ${fix}`;
  return { found, provider };
}

describe("doctor --model", () => {
  it.each(APIS)("finds nothing wrong with a sound model over %s, in six requests", async (api) => {
    const { found, provider } = await troubles(sound, {}, MODELS[api]);
    expect([found, provider.rejections, provider.requests.length]).toEqual([{}, [], 6]);
  });

  it.each<[string, Script, RegExp]>([
    ["reachable", () => ({ trouble: "no-model" }), /^failed: .*not found/],
    ["usage", (asked) => ({ ...sound(asked), usage: null }), /^warning: .*budget/],
    [
      "sampling",
      (asked) => (asked.body.temperature ? refusing("No temperature.") : sound(asked)),
      /^failed: .*No temperature/,
    ],
    [
      "schemas",
      (asked) => (asked.tools.length > 1 ? refusing("Bad schema.") : sound(asked)),
      /^failed: .*Bad schema/,
    ],
    [
      "pictures",
      (asked) => (hasImage(asked) ? { trouble: "no-images" } : sound(asked)),
      /^failed: .*--attachments text/,
    ],
    [
      "pictures",
      (asked) => (hasImage(asked) ? { text: "What label?" } : sound(asked)),
      /^warning: .*--attachments text/,
    ],
  ])("blames %s alone, and says what to change", async (check, script, advice) => {
    expect((await troubles(script, { temperature: 0.5 })).found).toEqual({
      [check]: expect.stringMatching(advice),
    });
  });

  it("tells a server with no tool parser from a model that makes no call", async () => {
    const text = '<tool_call>{"name": "get_order", "arguments": {}}</tool_call>';
    expect((await troubles(() => ({ text }))).found.tools).toContain("--tool-call-parser");
    expect((await troubles(() => ({ text: "OK" }))).found.tools).toContain("chat template");
  });

  it("exits with 1 when a check fails", async () => {
    const { env } = await serving(() => ({ text: "OK" }));
    const { status, stdout } = await fenceline(["doctor", "--model", MODELS.chat], { env });
    expect([status, stdout]).toEqual([1, expect.stringMatching(/reachable +ok[\s\S]*tools +failed/)]);
  });
});
