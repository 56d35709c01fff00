import { describe, expect, it } from "vitest";
import { z } from "zod";
import { askJson } from "../../src/models/ask-json.ts";
import { inOrder } from "../support/providers/script.ts";
import { APIS } from "../support/providers/server.ts";
import { serving } from "../support/providers/serving.ts";

const Score = z.object({ score: z.number().min(0).max(1) });
const question = { system: "Judge.", user: "This.", schema: z.toJSONSchema(Score) };

describe.each(APIS)("a question over %s", (api) => {
  it.each([Score, Score.extend({ why: z.string().optional() })])(
    "holds the model to schema %#",
    async (schema) => {
      const provider = await serving(inOrder({ text: '{"score":1}' }));
      expect(await askJson(provider.model(api), { ...question, schema: z.toJSONSchema(schema) })).toEqual({
        score: 1,
      });
      const { text, response_format, output_config } = provider.requests[0].body;
      const format = text?.format ?? response_format?.json_schema ?? output_config?.format;
      expect(format.schema.required).toEqual(["score"]);
    },
  );

  it("finds JSON behind thinking and a fence", async () => {
    const provider = await serving(
      inOrder({ text: '<think>{"score":0}</think>So:\n```json\n{"score":1}\n```' }),
    );
    expect(await askJson(provider.model(api), question)).toEqual({ score: 1 });
  });

  it("asks once more after prose, and reports what both replies cost", async () => {
    const provider = await serving(inOrder({ text: "Fine" }));
    const outputs: unknown[] = [];
    const asking = askJson(provider.model(api), {
      ...question,
      onUsage: (usage) => outputs.push(usage?.output),
    });
    await expect(asking).rejects.toThrow("did not answer with JSON");
    expect(outputs).toEqual([9, 9]);
  });

  it("takes neither a refusal nor half an answer for an answer", async () => {
    const provider = await serving(
      inOrder({ text: "{}", finish: "refusal" }, { text: '{"sco', finish: "length" }),
    );
    await expect(askJson(provider.model(api), question)).rejects.toThrow("refused");
    await expect(askJson(provider.model(api), question)).rejects.toThrow("ran out of tokens");
  });
});

it("puts the schema in the prompt for a server that takes only JSON mode", async () => {
  const provider = await serving(({ body }) =>
    body.response_format.type === "json_object"
      ? { text: '{"score":1}' }
      : { status: 400, body: { error: { message: "This response_format type is unavailable now" } } },
  );
  expect(await askJson(provider.model("chat"), question)).toEqual({ score: 1 });
  expect(provider.requests[1].system).toContain('"score"');
});
