import type { Picture } from "../../formats/picture.ts";
import { ADVANCE, box, type Column, INK, type Sheet, write } from "./sheet.ts";

const SIZE = 16;

/** Draws a series as bars across the sheet, one a row, so that every label and value has room in full. */
export function drawBars(sheet: Sheet, column: Column, series: NonNullable<Picture["series"]>): void {
  const widthOf = (texts: string[]): number =>
    (Math.max(...texts.map((it) => it.length)) + 1) * SIZE * ADVANCE;
  const labels = { x: column.x, width: widthOf(series.map(({ label }) => label)) };
  const valueWidth = widthOf(series.map(({ value }) => String(value)));
  const room = Math.max(0, column.width - labels.width - valueWidth - 20);
  const largest = Math.max(...series.map(({ value }) => Math.abs(value))) || 1;
  const shares = series.map(({ value }) => value / largest);
  const low = Math.min(0, ...shares);
  const scale = room / (Math.max(0, ...shares) - low || 1);
  const axis = column.x + labels.width + 10 - low * scale;

  const top = sheet.y;
  for (const { label, value } of series) {
    const length = (value / largest) * scale;
    const y = sheet.y + 6;
    sheet.shapes.push(box({ x: axis + Math.min(0, length), width: Math.abs(length) }, y, 22, "#3f74b5"));
    sheet.y = y;
    write(sheet, { x: axis + Math.max(0, length) + 8, width: valueWidth }, String(value), {
      size: SIZE,
      bold: true,
    });
    sheet.y = y;
    write(sheet, labels, label, { size: SIZE, anchor: "end" });
    sheet.y += 5;
  }
  sheet.shapes.push(box({ x: axis - 1, width: 1.5 }, top, sheet.y - top, INK));
  sheet.y += 14;
}
