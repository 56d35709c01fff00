import * as z from "zod";
import { isObject, type Json, type JsonObject } from "../../formats/json.ts";

/** A span from any exporter, with its attributes as plain values. Ids include the trace's, so they are unique in a file. */
export interface Span {
  /** The format of the file that it came from. */
  format: string;
  where: string;
  trace: string;
  id: string;
  parent?: string;
  name: string;
  /** OpenTelemetry's span kind, such as client or server, as the exporter writes it. */
  side?: Json;
  /** Nanoseconds since 1970. */
  start: bigint;
  end: bigint;
  attributes: JsonObject;
  resource: JsonObject;
  events: { name: string; attributes: JsonObject }[];
  error?: string;
}

/** A span as an exporter gives it, with its own ids. `failure` is its status message if it failed, and may be empty. */
type RawSpan = Omit<Span, "end" | "resource" | "events" | "error"> &
  Partial<Pick<Span, "end" | "resource" | "events">> & { failure?: string };

export function makeSpan({ failure, resource = {}, events = [], ...raw }: RawSpan): Span {
  // Content may be on an event of the span instead of on the span.
  const content = events
    .flatMap((event) => Object.entries(event.attributes))
    .filter(([key]) => key.startsWith("gen_ai."));
  const attributes =
    content.length > 0 ? { ...Object.fromEntries(content), ...raw.attributes } : raw.attributes;
  const errorType = typeof attributes["error.type"] === "string" ? attributes["error.type"] : undefined;
  return {
    ...raw,
    where: `${raw.where}: span ${raw.id}`,
    id: `${raw.trace}/${raw.id}`,
    parent: raw.parent ? `${raw.trace}/${raw.parent}` : undefined,
    end: raw.end !== undefined && raw.end > raw.start ? raw.end : raw.start,
    attributes,
    resource,
    events,
    error: failure === undefined ? errorType : failure || errorType || "the span failed",
  };
}

function nanosecondsOf(time: string | number | [number, number]): bigint | undefined {
  if (Array.isArray(time)) return BigInt(time[0]) * 1_000_000_000n + BigInt(time[1]);
  if (typeof time === "string" && /^\d{18,30}$/.test(time)) return BigInt(time);
  const number = Number(time);
  // The unit shows in the size: a date in seconds has 10 digits, in milliseconds 13, and in microseconds 16.
  if (Number.isFinite(number))
    return BigInt(Math.round(number * (number < 1e11 ? 1e9 : number < 1e14 ? 1e6 : number < 1e17 ? 1e3 : 1)));
  const milliseconds = Date.parse(String(time));
  const finer = /\.\d{3}(\d{1,6})/.exec(String(time))?.[1] ?? "";
  return Number.isNaN(milliseconds)
    ? undefined
    : BigInt(milliseconds) * 1_000_000n + BigInt(finer.padEnd(6, "0"));
}

/** A time as nanoseconds, from a date, a count since 1970 in any unit, or Node's `[seconds, nanoseconds]`. */
export const Time = z
  .union([z.string(), z.number(), z.tuple([z.int(), z.int()])])
  .transform((time, context) => {
    const nanoseconds = nanosecondsOf(time);
    if (nanoseconds === undefined)
      context.addIssue({ code: "custom", message: "expected a date or a timestamp" });
    return nanoseconds ?? 0n;
  });

/** The value under a dotted key. If it was flattened, as in `key.0.role`, it is built again. */
export function valueAt(attributes: JsonObject, key: string): Json | undefined {
  if (attributes[key] !== undefined) return attributes[key];
  let tree: JsonObject | undefined;
  for (const name in attributes) {
    if (!name.startsWith(key) || name[key.length] !== ".") continue;
    tree ??= Object.create(null) as JsonObject;
    const steps = name.slice(key.length + 1).split(".", 20);
    let node = tree;
    for (const step of steps.slice(0, -1)) {
      const child = node[step];
      node[step] = isObject(child) && Object.getPrototypeOf(child) === null ? child : Object.create(null);
      node = node[step] as JsonObject;
    }
    node[steps.at(-1) ?? ""] = attributes[name] ?? null;
  }
  return tree && withLists(tree);
}

function withLists(node: Json): Json {
  if (!isObject(node) || Object.getPrototypeOf(node) !== null) return node;
  const entries = Object.entries(node).map(([key, child]): [string, Json] => [key, withLists(child)]);
  return entries.every(([key]) => /^\d+$/.test(key))
    ? entries.map(([, child]) => child)
    : Object.fromEntries(entries);
}
