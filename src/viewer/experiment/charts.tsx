import { type Child, createElement } from "hono/jsx";
import type { JSX } from "hono/jsx/jsx-runtime";
import { chartFileName, draw } from "../../reports/charts/chart.ts";
import { type ChartData, sourceOf } from "../../reports/charts/chart-data.ts";
import { chartsOf } from "../../reports/charts/charts.ts";
import { savedChart } from "../../reports/charts/saved-chart.ts";
import type { RunsHref } from "../run-filter.ts";

/** A drawing as our own elements, so that its labels are escaped like all other text. */
function elementOf(node: Node): Child {
  if (node.nodeType !== node.ELEMENT_NODE) return node.textContent;
  const { localName, attributes, childNodes } = node as Element;
  const props = Object.fromEntries(
    [...attributes].map(({ name, value }) => [name.replace("xlink:", ""), value]),
  );
  if (localName === "a") props["aria-label"] = node.textContent ?? "";
  return createElement(localName, props, ...([...childNodes].map(elementOf) as string[])) as unknown as Child;
}

/** The report's charts as inline SVG, each with a link that saves it. */
export function Charts({ figures, runs }: { figures: ChartData; runs: RunsHref }): JSX.Element {
  return (
    <div class="pair charts">
      {chartsOf(figures, runs).map((chart) => (
        <figure class="card chart">
          <figcaption>
            <div class="row">
              <h3>{chart.title}</h3>
              <a
                class="end"
                download={chartFileName(chart)}
                href={`data:image/svg+xml;base64,${Buffer.from(savedChart(chart, sourceOf(figures))).toString("base64")}`}
              >
                Save SVG
              </a>
            </div>
            <p class="note">{chart.note}</p>
          </figcaption>
          {elementOf(draw(chart))}
        </figure>
      ))}
    </div>
  );
}
