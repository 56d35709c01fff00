import stringWidth from "string-width";
import { visible } from "../../formats/visible.ts";

/** In pixels. No font can be measured without a browser, so the width of a character is a generous guess. */
export const FONT = { size: 11.5, line: 14, character: 6.6 } as const;

export function widthOf(text: string): number {
  return stringWidth(text) * FONT.character;
}

/** Text as lines that fit a width. It is never cut short: two long names often differ only at their ends. */
export function linesIn(text: string, width: number): string[] {
  const lines = [""];
  const pieces = visible(text)
    .split(/(?<=[ /])/)
    .flatMap((piece) => (widthOf(piece.trimEnd()) > width ? [...piece] : piece));
  for (const piece of pieces) {
    const last = lines.at(-1) ?? "";
    if (last !== "" && widthOf((last + piece).trimEnd()) > width) lines.push(piece);
    else lines[lines.length - 1] = last + piece;
  }
  return lines.map((line) => line.trimEnd());
}

/** Wraps some names to a width. `height` is that of the tallest. */
export function wrapAll(
  names: readonly string[],
  width: number,
): { text(name: string): string; height: number } {
  return {
    text: (name) => linesIn(name, width).join("\n"),
    height: FONT.line * Math.max(1, ...names.map((name) => linesIn(name, width).length)),
  };
}
