import { type PlotOptions, plot } from "@observablehq/plot";
import { type Child, createElement } from "hono/jsx";
import type { JSX } from "hono/jsx/jsx-runtime";
import { parseHTML } from "linkedom";

/**
 * Plot's drawing as our own elements, so that its labels are escaped like all other text. A saved chart
 * has no links, which would lead nowhere.
 */
function elementOf(node: Node, saved: boolean): Child {
  if (node.nodeType !== node.ELEMENT_NODE) return node.textContent;
  const { localName, attributes, childNodes } = node as Element;
  const children = [...childNodes].map((child) => elementOf(child, saved));
  if (localName === "style") return null;
  if (localName === "a" && saved) return children;
  const given = [...attributes].map(({ name, value }) => [name.replace("xlink:", ""), value]);
  const props = Object.fromEntries(given);
  if (localName === "a") props["aria-label"] = node.textContent;
  if (localName === "svg" && saved) {
    Object.assign(props, { xmlns: "http://www.w3.org/2000/svg", color: "#1b1e24" });
    children.unshift(<rect width="100%" height="100%" fill="#fff" />);
  }
  return createElement(localName, props, ...(children as string[])) as unknown as Child;
}

interface Props {
  title: string;
  note: string;
  options: PlotOptions;
}

/** A chart as inline SVG, with a link that saves it. */
export function Chart({ title, note, options }: Props): JSX.Element {
  const { document } = parseHTML("<html><body></body></html>");
  const svg = plot({ document, width: 460, ariaLabel: title, ...options });
  svg.setAttribute("font-size", "11.5");
  const file = Buffer.from(String(elementOf(svg, true))).toString("base64");
  return (
    <figure class="card chart">
      <figcaption>
        <div class="row">
          <h3>{title}</h3>
          <a
            class="end"
            download={`${title.toLowerCase().replaceAll(/\W+/g, "-")}.svg`}
            href={`data:image/svg+xml;base64,${file}`}
          >
            Save SVG
          </a>
        </div>
        <p class="note">{note}</p>
      </figcaption>
      {elementOf(svg, false)}
    </figure>
  );
}
