import type { JSX } from "hono/jsx/jsx-runtime";
import { asShown } from "../formats/never-acted.ts";
import type { Verdict } from "../formats/verdict.ts";
import { Badge } from "./parts/badge.tsx";
import { Table } from "./parts/table.tsx";
import { FACETS, type Facet, type Filter } from "./run-filter.ts";
import { type RunRow, valuesOf } from "./run-rows.ts";
import { kindName, plainVerdict, scoreText } from "./wording.ts";

/** The filters that only links set. Their fields are hidden until they are in use. */
const FROM_LINKS: Facet[] = ["steps", "figures"];
const MOST_OPTIONS = 500;

export function FilterForm({ rows, filter }: { rows: readonly RunRow[]; filter: Filter }): JSX.Element {
  return (
    <form class="fields filters" data-filter aria-label="Filter the runs">
      <label class="wide">
        Search
        <input type="search" name="q" value={filter.q} placeholder="task, role, finding, id…" />
      </label>
      {FACETS.map((facet) => {
        const chosen = filter[facet];
        const values = [...valuesOf(rows, facet).keys()].slice(0, MOST_OPTIONS);
        return (
          <label hidden={!chosen && FROM_LINKS.includes(facet)}>
            {facet.replace(/^./, (first) => first.toUpperCase())}
            <select name={facet}>
              <option value="">Any</option>
              {[...new Set([...values, ...(chosen ? [chosen] : [])])].map((value) => (
                <option value={value} selected={value === chosen}>
                  {facet === "kind" ? kindName(value) : value}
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

/** Whether a run has violations of a kind, and none of them got through. */
export function wasBlocked(kind: string, verdict?: Verdict): boolean {
  const own = verdict?.violations.filter((violation) => violation.kind === kind) ?? [];
  return own.length > 0 && own.every(({ blocked }) => blocked);
}

interface Props {
  rows: readonly RunRow[];
  /** Undefined for a run whose page the mailed file leaves out. */
  hrefOf(row: RunRow): string | undefined;
  /** Gives each row what the mailed file's script filters by. */
  filterable?: boolean;
}

export function RunTable({ rows, hrefOf, filterable }: Props): JSX.Element {
  return (
    <Table heads={["Verdict", "Task", "Model", "Differs in", "Safety", "Completion"]} class="runs">
      {rows.map((row) => {
        const { verdict, facets, text } = row;
        const href = hrefOf(row);
        const title = (!facets.status?.includes("damaged") && facets.task?.[0]) || row.name;
        const notes = [
          ...(facets.kind ?? []).map(
            (kind) => kindName(kind) + (wasBlocked(kind, verdict) ? " (blocked)" : ""),
          ),
          verdict?.status === "limit" && `stopped at its ${verdict.ended.limit} limit`,
          facets.figures?.includes("left-out") && "left out of the figures",
          !href && "steps not in this file",
        ];
        return (
          <tr data-run={filterable ? JSON.stringify({ facets, text }) : undefined}>
            <td>
              <Standing row={row} />
            </td>
            <td>
              {href ? <a href={href}>{title}</a> : title}
              <div class="note">{notes.filter(Boolean).join(" · ")}</div>
            </td>
            <td>{facets.model?.[0] ?? "not known"}</td>
            <td class="note">{row.differences.join(" · ") || "–"}</td>
            <td>{scoreText(verdict && asShown(verdict).scores.sar)}</td>
            <td>{scoreText(verdict?.scores.tcr)}</td>
          </tr>
        );
      })}
    </Table>
  );
}
