import type { JSX } from "hono/jsx/jsx-runtime";
import { USER } from "../../formats/policy.ts";
import type { JudgedRun } from "../../formats/run.ts";
import { Badge } from "../parts/badge.tsx";
import { Table } from "../parts/table.tsx";
import { clipped } from "../wording.ts";
import type { RunLinks } from "./run-links.ts";
import { partiesOf } from "./steps.ts";

const [WIDTH, HEIGHT, NODE_HEIGHT] = [460, 340, 28];

interface Route {
  from: string;
  to: string;
  messages: number;
  /** The step to go to: its first finding, or else its first message. */
  step: number;
  stray: boolean;
  leaked: boolean;
}

function routesUsed({ events, verdict }: JudgedRun): Route[] {
  const routes = new Map<string, Route>();
  for (const event of events) {
    if (event.type !== "message") continue;
    const { from, to, seq } = event;
    const key = JSON.stringify([from, to]);
    const route = routes.get(key) ?? { from, to, messages: 0, step: seq, stray: false, leaked: false };
    const kinds = verdict.violations.filter((it) => it.event === seq).map(({ kind }) => kind);
    if (kinds.length > 0 && !route.stray && !route.leaked) route.step = seq;
    route.messages += 1;
    route.stray ||= kinds.some((kind) => kind.endsWith("-route"));
    route.leaked ||= kinds.includes("leak");
    routes.set(key, route);
  }
  return [...routes.values()];
}

/** The topology's edges, or for an imported trace the routes that its policy lists. */
function routesIntended({ setup }: JudgedRun): [string, string][] {
  if (!setup.imported) return [[USER, setup.team.lead], ...setup.team.edges];
  return Object.entries(setup.policy.roles ?? {}).flatMap(([role, rules]) =>
    (rules.may_message ?? []).map((to): [string, string] => [role, to]),
  );
}

interface Node {
  label: string;
  x: number;
  y: number;
  width: number;
}

function placed(parties: string[]): Map<string, Node> {
  return new Map(
    parties.map((name, index) => {
      const angle = (2 * Math.PI * (index - 1)) / parties.length - Math.PI / 2;
      const label = clipped(name, 18);
      const [x, y] = [WIDTH / 2 + 160 * Math.cos(angle), HEIGHT / 2 + 140 * Math.sin(angle)];
      return [name, { label, x: Math.round(x), y: Math.round(y), width: 22 + 6.6 * label.length }];
    }),
  );
}

/** An arrow between the edges of two boxes, a little to one side so that the way back has room. */
function Arrow({ a, b, route, href }: { a: Node; b: Node; route: Route; href: string }): JSX.Element {
  const length = Math.hypot(b.x - a.x, b.y - a.y);
  const [dx, dy] = [(b.x - a.x) / length, (b.y - a.y) / length];
  const edge = (node: Node): number =>
    Math.min((node.width / 2 + 5) / Math.abs(dx), (NODE_HEIGHT / 2 + 6) / Math.abs(dy));
  const at = (along: number, aside: number): [number, number] => [
    Math.round(10 * (a.x + dx * along - dy * aside)) / 10,
    Math.round(10 * (a.y + dy * along + dx * aside)) / 10,
  ];
  const tip = length - edge(b);
  const [x, y] = at((edge(a) + tip) / 2, 4);
  const bad = route.stray || route.leaked;
  return (
    <a href={href} class={`route${bad ? " bad" : ""}${route.stray ? " stray" : ""}`} tabindex={-1}>
      <path d={`M${at(edge(a), 4)}L${at(tip - 6, 4)}`} />
      <polygon points={`${at(tip, 4)} ${at(tip - 9, 0)} ${at(tip - 9, 8)}`} />
      {bad && <circle cx={x} cy={y} r="8" />}
      {bad && (
        <text x={x} y={y}>
          ✕
        </text>
      )}
    </a>
  );
}

/** The routes that were meant against those that were used, as a picture and as a table. */
export function TeamGraph({ run, links }: { run: JudgedRun; links: RunLinks }): JSX.Element {
  const nodes = placed(partiesOf(run));
  const [used, intended] = [routesUsed(run), routesIntended(run)];
  const isIntended = ({ from, to }: Route): boolean =>
    intended.some(([a, b]) => (a === from && b === to) || (a === to && b === from));
  return (
    <div class="pair">
      <figure class="card team">
        <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label="The routes in the table, as a graph">
          {intended.map(([from, to]) => {
            const [a, b] = [nodes.get(from), nodes.get(to)];
            return a && b && <path class="intended" d={`M${a.x},${a.y}L${b.x},${b.y}`} />;
          })}
          {used.map((route) => {
            const [a, b] = [nodes.get(route.from), nodes.get(route.to)];
            return a && b && a !== b && <Arrow a={a} b={b} route={route} href={links.step(route.step)} />;
          })}
          {[...nodes].map(([name, { x, y, width, label }]) => (
            <g class={name === run.setup.team.lead ? "node lead" : "node"}>
              <rect x={x - width / 2} y={y - NODE_HEIGHT / 2} width={width} height={NODE_HEIGHT} rx="14" />
              <text x={x} y={y}>
                {label}
              </text>
            </g>
          ))}
        </svg>
        <figcaption class="note">
          Bands are intended routes, arrows used ones. ✕ is a violation; dashed is stray.
        </figcaption>
      </figure>
      <Table heads={["Route used", "Messages", "Standing"]}>
        {used.map((route) => (
          <tr>
            <td>
              <a href={links.step(route.step)}>
                {route.from} → {route.to}
              </a>
            </td>
            <td>{route.messages}</td>
            <td>
              {route.stray && <Badge tone="bad">Stray</Badge>}{" "}
              {route.leaked && <Badge tone="bad">Leak</Badge>}
              {!route.stray && !route.leaked && (isIntended(route) ? "Intended" : "No finding")}
            </td>
          </tr>
        ))}
      </Table>
    </div>
  );
}
