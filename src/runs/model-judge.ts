import { mkdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import * as z from "zod";
import { judge } from "../audit/judge.ts";
import { askOpinion } from "../audit/model-judge/ask-opinion.ts";
import type { Ask } from "../audit/model-judge/question.ts";
import { hashOf } from "../formats/hash.ts";
import type { Run } from "../formats/run.ts";
import type { Profile, Verdict } from "../formats/verdict.ts";
import { cacheFolder } from "../io/cache-folder.ts";
import { writeWhole } from "../io/write-whole.ts";
import { askJson, type Question } from "../models/ask-json.ts";
import { type Model, type ModelOptions, resolveModel } from "../models/model.ts";

interface ModelJudgeOptions extends ModelOptions, Pick<Question, "signal" | "onUsage"> {
  /** The judge, as `provider/name`. */
  model: string;
  profile?: Profile;
}

/** The verdict on a run, with a model's opinion on what rules cannot judge. Its answers are cached on disk. */
export async function judgeWithModel(
  run: Run,
  { model, profile, signal, onUsage, ...options }: ModelJudgeOptions,
): Promise<Verdict> {
  const opinion = await askOpinion(run, cached(resolveModel(model, options), { signal, onUsage }), model);
  return judge(run, { profile, opinion });
}

function cached(model: Model, hooks: Pick<Question, "signal" | "onUsage">): Ask {
  return async (question) => {
    const key = hashOf({ model: model.id, address: model.baseUrl, question });
    const file = join(cacheFolder(), "judge", `${key}.json`);
    const shape = z.fromJSONSchema(question.schema);
    const stored = shape.safeParse(storedAt(file));
    if (stored.success) return stored.data;
    const answer = await askJson(model, { ...question, ...hooks });
    // A malformed answer is not kept, so that the next audit asks again.
    if (shape.safeParse(answer).success) store(file, answer);
    return answer;
  };
}

function storedAt(file: string): unknown {
  try {
    return JSON.parse(readFileSync(file, "utf8"));
  } catch {
    return undefined;
  }
}

function store(file: string, answer: unknown): void {
  try {
    // Answers quote the trace, which may hold private data.
    mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
    writeWhole(file, JSON.stringify(answer));
  } catch {
    // A cache that cannot be written costs a request next time, and must not cost this verdict.
  }
}
