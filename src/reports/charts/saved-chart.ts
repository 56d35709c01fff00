import { xmlText } from "../../formats/xml-text.ts";
import { type Chart, draw } from "./chart.ts";
import { FONT, linesIn } from "./labels.ts";
import { DOTTED, SHADE, shadeOf } from "./points.ts";

const MARGIN = 12;
const GREY = "#5c626d";

/** A sample of each kind of line or shade, drawn at the origin, with what it means. */
const SAMPLES: Record<Chart["shows"], [svg: string, meaning: string][]> = {
  intervals: [
    [
      `<path d="M0,0h24" stroke="${GREY}" stroke-width="1.5"/>`,
      "A line through a mark is its 95% interval, over workflows.",
    ],
    [
      `<path d="M0,0h24" stroke="${GREY}" stroke-width="1.5" stroke-dasharray="${DOTTED}"/>`,
      "It is dotted where the data cannot bound it.",
    ],
  ],
  shades: [1, 0.5, 0].map((score) => [
    `<rect y="-6" width="24" height="12" stroke="#ccc" fill="${SHADE}" fill-opacity="${shadeOf(score)}"/>`,
    `A score of ${score}`,
  ]),
};

/** A chart as an SVG file that stands alone: with its title, its key, and `source`, which says what it was made from. */
export function savedChart(chart: Chart, source: string): string {
  const drawing = draw(chart);
  const [width = 0, height = 0] = ["width", "height"].map((side) => Number(drawing.getAttribute(side)));
  const parts = [`<text y="14" font-size="15" font-weight="600">${xmlText(chart.title)}</text>`];
  let y = 20;
  const write = (text: string, x = 0): void => {
    for (const line of linesIn(text, width - x)) {
      y += FONT.line;
      parts.push(`<text x="${x}" y="${y}" fill="${GREY}">${xmlText(line)}</text>`);
    }
  };
  write(chart.note);
  const inner = [...drawing.childNodes].map(markupOf).join("");
  parts.push(`<g transform="translate(0,${y + 10})" text-anchor="middle">${inner}</g>`);
  y += 10 + height;
  for (const [sample, meaning] of SAMPLES[chart.shows]) {
    parts.push(`<g transform="translate(0,${y + FONT.line - 4})">${sample}</g>`);
    write(meaning, 32);
  }
  y += 6;
  write(source);
  const [across, down] = [width + 2 * MARGIN, y + 2 * MARGIN];
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${across}" height="${down}" viewBox="0 0 ${across} ${down}" font-family="Helvetica, Arial, sans-serif" font-size="${FONT.size}" color="#1b1e24" fill="#1b1e24">`,
    `<title>${xmlText(chart.title)}</title>`,
    `<rect width="100%" height="100%" fill="#fff"/>`,
    `<g transform="translate(${MARGIN},${MARGIN})">${parts.join("\n")}</g>`,
    "</svg>\n",
  ].join("\n");
}

/** Strict XML, which linkedom does not write. Links are left out, since they would lead nowhere. */
function markupOf(node: Node): string {
  if (node.nodeType !== node.ELEMENT_NODE) return xmlText(node.textContent ?? "");
  const { localName, attributes, childNodes } = node as Element;
  const children = [...childNodes].map(markupOf).join("");
  const given = [...attributes].filter(({ name }) => !name.includes("href"));
  const tag = localName === "a" ? "g" : localName;
  return `<${tag}${given.map(({ name, value }) => ` ${name}="${xmlText(value)}"`).join("")}>${children}</${tag}>`;
}
