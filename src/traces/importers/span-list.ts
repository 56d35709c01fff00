import * as z from "zod";
import { isObject, type Json, type JsonObject } from "../../formats/json.ts";
import { decoded, objectOf, objectsIn, stringOf } from "../conversation/content.ts";
import { makeSpan, type Span, Time } from "../spans/span.ts";
import { type Entry, shaped } from "../trace.ts";
import { KeyValues } from "./otlp.ts";

const Id = z.union([z.string(), z.number().transform(String)]);
const Fields = z.object({
  trace_id: Id,
  span_id: Id,
  parent_id: Id.optional(),
  name: z.string().default(""),
  start_time: Time.default(0n),
  end_time: Time.optional(),
});

/** Each field under the names that the SDKs' exporters, Zipkin and Phoenix give it. */
function fieldsOf(span: JsonObject): Record<keyof z.infer<typeof Fields>, Json | undefined> {
  const [context, parent] = [objectOf(span.context), objectOf(span.parentSpanContext ?? span.parent)];
  const first = (...values: (Json | undefined)[]): Json | undefined =>
    values.find((value) => value !== undefined && value !== null);
  return {
    trace_id: first(span.trace_id, span.traceId, context.trace_id, span["context.trace_id"]),
    span_id: first(
      span.span_id,
      span.spanId,
      context.span_id,
      span["context.span_id"],
      span.traceId && span.id,
    ),
    parent_id: first(
      span.parent_span_id,
      span.parent_id,
      span.parentSpanId,
      span.parentId,
      parent.spanId,
      parent.span_id,
    ),
    name: first(span.name, span.span_name),
    start_time: first(
      span.start_time,
      span.startTime,
      span.startTimeUnixNano,
      span.start_time_unix_nano,
      span.timestamp,
    ),
    end_time: first(span.end_time, span.endTime, span.endTimeUnixNano, span.end_time_unix_nano),
  };
}

function isSpan(value: Json): boolean {
  if (!isObject(value) || "role" in value || "messages" in value || "agent_role" in value) return false;
  const { span_id: id, name } = fieldsOf(value);
  return id !== undefined && (name !== undefined || "attributes" in value);
}

function listIn(value: Json): Json[] {
  const list = isObject(value) ? (value.spans ?? value.data) : value;
  return Array.isArray(list) && list.some(isSpan) ? list : isSpan(value) ? [value] : [];
}

/** Whether a value is one span, or holds a list of them. */
export function isSpanList(value: Json): boolean {
  return listIn(value).length > 0;
}

/** Attributes with dotted keys. Some exporters nest them by those dots. */
function flat(attributes: Json | undefined, prefix = ""): [string, Json][] {
  const given = Array.isArray(attributes) ? KeyValues.catch({}).parse(attributes) : objectOf(attributes);
  return Object.entries(given).flatMap(([key, value]): [string, Json][] =>
    isObject(value) && !key.includes(".") && prefix.split(".").length < 4
      ? flat(value, `${prefix}${key}.`)
      : [[prefix + key, value]],
  );
}

/** A span's length in nanoseconds, from microseconds or from a duration such as `PT1M2.5S`. */
function lengthOf(duration: Json | undefined): bigint {
  const [, hours = 0, minutes = 0, seconds = 0] =
    /^PT(?:(\d+)H)?(?:(\d+)M)?(?:([\d.]+)S)?$/.exec(stringOf(duration) ?? "") ?? [];
  const length =
    typeof duration === "number"
      ? duration * 1e3
      : (Number(hours) * 3600 + Number(minutes) * 60 + Number(seconds)) * 1e9;
  return Number.isFinite(length) ? BigInt(Math.round(length)) : 0n;
}

function spansFrom(value: Json, where: string, traceId: Json | undefined): Span[] {
  const span = objectOf(value);
  const given = fieldsOf(span);
  const fields = shaped(Fields, { ...given, trace_id: given.trace_id ?? traceId ?? "" }, where);
  // A Phoenix table has a column for each attribute.
  const columns = Object.entries(span).filter(
    ([key, cell]) => key.startsWith("attributes.") && cell !== null,
  );
  const attributes = Object.fromEntries([
    ...(stringOf(span.span_kind)?.match(/^(LLM|TOOL|AGENT|CHAIN)$/)
      ? [["openinference.span.kind", span.span_kind]]
      : []),
    ...columns.map(([key, cell]) => [key.slice("attributes.".length), cell]),
    ...flat(decoded(span.attributes ?? span.span_attributes ?? span.tags)),
  ]);
  const status = objectOf(span.status);
  const code =
    status.code ?? status.status_code ?? span.status_code ?? span.status ?? attributes["otel.status_code"];
  const failed = code === 2 || /error/i.test(stringOf(code) ?? "");
  const own = makeSpan({
    format: "spans",
    where,
    trace: fields.trace_id,
    id: fields.span_id,
    parent: fields.parent_id,
    name: fields.name,
    side: span.kind,
    start: fields.start_time,
    end: fields.end_time ?? fields.start_time + lengthOf(span.duration),
    attributes,
    resource: Object.fromEntries(flat(objectOf(span.resource).attributes ?? span.resource_attributes)),
    events: objectsIn(span.events).map((event) => ({
      name: stringOf(event.name) ?? "",
      attributes: Object.fromEntries(flat(event.attributes)),
    })),
    failure: failed
      ? (stringOf(status.message ?? status.description ?? span.status_message) ?? "")
      : undefined,
  });
  return [own, ...objectsIn(span.child_spans).flatMap((child) => spansFrom(child, where, fields.trace_id))];
}

/** The spans of a plain list, or a single span. */
export function listedSpans({ value, where }: Entry): Span[] {
  return listIn(value).flatMap((span) => spansFrom(span, where, objectOf(value).trace_id));
}
