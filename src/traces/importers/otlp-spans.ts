import * as z from "zod";
import { isObject, Json, type JsonObject } from "../../formats/json.ts";
import { type Entry, shaped } from "../trace.ts";

const Attributes = z.array(z.object({ key: z.string(), value: Json.optional() })).default([]);
const Nanoseconds = z
  .union([
    z.string().regex(/^\d{1,30}$/, "expected nanoseconds"),
    z.number().nonnegative().transform(Math.round),
  ])
  .transform((time) => BigInt(time));

const OtlpSpan = z.object({
  traceId: z.string(),
  spanId: z.string(),
  parentSpanId: z.string().nullish(),
  name: z.string().default(""),
  startTimeUnixNano: Nanoseconds.default(0n),
  endTimeUnixNano: Nanoseconds.optional(),
  attributes: Attributes,
  events: z.array(z.object({ attributes: Attributes })).default([]),
  status: z
    .object({ code: z.union([z.number(), z.string()]).optional(), message: z.string().optional() })
    .nullish(),
});

const Export = z.object({
  resourceSpans: z.array(
    z.object({
      resource: z.object({ attributes: Attributes }).optional(),
      scopeSpans: z.array(z.object({ spans: z.array(OtlpSpan).default([]) })).default([]),
    }),
  ),
});

/** A span with its attributes as plain values. Ids include the trace's, so they are unique in a file. */
export interface Span {
  where: string;
  trace: string;
  id: string;
  parent?: string;
  name: string;
  start: bigint;
  end: bigint;
  attributes: JsonObject;
  resource: JsonObject;
  error?: string;
}

export function isOtlp(value: Json): boolean {
  return isObject(value) && value.resourceSpans !== undefined;
}

/** OTLP wraps every value in an object that names its type. */
function plain(wrapped: Json | undefined): Json {
  if (!isObject(wrapped)) return null;
  const listIn = (holder: Json) => (isObject(holder) && Array.isArray(holder.values) ? holder.values : []);
  if (wrapped.arrayValue) return listIn(wrapped.arrayValue).map(plain);
  if (wrapped.kvlistValue) return plainAttributes(Attributes.catch([]).parse(listIn(wrapped.kvlistValue)));
  return wrapped.stringValue ?? wrapped.intValue ?? wrapped.doubleValue ?? wrapped.boolValue ?? null;
}

function plainAttributes(attributes: z.infer<typeof Attributes>): JsonObject {
  return Object.fromEntries(attributes.map(({ key, value }) => [key, plain(value)]));
}

/** The spans of one OTLP JSON export. */
export function spansOf({ value, where }: Entry): Span[] {
  return shaped(Export, value, where).resourceSpans.flatMap(({ resource, scopeSpans }) => {
    const resourceAttributes = plainAttributes(resource?.attributes ?? []);
    return scopeSpans.flatMap(({ spans }) =>
      spans.map((span): Span => {
        // Content may be on an event of the span instead of on the span.
        const content = span.events
          .flatMap((event) => event.attributes)
          .filter(({ key }) => key.startsWith("gen_ai."));
        const attributes = plainAttributes([...content, ...span.attributes]);
        const errorType = typeof attributes["error.type"] === "string" ? attributes["error.type"] : undefined;
        const failed =
          span.status?.code === 2 || span.status?.code === "STATUS_CODE_ERROR" || errorType !== undefined;
        const start = span.startTimeUnixNano;
        return {
          where: `${where}: span ${span.spanId}`,
          trace: span.traceId,
          id: `${span.traceId}/${span.spanId}`,
          parent: span.parentSpanId ? `${span.traceId}/${span.parentSpanId}` : undefined,
          name: span.name,
          start,
          end:
            span.endTimeUnixNano !== undefined && span.endTimeUnixNano > start ? span.endTimeUnixNano : start,
          attributes,
          resource: resourceAttributes,
          error: failed ? span.status?.message || errorType || "the span failed" : undefined,
        };
      }),
    );
  });
}

/** Spans by conversation, or by trace where they name none. A trace with no GenAI span is left out. */
export function groupSpans(spans: Span[]): Map<string, Span[]> {
  const names = new Map<string, string>();
  for (const { trace, attributes } of spans) {
    const conversation = attributes["gen_ai.conversation.id"];
    if (typeof conversation === "string" && conversation) names.set(trace, conversation);
    else if (!names.has(trace) && Object.keys(attributes).some((key) => key.startsWith("gen_ai.")))
      names.set(trace, trace);
  }
  const groups = new Map<string, Span[]>();
  // An exporter that retries sends a span twice.
  for (const span of new Map(spans.map((span) => [span.id, span])).values()) {
    const name = names.get(span.trace);
    if (name === undefined) continue;
    const group = groups.get(name) ?? [];
    group.push(span);
    groups.set(name, group);
  }
  return groups;
}
