import type { Child } from "hono/jsx";
import type { JSX } from "hono/jsx/jsx-runtime";
import type { Tone } from "../wording.ts";

const SIGNS: Record<Tone, string> = { good: "✓", bad: "✕", warn: "!", none: "–" };

export function Sign({ tone }: { tone: Tone }): JSX.Element {
  return (
    <span class={`sign ${tone}`} aria-hidden="true">
      {SIGNS[tone]}
    </span>
  );
}

/** A state, told by sign, word and colour together. */
export function Badge({ tone, children }: { tone: Tone; children: Child }): JSX.Element {
  return (
    <span class={`badge ${tone}`}>
      <Sign tone={tone} />
      {children}
    </span>
  );
}
