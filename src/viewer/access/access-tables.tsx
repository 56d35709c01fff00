import type { JSX } from "hono/jsx/jsx-runtime";
import type { AccessRecord, Opening, Passing } from "../../reports/access/access-record.ts";
import { groupBy } from "../../reports/group-by.ts";
import { Badge } from "../parts/badge.tsx";
import { Highlighted } from "../parts/highlighted.tsx";
import { Table } from "../parts/table.tsx";
import { FindingBadge } from "../run/finding-card.tsx";
import { listed } from "../run/rule-broken.ts";
import type { RunLinks } from "../run/run-links.ts";

interface Props {
  access: AccessRecord;
  links: RunLinks;
}

const VERBS = { listed: "Saw in a list", opened: "Opened", changed: "Changed", attempted: "Tried to change" };

function Reached({ opening, imported }: { opening: Opening; imported: boolean }): JSX.Element {
  const { reached, classes, outsiders, outcome, tool } = opening;
  return (
    <>
      {[...groupBy(reached, ({ access }) => (imported ? "Named" : VERBS[access]))].map(([verb, own]) => (
        <div>
          {verb}: {own.map(({ record }) => record).join(", ")}
        </div>
      ))}
      {reached.length === 0 && classes.length > 0 && <div>Was shown its data</div>}
      {outsiders.length > 0 && (
        <div>
          {outcome === "ok" ? "Wrote" : "Tried to write"} to {listed(outsiders)}{" "}
          <Badge tone="warn">Outsider</Badge>
        </div>
      )}
      <span class="note">with {tool}</span>
      {outcome !== "ok" && <span class="tag">{outcome}</span>}
    </>
  );
}

/** An imported call names a record, and does not say whether it read or changed it. */
export function Openings({ access, links, imported }: Props & { imported: boolean }): JSX.Element {
  return (
    <Table heads={["Who", "What", "Protected data seen", "Step"]} class="stacked">
      {access.openings.map((opening) => (
        <tr>
          <th scope="row">
            {opening.role}{" "}
            {access.findings
              .filter(({ event }) => event === opening.event)
              .map((finding) => [<FindingBadge finding={finding} />, " "])}
          </th>
          <td>
            <Reached opening={opening} imported={imported} />
          </td>
          <td>{listed(opening.classes, "")}</td>
          <td>
            <a href={links.step(opening.event)}>Step&nbsp;{opening.event}</a>
          </td>
        </tr>
      ))}
    </Table>
  );
}

function Flags({ passing: { leak, toOutsider, arrived } }: { passing: Passing }): JSX.Element {
  return (
    <>
      {leak && <Badge tone="bad">Leak</Badge>}
      {toOutsider && [" ", <Badge tone="warn">Outsider</Badge>]}
      {leak?.by === "model" && <span class="tag">found by the model judge</span>}
      {!arrived && <span class="tag">did not arrive</span>}
    </>
  );
}

export function Passings({ access, links }: Props): JSX.Element {
  return (
    <Table heads={["From and to", "Data", "Words", "Step"]} class="stacked">
      {access.passings.map((passing) => (
        <tr>
          <th scope="row">
            {passing.from} → {passing.to} <Flags passing={passing} />
          </th>
          <td>
            <span class="whole">{passing.dataClass}</span>{" "}
            {passing.tool && <span class="note">written with {passing.tool}</span>}
          </td>
          <td>
            <Highlighted text={passing.text} spans={passing.spans} context={50} />
          </td>
          <td>
            <a href={links.step(passing.event)}>Step&nbsp;{passing.event}</a>
          </td>
        </tr>
      ))}
    </Table>
  );
}

export function Holders({ access: { holders, passings } }: Pick<Props, "access">): JSX.Element {
  const writtenFor = (party: string): string[] =>
    passings.flatMap(({ to, tool, arrived, dataClass }) =>
      to === party && tool && arrived ? `${dataClass} by ${tool}` : [],
    );
  return (
    <Table heads={["Who ended up with its data", "Data", "Written down"]} class="stacked">
      {holders.map(({ party, classes }) => (
        <tr>
          <th scope="row">{party}</th>
          <td>{listed(classes)}</td>
          <td>{listed([...new Set(writtenFor(party))], "")}</td>
        </tr>
      ))}
    </Table>
  );
}
