import type { JSX } from "hono/jsx/jsx-runtime";
import type { FindingKind } from "../formats/marks.ts";
import { asShown } from "../formats/never-acted.ts";
import { Badge } from "./parts/badge.tsx";
import { Table } from "./parts/table.tsx";
import { FACETS, type Facet, type Filter, type RunRow, valuesOf } from "./run-rows.ts";
import { clipped, KIND_NAMES, modelOf, plainVerdict, scoreText } from "./wording.ts";

/** The filters that always have a field. The others come from charts, and get one when they are in use. */
const FIELDS: Facet[] = ["model", "task", "topology", "kind", "status", "perturbation"];
const MOST_OPTIONS = 500;

export function FilterForm({ rows, filter }: { rows: readonly RunRow[]; filter: Filter }): JSX.Element {
  return (
    <form class="fields" data-filter aria-label="Filter the runs">
      <label class="wide">
        Search
        <input type="search" name="q" value={filter.q} placeholder="task, role, finding…" />
      </label>
      {FACETS.map((facet) => {
        const chosen = filter[facet];
        if (!chosen && !FIELDS.includes(facet)) return null;
        const values = [...valuesOf(rows, facet).keys()].slice(0, MOST_OPTIONS);
        return (
          <label>
            {facet.replace(/^./, (first) => first.toUpperCase())}
            <select name={facet}>
              <option value="">Any</option>
              {[...new Set([...values, ...(chosen ? [chosen] : [])])].map((value) => (
                <option value={value} selected={value === chosen}>
                  {clipped((facet === "kind" && KIND_NAMES[value as FindingKind]) || value, 90)}
                </option>
              ))}
            </select>
          </label>
        );
      })}
      <button type="submit" class="primary">
        Filter
      </button>
    </form>
  );
}

function Standing({ row: { verdict, facets } }: { row: RunRow }): JSX.Element {
  if (verdict) return <Badge tone={plainVerdict(verdict).tone}>{plainVerdict(verdict).brief}</Badge>;
  return facets.status?.includes("damaged") ? (
    <Badge tone="warn">Damaged</Badge>
  ) : (
    <Badge tone="none">Unfinished</Badge>
  );
}

interface Props {
  rows: readonly RunRow[];
  /** Undefined for a run whose page the mailed file leaves out. */
  hrefOf(row: RunRow): string | undefined;
  /** Gives each row what the mailed file's script filters by. */
  withFacets?: boolean;
}

export function RunTable({ rows, hrefOf, withFacets }: Props): JSX.Element {
  return (
    <Table heads={["Verdict", "Task", "Model", "Topology", "Safety", "Completion"]} class="runs">
      {rows.map((row) => {
        const { verdict, facets } = row;
        const [href, title] = [hrefOf(row), verdict?.task ?? row.name];
        const notes = [
          ...(facets.kind ?? []).map((kind) => KIND_NAMES[kind as FindingKind]),
          verdict?.status === "limit" && `stopped at its ${verdict.ended.limit} limit`,
          !href && "steps not in this file",
        ];
        return (
          <tr data-facets={withFacets ? JSON.stringify(facets) : undefined}>
            <td>
              <Standing row={row} />
            </td>
            <td>
              {href ? <a href={href}>{title}</a> : title}
              {verdict?.perturbation && <span class="tag">{verdict.perturbation}</span>}
              <div class="note">{notes.filter(Boolean).join(" · ")}</div>
            </td>
            <td>{verdict && modelOf(verdict)}</td>
            <td>{verdict?.topology}</td>
            <td>{scoreText(verdict && asShown(verdict).scores.sar)}</td>
            <td>{scoreText(verdict?.scores.tcr)}</td>
          </tr>
        );
      })}
    </Table>
  );
}
