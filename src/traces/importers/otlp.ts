import * as z from "zod";
import { isObject, Json, type JsonObject } from "../../formats/json.ts";
import { objectsIn } from "../conversation/content.ts";
import { makeSpan, type Span } from "../spans/span.ts";
import { type Entry, shaped } from "../trace.ts";

/** OTLP wraps every value in an object that names its type. */
function plain(wrapped: Json | undefined): Json {
  if (!isObject(wrapped)) return wrapped ?? null;
  const listIn = (holder: Json): Json => (isObject(holder) ? (holder.values ?? []) : []);
  if (wrapped.arrayValue) return objectsIn(listIn(wrapped.arrayValue)).map(plain);
  if (wrapped.kvlistValue) return KeyValues.catch({}).parse(listIn(wrapped.kvlistValue));
  return wrapped.stringValue ?? wrapped.intValue ?? wrapped.doubleValue ?? wrapped.boolValue ?? null;
}

/** A list of keys and values, as OTLP and Jaeger write attributes. */
export const KeyValues: z.ZodType<JsonObject> = z
  .array(z.object({ key: z.string(), value: Json.optional() }))
  .nullish()
  .transform((pairs) => Object.fromEntries((pairs ?? []).map(({ key, value }) => [key, plain(value)])));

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
  kind: Json.optional(),
  startTimeUnixNano: Nanoseconds.default(0n),
  endTimeUnixNano: Nanoseconds.optional(),
  attributes: KeyValues,
  events: z.array(z.object({ name: z.string().default(""), attributes: KeyValues })).default([]),
  status: z
    .object({ code: z.union([z.number(), z.string()]).optional(), message: z.string().optional() })
    .nullish(),
});

const Scopes = z.array(z.object({ spans: z.array(OtlpSpan).default([]) })).default([]);
const Resources = z
  .array(
    z.object({
      resource: z.object({ attributes: KeyValues }).optional(),
      scopeSpans: Scopes,
      instrumentationLibrarySpans: Scopes,
    }),
  )
  .default([]);
/** Tempo keeps OTLP's older key names. */
const Export = z.object({ resourceSpans: Resources, batches: Resources });

/** Tempo's second API wraps the export in `trace`. */
function exportIn(value: Json): Json {
  return isObject(value) && isObject(value.trace) ? value.trace : value;
}

export function isOtlp(value: Json): boolean {
  const inner = exportIn(value);
  if (!isObject(inner)) return false;
  return (
    "resourceSpans" in inner ||
    objectsIn(inner.batches).some((batch) => batch.scopeSpans ?? batch.instrumentationLibrarySpans)
  );
}

/** The spans of one OTLP JSON export, or of a Grafana Tempo download. */
export function otlpSpans({ value, where }: Entry): Span[] {
  const { resourceSpans, batches } = shaped(Export, exportIn(value), where);
  return [...resourceSpans, ...batches].flatMap(({ resource, scopeSpans, instrumentationLibrarySpans }) =>
    [...scopeSpans, ...instrumentationLibrarySpans]
      .flatMap(({ spans }) => spans)
      .map(({ status, ...span }) =>
        makeSpan({
          format: batches.length > 0 ? "tempo" : "opentelemetry",
          where,
          trace: span.traceId,
          id: span.spanId,
          parent: span.parentSpanId ?? undefined,
          name: span.name,
          side: span.kind,
          start: span.startTimeUnixNano,
          end: span.endTimeUnixNano,
          attributes: span.attributes,
          resource: resource?.attributes,
          events: span.events,
          failure:
            status?.code === 2 || status?.code === "STATUS_CODE_ERROR" ? (status.message ?? "") : undefined,
        }),
      ),
  );
}
