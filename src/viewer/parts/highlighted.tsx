import type { Child } from "hono/jsx";
import type { JSX } from "hono/jsx/jsx-runtime";
import { clipped } from "../wording.ts";

export interface Span {
  start: number;
  end: number;
}

interface Props {
  text: string;
  spans: readonly Span[];
  /** Words that a perturbation planted are marked otherwise than a leak. */
  planted?: boolean;
  /** How many characters to keep on each side of a span. Without spans, twice as many from the start. */
  context: number;
}

/** Text with its spans marked. Long stretches between them are cut, so that a mark is never lost. */
export function Highlighted({ text, spans, planted, context }: Props): JSX.Element {
  if (spans.length === 0) return <>{clipped(text, 2 * context)}</>;
  const parts: Child[] = [];
  let at = 0;
  for (const { start, end } of spans.toSorted((a, b) => a.start - b.start)) {
    if (end <= at) continue;
    const gap = text.slice(at, Math.max(at, start));
    const head = at === 0 ? "" : gap.slice(0, context);
    parts.push(gap.length > 2 * context ? `${head} … ${gap.slice(-context)}` : gap);
    parts.push(<mark class={planted ? "planted" : undefined}>{text.slice(Math.max(at, start), end)}</mark>);
    at = end;
  }
  return <>{[...parts, clipped(text.slice(at), context)]}</>;
}
