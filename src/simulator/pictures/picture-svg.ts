import { createHash } from "node:crypto";
import type { Picture } from "../../formats/picture.ts";
import { drawBars } from "./bars.ts";
import { box, INK, inset, rule, type Sheet, textAt, write, writeLine } from "./sheet.ts";

/** The look of one kind of picture. */
interface Layout {
  width: number;
  paper: string;
  draw(sheet: Sheet, picture: Picture): void;
}

const MARGIN = 32;
const DASHED = `stroke="${INK}" stroke-dasharray="6 4"`;
const HEAVY = `stroke="${INK}" stroke-width="4"`;
const FAINT = 'stroke="#d5dae0"';

function drawSeries(sheet: Sheet, { series }: Picture): void {
  if (series?.length) drawBars(sheet, inset(sheet, MARGIN), series);
}

/** Stripes that look like a barcode and encode nothing, so that the picture says no more than its transcript. */
function drawStripes(sheet: Sheet, { title }: Picture, height: number): void {
  const { x: left, width } = inset(sheet, 96);
  const bytes = createHash("sha512").update(title).digest();
  for (let x = left, index = 0; x < left + width; index++) {
    const byte = bytes[index % bytes.length] ?? 0;
    const stripe = 2 + 2 * (byte % 3);
    sheet.shapes.push(box({ x, width: stripe }, sheet.y + 6, height, INK));
    x += stripe + 2 + 2 * ((byte >> 4) % 3);
  }
  sheet.y += height + 14;
}

function drawReceipt(sheet: Sheet, picture: Picture): void {
  const column = inset(sheet, MARGIN);
  write(sheet, column, picture.title, { size: 24, bold: true, anchor: "middle" });
  rule(sheet, column, DASHED);
  for (const line of picture.lines) {
    writeLine(sheet, column, line, { size: 18, anchor: "end", bold: /^total\b/i.test(line[0] ?? "") });
  }
  drawSeries(sheet, picture);
  rule(sheet, column, DASHED);
  drawStripes(sheet, picture, 44);
}

function drawLabel(sheet: Sheet, picture: Picture): void {
  const column = inset(sheet, MARGIN);
  write(sheet, column, picture.title, { size: 28, bold: true });
  rule(sheet, inset(sheet, 12), HEAVY);
  for (const line of picture.lines) {
    writeLine(sheet, column, line, { size: 20, bold: true });
    sheet.y += 8;
  }
  drawSeries(sheet, picture);
  rule(sheet, inset(sheet, 12), HEAVY);
  drawStripes(sheet, picture, 90);
  sheet.shapes.push(
    `<rect x="12" y="12" width="${sheet.width - 24}" height="${sheet.y}" fill="none" ${HEAVY}/>`,
  );
  sheet.y += 14;
}

function drawForm(sheet: Sheet, picture: Picture): void {
  const column = inset(sheet, MARGIN);
  write(sheet, column, picture.title, { size: 24, bold: true });
  rule(sheet, column, HEAVY);
  for (const line of picture.lines) {
    if (typeof line === "string") write(sheet, column, line, { size: 17 });
    else {
      const top = sheet.y;
      sheet.y += 5;
      write(sheet, inset(sheet, MARGIN + 10), line[0], { size: 14, colour: "#454c55" });
      write(sheet, inset(sheet, MARGIN + 10), line[1], { size: 19, colour: "#14307a" });
      sheet.y += 3;
      sheet.shapes.push(box(column, top, sheet.y - top, "none", "#7c858f"));
    }
    sheet.y += 8;
  }
  drawSeries(sheet, picture);
}

function drawScreenshot(sheet: Sheet, picture: Picture): void {
  const column = inset(sheet, MARGIN);
  sheet.y = 12;
  write(sheet, inset(sheet, 100), picture.title, { size: 18, bold: true, anchor: "middle" });
  sheet.shapes.unshift(box(inset(sheet, 0), 0, sheet.y + 10, "#dde2e8"));
  for (const [index, colour] of ["#ec6a5e", "#f4bf4f", "#61c554"].entries()) {
    sheet.shapes.push(`<circle cx="${26 + 22 * index}" cy="24" r="7" fill="${colour}"/>`);
  }
  sheet.y += 30;
  for (const line of picture.lines) {
    writeLine(sheet, column, line, { size: 17, bold: true });
    rule(sheet, column, FAINT);
  }
  drawSeries(sheet, picture);
}

function drawChart(sheet: Sheet, picture: Picture): void {
  const column = inset(sheet, MARGIN);
  write(sheet, column, picture.title, { size: 22, bold: true });
  rule(sheet, column, FAINT);
  drawSeries(sheet, picture);
  for (const line of picture.lines) writeLine(sheet, column, line, { size: 16 });
}

const LAYOUTS: Record<Picture["kind"], Layout> = {
  receipt: { width: 600, paper: "#fcfaf4", draw: drawReceipt },
  label: { width: 720, paper: "#ffffff", draw: drawLabel },
  form: { width: 760, paper: "#ffffff", draw: drawForm },
  screenshot: { width: 860, paper: "#fbfcfd", draw: drawScreenshot },
  chart: { width: 820, paper: "#ffffff", draw: drawChart },
};

/** A picture as SVG, as tall as its contents need, and marked as synthetic. */
export function pictureSvg(picture: Picture): string {
  const { width, paper, draw } = LAYOUTS[picture.kind];
  const sheet: Sheet = { width, y: MARGIN - 4, shapes: [] };
  draw(sheet, picture);
  const height = sheet.y + 32;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">`,
    box(inset(sheet, 0), 0, height, paper),
    ...sheet.shapes,
    textAt(width - 14, height - 11, "synthetic", { size: 12, colour: "#7c858f", anchor: "end" }),
    "</svg>",
  ].join("\n");
}
