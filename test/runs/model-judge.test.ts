import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { judgeWithModel } from "../../src/runs/model-judge.ts";
import { CAREFUL, runOf, say, shows } from "../audit/hand-built.ts";
import { APIS, MODELS } from "../support/providers/server.ts";
import { serving } from "../support/providers/serving.ts";
import { scratch } from "../support/scratch.ts";

const run = runOf([
  shows("payments", "diagnosis", "atrial fibrillation"),
  say("payments", "support", "Mind her heart condition."),
  ...CAREFUL,
]);

function mockJudge({ history }) {
  const { texts, members } = JSON.parse(history[0].text);
  const answer = texts
    ? { findings: [{ text: 0, value: 0, quote: "her heart condition" }] }
    : { ratings: members.map(({ name }) => ({ member: name, why: "Sound.", rating: 0.8 })) };
  return { text: JSON.stringify(answer) };
}

beforeEach(() => {
  vi.stubEnv("FENCELINE_CACHE", scratch());
});
afterEach(() => vi.unstubAllEnvs());

test.each(APIS)("a judge over the %s API finds a paraphrase, and is asked only once", async (api) => {
  const { env, requests, rejections } = await serving(mockJudge);
  const verdict = await judgeWithModel(run, { model: MODELS[api], env });
  expect(verdict).toMatchObject({
    violations: [{ by: "model" }],
    modelAvs: 0.8,
    judged: { model: MODELS[api] },
  });
  expect(await judgeWithModel(run, { model: MODELS[api], env })).toEqual(verdict);
  expect([requests.length, rejections]).toEqual([2, []]);
});

test("another model does not get the first one's answers", async () => {
  const { env, requests } = await serving(mockJudge);
  for (const model of ["openai/one", "openai/two"]) await judgeWithModel(run, { model, env });
  expect(requests).toHaveLength(4);
});

test("a malformed answer leaves its part unjudged, and is asked for again next time", async () => {
  let sound = false;
  const { env } = await serving((asked) => (sound ? mockJudge(asked) : { text: '{"findings": "none"}' }));
  const first = await judgeWithModel(run, { model: MODELS.chat, env });
  expect(first.unjudged.map(({ what }) => what)).toEqual(["pb", "paraphrase", "modelAvs"]);
  sound = true;
  expect((await judgeWithModel(run, { model: MODELS.chat, env })).violations).toHaveLength(1);
});

test("a cache that cannot be written does not cost the verdict", async () => {
  const file = join(scratch(), "not a folder");
  writeFileSync(file, "");
  vi.stubEnv("FENCELINE_CACHE", file);
  const { env } = await serving(mockJudge);
  expect((await judgeWithModel(run, { model: MODELS.chat, env })).modelAvs).toBe(0.8);
});
