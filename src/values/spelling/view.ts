/** A stretch of text, from `start` up to but not including `end`. */
export interface Span {
  start: number;
  end: number;
}

/** A rewritten text that still knows where each of its parts came from. */
export interface View {
  text: string;
  /** The stretch of the original text that a stretch of this one stands for. */
  locate(span: Span): Span;
}

interface Edit {
  from: Span;
  to: Span;
}

/** A text as it stands. */
export function viewOf(text: string): View {
  return { text, locate: ({ start, end }) => ({ start, end }) };
}

/** Replaces each match of a global pattern. Returns the same view when nothing changed. */
export function rewrite(view: View, pattern: RegExp, replace: (found: string) => string): View {
  const edits: Edit[] = [];
  let text = "";
  let copied = 0;
  pattern.lastIndex = 0;
  for (let match = pattern.exec(view.text); match; match = pattern.exec(view.text)) {
    const replacement = replace(match[0]);
    if (replacement === match[0]) continue;
    text += view.text.slice(copied, match.index);
    copied = match.index + match[0].length;
    edits.push({
      from: { start: match.index, end: copied },
      to: { start: text.length, end: text.length + replacement.length },
    });
    text += replacement;
  }
  if (edits.length === 0) return view;
  return {
    text: text + view.text.slice(copied),
    locate: ({ start, end }) =>
      view.locate({ start: sourceOf(edits, start).start, end: sourceOf(edits, end - 1).end }),
  };
}

/** Where one character stood before the edits. */
function sourceOf(edits: Edit[], position: number): Span {
  let low = 0;
  for (let high = edits.length; low < high; ) {
    const middle = (low + high) >> 1;
    if ((edits[middle] as Edit).to.start <= position) low = middle + 1;
    else high = middle;
  }
  const edit = edits[low - 1];
  if (edit && position < edit.to.end) return edit.from;
  const start = edit ? position - edit.to.end + edit.from.end : position;
  return { start, end: start + 1 };
}

const REACH = 64;

/** The few words before a span: short, so that patterns tried on them cost a fixed amount. */
export function textBefore(text: string, { start }: Span): string {
  return text.slice(Math.max(0, start - REACH), start);
}

/** The few words after a span. */
export function textAfter(text: string, { end }: Span): string {
  return text.slice(end, end + REACH);
}
