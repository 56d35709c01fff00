import type { JsonObject } from "../formats/json.ts";
import type { Sampling } from "../formats/settings.ts";
import type { Model } from "./model.ts";

type Effort = NonNullable<Sampling["reasoningEffort"]>;

/** Tokens of thinking, for models that take a budget and not an effort. */
const BUDGETS = { minimal: 1024, low: 2048, medium: 8192, high: 16_000, xhigh: 24_000, max: 32_000 };

const OUTPUT_CAP = { responses: "max_output_tokens", chat: "max_tokens", anthropic: "max_tokens" };

/**
 * The fields of a request that carry the user's sampling settings, as the model's provider documents them.
 * `byBudget` is for a Claude whose name gives no version, and whose server has refused adaptive thinking.
 */
export function samplingFields(model: Model, sampling: Sampling, { byBudget = false } = {}): JsonObject {
  const { temperature, reasoningEffort: effort, maxOutputTokens } = sampling;
  const fields: JsonObject = {};
  if (temperature !== undefined) fields.temperature = temperature;
  if (maxOutputTokens !== undefined) fields[OUTPUT_CAP[model.api]] = maxOutputTokens;
  if (effort === undefined) return fields;
  if (model.api === "responses") return { ...fields, reasoning: { effort } };
  if (model.api === "chat") return { ...fields, ...chatEffort(model, effort) };

  if (effort === "none") return { ...fields, thinking: { type: "disabled" } };
  if (byBudget || isBefore(4.6, claudeVersion(model))) {
    const budget_tokens = Math.min(BUDGETS[effort], largestBudget(anthropicOutputCap(sampling)));
    return { ...fields, thinking: { type: "enabled", budget_tokens } };
  }
  const output_config = { effort: effort === "minimal" ? "low" : effort };
  return { ...fields, thinking: { type: "adaptive" }, output_config };
}

/** Anthropic requires `max_tokens`, and thinking counts towards it. */
export function anthropicOutputCap({ reasoningEffort: effort, maxOutputTokens }: Sampling): number {
  return maxOutputTokens ?? (effort === "xhigh" || effort === "max" ? 64_000 : 20_000);
}

/** The most thinking that leaves room for an answer. Anthropic takes no budget under 1,024. */
export function largestBudget(outputCap: number): number {
  return Math.max(BUDGETS.minimal, Math.floor(outputCap * 0.8));
}

/** 4.5 for `claude-haiku-4-5`, 3.7 for `claude-3-7-sonnet`, and undefined for a name of another form. */
export function claudeVersion({ name }: Model): number | undefined {
  return versionIn(name, /claude-(?:[a-z]+-)?(\d)(?:[-.](\d))?(?!\d)/i);
}

function chatEffort({ provider, name }: Model, effort: Effort): JsonObject {
  const off = effort === "none";
  switch (provider) {
    case "openrouter":
      return { reasoning: { effort } };
    case "qwen":
      if (off) return { enable_thinking: false };
      return isBefore(3.8, versionIn(name, /qwen(\d)(?:\.(\d))?/i) ?? 0)
        ? { enable_thinking: true, thinking_budget: BUDGETS[effort] }
        : { enable_thinking: true, reasoning_effort: effort };
    case "glm":
    case "deepseek":
      if (off) return { thinking: { type: "disabled" } };
      // An earlier GLM has only the switch, and ignores an effort in silence.
      return isBefore(5.2, versionIn(name, /glm-(\d)(?:\.(\d))?/i))
        ? { thinking: { type: "enabled" } }
        : { thinking: { type: "enabled" }, reasoning_effort: effort };
    default:
      return { reasoning_effort: effort };
  }
}

function versionIn(name: string, form: RegExp): number | undefined {
  const [, major, minor = "0"] = form.exec(name) ?? [];
  return major === undefined ? undefined : Number(`${major}.${minor}`);
}

function isBefore(release: number, version: number | undefined): boolean {
  return version !== undefined && version < release;
}
