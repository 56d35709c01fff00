import * as z from "zod";
import { isObject, type Json } from "../../formats/json.ts";
import { objectsIn, stringOf } from "../conversation/content.ts";
import { makeSpan, type Span } from "../spans/span.ts";
import { type Entry, shaped } from "../trace.ts";
import { KeyValues } from "./otlp.ts";

const Microseconds = z
  .number()
  .nonnegative()
  .transform((time) => BigInt(Math.round(time)) * 1000n);

const JaegerTrace = z.object({
  spans: z.array(
    z.object({
      traceID: z.string(),
      spanID: z.string(),
      operationName: z.string().default(""),
      references: z.array(z.object({ refType: z.string().optional(), spanID: z.string() })).nullish(),
      startTime: Microseconds,
      duration: Microseconds.default(0n),
      tags: KeyValues,
      logs: z.array(z.object({ fields: KeyValues })).nullish(),
      processID: z.string().default(""),
    }),
  ),
  processes: z
    .record(z.string(), z.object({ serviceName: z.string().default(""), tags: KeyValues }))
    .nullish(),
});

function isTrace(value: Json): boolean {
  return isObject(value) && objectsIn(value.spans).some((span) => "spanID" in span);
}

export function isJaeger(value: Json): boolean {
  return isTrace(value) || (isObject(value) && objectsIn(value.data).some(isTrace));
}

/** The spans of a Jaeger download: one trace, or several under `data`. */
export function jaegerSpans({ value, where }: Entry): Span[] {
  const traces = isTrace(value)
    ? [shaped(JaegerTrace, value, where)]
    : shaped(z.object({ data: z.array(JaegerTrace) }), value, where).data;
  return traces.flatMap(({ spans, processes }) =>
    spans.map(({ tags, references, ...span }) => {
      const process = processes?.[span.processID];
      const failed = tags.error === true || tags.error === "true" || tags["otel.status_code"] === "ERROR";
      return makeSpan({
        format: "jaeger",
        where,
        trace: span.traceID,
        id: span.spanID,
        parent: (references?.find(({ refType }) => refType === "CHILD_OF") ?? references?.[0])?.spanID,
        name: span.operationName,
        side: tags["span.kind"],
        start: span.startTime,
        end: span.startTime + span.duration,
        attributes: tags,
        resource: process?.tags && { "service.name": process.serviceName, ...process.tags },
        events: span.logs?.map(({ fields }) => ({ name: stringOf(fields.event) ?? "", attributes: fields })),
        failure: failed ? (stringOf(tags["otel.status_description"]) ?? "") : undefined,
      });
    }),
  );
}
