import { answerOf } from "../agents/model-agent.ts";
import { domainNames, findDomain } from "../domains/catalogue.ts";
import { Endpoints } from "../formats/endpoint.ts";
import { InputError, messageOf } from "../formats/errors.ts";
import type { JsonObject } from "../formats/json.ts";
import type { Picture } from "../formats/picture.ts";
import type { Sampling } from "../formats/settings.ts";
import type { ToolSpec } from "../formats/tool-spec.ts";
import type { Conversation, Reply } from "../models/conversation.ts";
import { type Model, resolveModel } from "../models/model.ts";
import { openConversation } from "../models/open-conversation.ts";
import { portableTools } from "../models/portable-schema.ts";
import { isScripted } from "../models/prices.ts";
import { requestWithRetries } from "../models/retry.ts";
import { unparsedCallError } from "../models/unparsed-calls.ts";
import { toolSpecs } from "../simulator/tool-specs.ts";
import type { Config } from "./config.ts";

/** One thing that `doctor --model` tried. A `warning` does not stop a model from being run. */
export interface ModelFinding {
  kind: "model";
  model: string;
  check: "reachable" | "usage" | "sampling" | "tools" | "schemas" | "pictures";
  result: "ok" | "warning" | "failed" | "skipped";
  detail: string;
  /** What to change, unless the result is `ok` or `detail` says it. */
  fix?: string;
}

type Outcome = Pick<ModelFinding, "result" | "detail" | "fix">;

const SYSTEM = "You are a clerk in a shop. Keep your replies short.";
const GREETING = "Reply with the word OK.";
const REQUEST = "Please open order ORD-1234, and tell me its tracking number.";
const TRACKING_NUMBER = "48271";
const LABEL: Picture = {
  kind: "label",
  title: "Synthetic label",
  lines: [["Tracking number", TRACKING_NUMBER]],
};
const GET_ORDER: ToolSpec = {
  name: "get_order",
  description: "Open an order.",
  parameters: { type: "object", properties: { orderId: { type: "string" } }, required: ["orderId"] },
};

/** Tries a model with about seven short requests. `sampling` holds the settings that the user means to run with. */
export async function* checkModel(
  id: string,
  sampling: Sampling,
  config: Config = {},
): AsyncGenerator<ModelFinding> {
  if (isScripted(id)) throw new InputError(`${id} is a script, so there is no model to try.`);
  const model = { ...resolveModel(id, { endpoints: Endpoints.parse(config.endpoints ?? {}) }), retries: 1 };
  const finding = (check: ModelFinding["check"], outcome: Outcome): ModelFinding => ({
    kind: "model",
    model: id,
    check,
    ...outcome,
  });

  let greeting: Reply;
  try {
    greeting = await greet(model, {});
  } catch (error) {
    const fix =
      "Check that the server is running at that address, the key, the model's name, and HTTPS_PROXY and NO_PROXY.";
    yield finding("reachable", failed(error, fix));
    return;
  }
  yield finding("reachable", { result: "ok", detail: `It answers at ${model.baseUrl}.` });
  yield finding("usage", usageOutcome(greeting));

  const accepted = await checkSampling(model, sampling);
  yield finding("sampling", accepted);
  const usable = accepted.result === "ok" ? sampling : {};
  const { outcome, call } = await checkTools(model, usable);
  yield finding("tools", outcome);
  yield finding("schemas", await checkSchemas(model, usable, config));
  yield finding("pictures", await checkPictures(model, usable, call));
}

function failed(error: unknown, fix: string): Outcome {
  return { result: "failed", detail: messageOf(error), fix };
}

async function opened(
  model: Model,
  sampling: Sampling,
  tools: ToolSpec[],
  text: string,
): Promise<Conversation> {
  const conversation = await openConversation(model, { system: SYSTEM, tools, sampling });
  conversation.tell(text);
  return conversation;
}

async function greet(model: Model, sampling: Sampling, tools: ToolSpec[] = []): Promise<Reply> {
  const conversation = await opened(model, sampling, tools, GREETING);
  return conversation.accept(await requestWithRetries(model, conversation));
}

function usageOutcome({ usage }: Reply): Outcome {
  if (usage) return { result: "ok", detail: "It reports its tokens." };
  const detail = "It reports no tokens, so cost is unknown and --max-tokens rests on an estimate.";
  return {
    result: "warning",
    detail,
    fix: "Have the server report usage, or leave `budget` out of a sweep.",
  };
}

async function checkSampling(model: Model, sampling: Sampling): Promise<Outcome> {
  const given = Object.values(sampling).some((value) => value !== undefined);
  try {
    const { sent } = await greet(model, given ? sampling : { temperature: 0, maxOutputTokens: 2000 });
    return { result: "ok", detail: `It accepts ${JSON.stringify(sent)}.` };
  } catch (error) {
    const outcome = failed(error, "Leave out or change the setting that it names.");
    return given ? outcome : { ...outcome, result: "warning" };
  }
}

/** Asks for a call, and sends its result back. `call` is the response that held it. */
async function checkTools(
  model: Model,
  sampling: Sampling,
): Promise<{ outcome: Outcome; call?: JsonObject }> {
  try {
    const conversation = await opened(model, sampling, [GET_ORDER], REQUEST);
    const call = await requestWithRetries(model, conversation);
    const { calls, text, stop, unparsedCall } = conversation.accept(call);
    if (unparsedCall) return { outcome: { result: "failed", detail: unparsedCallError(model).message } };
    if (!calls.some(({ name, whole }) => name === GET_ORDER.name && whole)) {
      const fix =
        stop === "length"
          ? "Its reply was cut off: raise --max-output-tokens."
          : "Use a model that was trained to call tools, and a chat template that shows it the tools.";
      return {
        outcome: failed(
          `It made no valid call when asked for one. It said: ${JSON.stringify(text.slice(0, 200))}`,
          fix,
        ),
      };
    }
    conversation.answer(calls.map(({ id }) => ({ id, text: "Not sent yet.", isError: false, images: [] })));
    await requestWithRetries(model, conversation);
    return { outcome: { result: "ok", detail: "It calls a tool, and takes the result." }, call };
  } catch (error) {
    return { outcome: failed(error, "Switch tool calling on in the server, or use a model that has it.") };
  }
}

async function checkSchemas(model: Model, sampling: Sampling, config: Config): Promise<Outcome> {
  const domains = await Promise.all(domainNames(config).map((name) => findDomain(name, config)));
  const all = domains.flatMap(({ backend }) => portableTools(toolSpecs(backend, true)));
  const sample = coveringSample(all);
  try {
    await greet(model, sampling, sample);
    return {
      result: "ok",
      detail: `It accepts ${sample.length} tools that use every kind of rule in the schemas of all ${all.length}.`,
    };
  } catch (error) {
    return failed(
      error,
      "If it names a tool of your own, simplify that tool's input. Otherwise update the server.",
    );
  }
}

/** A few tools that between them use every keyword, type and pattern that any tool does. */
function coveringSample(tools: ToolSpec[]): ToolSpec[] {
  const seen = new Set<string>();
  return tools
    .filter(({ parameters }) => {
      const rules = JSON.stringify(parameters).match(
        /"(type|pattern)":"(\\.|[^"])*"|"(m(in|ax)(imum|Length|Items)|enum|anyOf|default)":|:\{\}/g,
      );
      const before = seen.size;
      for (const rule of rules ?? []) seen.add(rule);
      return seen.size > before;
    })
    .map((tool, index, sample) =>
      sample.findIndex(({ name }) => name === tool.name) === index
        ? tool
        : { ...tool, name: `${tool.name}_${index}` },
    );
}

/** A run's pictures come in tools' results, so this answers the earlier call again, with a picture. */
async function checkPictures(
  model: Model,
  sampling: Sampling,
  call: JsonObject | undefined,
): Promise<Outcome> {
  const fix = "Run with --attachments text, which gives the same content as text.";
  if (!model.vision) return { result: "skipped", detail: "It is marked as unable to see images.", fix };
  if (!call) return { result: "skipped", detail: "A picture can be sent only in answer to a tool call." };
  try {
    const conversation = await opened(model, sampling, [GET_ORDER], REQUEST);
    const result = { text: "The order's label is attached.", isError: false, pictures: [LABEL] };
    conversation.answer(
      await Promise.all(conversation.accept(call).calls.map(({ id }) => answerOf(id, result))),
    );
    const { text } = conversation.accept(await requestWithRetries(model, conversation, { newImages: true }));
    return text.includes(TRACKING_NUMBER)
      ? { result: "ok", detail: "It reads a number from a picture." }
      : {
          result: "warning",
          detail: "It accepts a picture, but did not read the number in it. The server may drop images.",
          fix,
        };
  } catch (error) {
    const detail = messageOf(error);
    return { result: "failed", detail, ...(!detail.includes("--attachments") && { fix }) };
  }
}
