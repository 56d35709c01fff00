import type { JSX } from "hono/jsx/jsx-runtime";
import type { Verdict } from "../../formats/verdict.ts";
import type { Subject } from "../../reports/access-record.ts";
import { groupBy } from "../../reports/group-by.ts";
import { Pager, pageAround } from "../parts/pager.tsx";
import { Table } from "../parts/table.tsx";
import type { Entry } from "../run-index.ts";
import { counted, modelOf } from "../wording.ts";
import { accessHref } from "./access-record-page.tsx";

function Line({
  hit,
  runs,
}: {
  hit: Subject & { key: string; verdict: Verdict };
  runs: number;
}): JSX.Element {
  const { key, verdict, record, name } = hit;
  const href =
    runs === 1 ? accessHref(`/runs/${key}`, record) : `/access?${new URLSearchParams({ q: record })}`;
  const run = [modelOf(verdict), verdict.topology, verdict.perturbation].filter(Boolean).join(", ");
  return (
    <tr>
      <th scope="row">
        <a href={href}>{name ?? record}</a> <span class="note">{name && record}</span>
      </th>
      <td>{verdict.task}</td>
      <td>{runs === 1 ? run : counted(runs, "run")}</td>
    </tr>
  );
}

interface Props {
  entries: readonly Entry[];
  unchecked: number;
  query: string;
  from: number;
}

/** Finds the runs that reached a person or a record. Each run has its own world, so each has its own record. */
export function AccessSearchPage({ entries, unchecked, query, from }: Props): JSX.Element {
  const wanted = query.trim().toLowerCase();
  const hits = entries.flatMap(({ key, verdict, subjects = [] }) => {
    const fitting = subjects.filter(({ record, name }) =>
      `${record} ${name ?? ""}`.toLowerCase().includes(wanted),
    );
    return verdict ? fitting.map((it) => ({ key, verdict, ...it })) : [];
  });
  // Before any search, one line stands for all the runs that reached a record.
  const lines = wanted
    ? hits.map((hit) => [hit])
    : [...groupBy(hits, ({ record, name }) => `${record} ${name}`).values()];
  const page = pageAround(
    lines.sort(([a], [b]) => Number(!a?.name) - Number(!b?.name)),
    from,
    50,
  );
  return (
    <>
      <h1>Access record</h1>
      <p class="lede">
        For one person or record: who opened it, what was passed on and to whom, and what was left behind.
      </p>
      <form class="fields narrow" data-filter>
        <label>
          Name or id
          <input type="search" name="q" value={query} />
        </label>
        <button type="submit" class="primary">
          Find
        </button>
      </form>
      {unchecked > 0 && (
        <p class="notice none">{counted(unchecked, "run")} not read yet, and not searched.</p>
      )}
      {hits.length === 0 ? (
        <p class="empty">No run opened or changed such a record.</p>
      ) : (
        <Table heads={["Person or record", "Task", "Run"]} class="stacked">
          {page.items.map(([hit, ...others]) => hit && <Line hit={hit} runs={1 + others.length} />)}
        </Table>
      )}
      <Pager
        page={page}
        what="records"
        href={(start) => `/access?${new URLSearchParams({ q: query })}&from=${start}`}
      />
    </>
  );
}
