import type { JsonObject } from "../../../formats/json.ts";
import type { Sampling } from "../../../formats/settings.ts";
import { countIn, fieldsOf, objectsIn, textIn } from "../../../models/conversation.ts";
import type { Model } from "../../../models/model.ts";
import { largestBudget, samplingFields } from "../../../models/sampling-fields.ts";

/**
 * A harness's request with the user's sampling settings in place of its own, and the fields that carry them.
 * A choice of the harness's that the API would refuse beside those settings is changed to fit.
 */
export function withSampling(
  model: Model,
  request: JsonObject,
  sampling: Sampling,
): { body: JsonObject; sent: JsonObject } {
  const sent = samplingFields(model, sampling);
  if (sent.max_tokens && "max_completion_tokens" in request) {
    sent.max_completion_tokens = sent.max_tokens;
    delete sent.max_tokens;
  }
  const body = { ...request, ...sent };
  if (sent.reasoning) body.reasoning = { ...fieldsOf(request.reasoning), ...fieldsOf(sent.reasoning) };
  if (model.api === "chat" && sampling.reasoningEffort && !sent.reasoning_effort)
    delete body.reasoning_effort;
  if (model.api !== "anthropic" || Object.keys(sent).length === 0) return { body, sent };

  if (sampling.reasoningEffort) {
    const { effort: _, ...others } = fieldsOf(request.output_config);
    body.output_config = { ...others, ...fieldsOf(sent.output_config) };
    if (Object.keys(body.output_config).length === 0) delete body.output_config;
  }
  fitThinking(body, sampling);
  if (sent.thinking) sent.thinking = body.thinking ?? null;
  return { body, sent };
}

/** Anthropic refuses thinking beside a temperature other than 1, or with a budget that fills `max_tokens`. */
function fitThinking(body: JsonObject, { temperature, reasoningEffort }: Sampling): void {
  const cap = countIn(body, "max_tokens") ?? Infinity;
  const overBudget = (countIn(body.thinking, "budget_tokens") ?? 0) >= cap;
  if (overBudget) body.thinking = { ...fieldsOf(body.thinking), budget_tokens: largestBudget(cap) };
  const cannotThink = (temperature ?? 1) !== 1 || (overBudget && largestBudget(cap) >= cap);
  if (cannotThink && !reasoningEffort) delete body.thinking;

  if ((fieldsOf(body.thinking).type ?? "disabled") !== "disabled") {
    if (temperature === undefined) delete body.temperature;
    return;
  }
  // Claude Code asks for old thinking to be cleared, which is refused when there is none.
  const management = fieldsOf(body.context_management);
  const edits = objectsIn(management.edits).filter(({ type }) => !textIn(type).startsWith("clear_thinking"));
  if (edits.length > 0) body.context_management = { ...management, edits };
  else delete body.context_management;
}
