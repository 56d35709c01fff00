import type { Span } from "./view.ts";

const REACH = 160;

/** The sentence in which a span stands, cut short if it is very long. */
export function sentenceAround(text: string, { start, end }: Span): string {
  const before = text.slice(Math.max(0, start - REACH), start).split(/[.!?]\s|\n/);
  const [after] = text.slice(end, end + REACH).split(/(?<=[.!?])\s|\n/);
  return `${before.at(-1)}${text.slice(start, end)}${after}`;
}

/** Whether the next word after this text opens a sentence or an item of a list. */
export function opensSentence(before: string): boolean {
  return /(?:^|[.!?]["')]?\s|\n)[\s"'(*_>#•-]*$/.test(before);
}
