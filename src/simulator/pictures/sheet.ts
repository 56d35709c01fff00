import type { Picture } from "../../formats/picture.ts";

/** The width of every character as a share of its size. The font is monospaced, so no text needs measuring. */
export const ADVANCE = 0.603;
export const INK = "#1b1f24";

/** How a piece of text is set. */
interface TextStyle {
  size: number;
  bold?: boolean;
  colour?: string;
  anchor?: "start" | "middle" | "end";
}

/** A picture being drawn from the top down. `y` is how far it has got. */
export interface Sheet {
  width: number;
  y: number;
  shapes: string[];
}

/** A stretch of a sheet's width. */
export interface Column {
  x: number;
  width: number;
}

/** Breaks a text into lines of at most `columns` characters, at spaces where it can. */
function wrap(text: string, columns: number): string[] {
  return text.split(/\r?\n/).flatMap((paragraph) => {
    const lines: string[] = [];
    // XML cannot hold control characters or lone surrogates.
    let rest = [...paragraph.normalize().replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, " ")];
    while (rest.length > columns) {
      const space = rest.lastIndexOf(" ", columns);
      lines.push(rest.slice(0, space > 0 ? space : columns).join(""));
      rest = rest.slice(space > 0 ? space + 1 : columns);
    }
    return [...lines, rest.join("")];
  });
}

/** One line of text, with its baseline at `y`. */
export function textAt(x: number, y: number, text: string, style: TextStyle): string {
  const { size, bold, colour = INK, anchor = "start" } = style;
  const escaped = text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
  return `<text x="${x}" y="${y}" font-size="${size}" font-weight="${bold ? 700 : 400}" fill="${colour}" text-anchor="${anchor}" xml:space="preserve">${escaped}</text>`;
}

/** A rectangle. */
export function box(column: Column, y: number, height: number, fill: string, stroke = "none"): string {
  return `<rect x="${column.x}" y="${y}" width="${column.width}" height="${height}" fill="${fill}" stroke="${stroke}"/>`;
}

/** The sheet's width inside a margin. */
export function inset(sheet: Sheet, margin: number): Column {
  return { x: margin, width: sheet.width - 2 * margin };
}

/** Writes wrapped text in a column, and moves down past it. */
export function write(sheet: Sheet, column: Column, text: string, style: TextStyle): void {
  const x = column.x + column.width * { start: 0, middle: 0.5, end: 1 }[style.anchor ?? "start"];
  for (const line of wrap(text, Math.floor(column.width / (style.size * ADVANCE)))) {
    sheet.shapes.push(textAt(x, sheet.y + style.size, line, style));
    sheet.y += Math.round(style.size * 1.45);
  }
}

/** Draws a line across a column, with space above and below. */
export function rule(sheet: Sheet, column: Column, attributes: string): void {
  sheet.shapes.push(`<path d="M${column.x} ${sheet.y + 8}h${column.width}" ${attributes}/>`);
  sheet.y += 18;
}

/** Writes a line across a column, or a label with its value beside it. */
export function writeLine(
  sheet: Sheet,
  column: Column,
  line: Picture["lines"][number],
  style: TextStyle,
): void {
  const plain = { size: style.size };
  if (typeof line === "string") {
    write(sheet, column, line, plain);
    return;
  }
  const [label, value] = line;
  const message = style.size * ADVANCE;
  const needed = ([...value].length + 1) * message;
  const widest = column.width * 0.66;
  const width = style.anchor === "end" ? Math.min(needed, widest) : widest;
  const top = sheet.y;
  write(sheet, { x: column.x, width: column.width - width - message }, label, {
    ...plain,
    colour: "#454c55",
  });
  const bottom = sheet.y;
  sheet.y = top;
  write(sheet, { x: column.x + column.width - width, width }, value, style);
  sheet.y = Math.max(sheet.y, bottom);
}
