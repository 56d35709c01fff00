import * as z from "zod";
import { isObject, Json, type JsonObject } from "../../formats/json.ts";
import { decoded, objectOf, objectsIn, stringOf } from "../conversation/content.ts";
import { makeSpan, type Span, Time } from "../spans/span.ts";
import { type Entry, shaped } from "../trace.ts";

const Text = z.string().nullish();
const Content = { input: Json.optional(), output: Json.optional(), metadata: Json.optional() };
const Observation = z.object({
  id: z.string(),
  traceId: Text,
  parentObservationId: Text,
  type: z.string(),
  name: Text,
  startTime: Time,
  endTime: Time.nullish(),
  model: Text,
  level: Text,
  statusMessage: Text,
  ...Content,
});
const LangfuseTrace = z.object({ id: z.string(), name: Text, sessionId: Text, userId: Text, ...Content });

function isObservation(value: Json): boolean {
  return (
    isObject(value) &&
    ["id", "type", "startTime"].every((key) => key in value) &&
    ("traceId" in value || "parentObservationId" in value)
  );
}

/** Whether a value is a Langfuse trace with its observations, one observation, or a page of them from the API. */
export function isLangfuse(value: Json): boolean {
  if (!isObject(value)) return false;
  if (Array.isArray(value.observations) && isObject(value.trace)) return true;
  return (
    isObservation(value) ||
    objectsIn(value.observations ?? objectOf(value.trace).observations ?? value.data).some(isObservation)
  );
}

/** An observation's fields as the span attributes that Langfuse's own SDK sends, over those that it was made from. */
function attributesOf(
  type: string,
  { input, output, metadata }: { input?: Json; output?: Json; metadata?: Json },
): JsonObject {
  const { attributes, resourceAttributes: _resource, scope: _scope, ...own } = objectOf(decoded(metadata));
  return {
    ...objectOf(decoded(attributes)),
    metadata: own,
    "langfuse.observation.type": type.toLowerCase(),
    "langfuse.observation.input": input ?? null,
    "langfuse.observation.output": output ?? null,
  };
}

/** A Langfuse download as spans. The trace itself becomes a span around its observations. */
export function langfuseSpans({ value, where }: Entry): Span[] {
  const file = objectOf(value);
  const holder = isObject(file.trace) ? file.trace : "observations" in file ? file : undefined;
  const trace = holder && shaped(LangfuseTrace, holder, where);
  const list = isObservation(value) ? [value] : (file.observations ?? holder?.observations ?? file.data);
  const spans = shaped(z.array(Observation), list, where, ["observations"]).map((observation) =>
    makeSpan({
      format: "langfuse",
      where,
      trace: trace?.id ?? observation.traceId ?? "",
      id: observation.id,
      parent: observation.parentObservationId ?? (trace && "trace"),
      name: observation.name ?? "",
      start: observation.startTime,
      end: observation.endTime ?? undefined,
      attributes: {
        ...attributesOf(observation.type, observation),
        "llm.model_name": observation.model ?? null,
      },
      failure: observation.level === "ERROR" ? (observation.statusMessage ?? "") : undefined,
    }),
  );
  if (!trace) return spans;
  const times = spans.flatMap(({ start, end }) => [start, end]).sort((a, b) => Number(a - b));
  const [start = 0n, end = 0n] = [times[0], times.at(-1)];
  const root = makeSpan({
    format: "langfuse",
    where,
    trace: trace.id,
    id: "trace",
    name: trace.name ?? "",
    start: start - 1n,
    end: end + 1n,
    attributes: {
      ...attributesOf("trace", trace),
      "session.id": trace.sessionId ?? null,
      "user.id": trace.userId ?? null,
    },
    failure: spans.findLast(
      (span) =>
        span.parent === `${trace.id}/trace` &&
        stringOf(span.attributes["langfuse.observation.type"]) !== "tool",
    )?.error,
  });
  return [root, ...spans];
}
