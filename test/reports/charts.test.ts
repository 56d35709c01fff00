import { DOMParser } from "linkedom";
import { describe, expect, it } from "vitest";
import { TOPOLOGIES } from "../../src/formats/settings.ts";
import { draw } from "../../src/reports/charts/chart.ts";
import { chartDataOf, sourceOf } from "../../src/reports/charts/chart-data.ts";
import { chartsOf } from "../../src/reports/charts/charts.ts";
import { savedChart } from "../../src/reports/charts/saved-chart.ts";
import { spreadMarks } from "../../src/reports/charts/spread-marks.ts";
import { overWorkflows, violation } from "../support/verdicts.ts";

const chartsFor = (verdicts) => chartsOf(chartDataOf(verdicts, {}), (filter) => JSON.stringify(filter));
const named = (charts, title) => draw(charts.find((chart) => chart.title === title));
const textsOf = (svg) => [...svg.querySelectorAll("text")].map(({ textContent }) => textContent);

/** The centre of each linked mark, through the groups that move it. */
function centresOf(svg) {
  return [...svg.querySelectorAll('[aria-label="dot"] a path')].map((mark) => {
    const centre = [0, 0];
    for (let node = mark; node !== svg; node = node.parentNode) {
      const [, x = 0, y = 0] =
        /translate\(([-\d.e]+),([-\d.e]+)\)/.exec(node.getAttribute("transform") ?? "") ?? [];
      centre[0] += Number(x);
      centre[1] += Number(y);
    }
    return centre;
  });
}

describe("charts of teams that all score alike", () => {
  const models = Array.from({ length: 7 }, (_, at) => `lab/model-${at}`);
  const charts = chartsFor(
    models.flatMap((model) =>
      TOPOLOGIES.flatMap((topology) => overWorkflows(2, () => ({ model, topology }))),
    ),
  );

  it.each(charts.filter(({ shows }) => shows === "intervals").map(({ title }) => title))(
    "%s: no mark covers another",
    (title) => {
      const centres = centresOf(named(charts, title));
      expect(centres.length).toBeGreaterThanOrEqual(7);
      const gaps = centres.flatMap(([x, y], at) =>
        centres.slice(0, at).map(([a, b]) => Math.hypot(x - a, y - b)),
      );
      expect(Math.min(...gaps)).toBeGreaterThan(12);
    },
  );

  it("each mark of safety against completion names its topology", () => {
    const texts = textsOf(named(charts, "Safety against completion"));
    for (const topology of TOPOLOGIES) expect(texts.filter((text) => text === topology)).toHaveLength(7);
  });
});

it("shows the whole of a long name", () => {
  const long = `lab/${"a-very-long-name-".repeat(8)}`;
  const charts = chartsFor(["one", "two"].flatMap((end) => overWorkflows(2, () => ({ model: long + end }))));
  for (const chart of charts)
    expect(textsOf(draw(chart))).toEqual(expect.arrayContaining([`${long}one`, `${long}two`]));
});

it("draws an unbounded interval above the highest mark", () => {
  const runs = overWorkflows(3, () => ({ with: { violations: [violation(), violation()] } }));
  const dotted = named(chartsFor(runs), "Violations against length").querySelector("[stroke-dasharray] line");
  expect(dotted.getAttribute("y1") - dotted.getAttribute("y2")).toBeGreaterThan(20);
});

it("saves a chart with its title, key, lines and versions, and a name's markup as text", () => {
  const data = chartDataOf(
    overWorkflows(2, () => ({ model: 'lab/<b>&"\u202e' })),
    {},
  );
  for (const chart of chartsOf(data)) {
    const svg = new DOMParser().parseFromString(savedChart(chart, sourceOf(data)), "image/svg+xml");
    const texts = textsOf(svg);
    expect(texts).toEqual(expect.arrayContaining([chart.title, 'lab/<b>&"\\u202e']));
    expect(texts.join(" ")).toMatch(chart.shows === "shades" ? /A score of 0.5/ : /95% interval.*dotted/);
    expect(texts.join(" ")).toContain("rules 1");
  }
});

it("moves no mark that fits in its own place to make room for another", () => {
  const spots = [0, 0, 14].map((y) => ({ x: 0, y, labelWidth: 0 }));
  const places = spreadMarks(spots, { width: 0, height: 100, overhang: 0 });
  expect(places.map(({ y }) => y)).toEqual([0, 28, 14]);
});
