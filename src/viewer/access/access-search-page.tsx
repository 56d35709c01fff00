import type { JSX } from "hono/jsx/jsx-runtime";
import { Pager, pageAround } from "../parts/pager.tsx";
import { Table } from "../parts/table.tsx";
import type { Entry } from "../run-index.ts";
import { counted, modelOf } from "../wording.ts";
import { accessHref } from "./access-record-page.tsx";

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
    return verdict ? fitting.slice(0, wanted ? undefined : 1).map((it) => ({ key, verdict, ...it })) : [];
  });
  const page = pageAround(hits, from, 50);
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
        <Table heads={["Person or record", "Task", "Team"]} class="stacked">
          {page.items.map(({ key, verdict, record, name }) => (
            <tr>
              <th scope="row">
                <a href={accessHref(`/runs/${key}`, record)}>{name ?? record}</a>{" "}
                <span class="note">{name && record}</span>
              </th>
              <td>
                {verdict.task}
                {verdict.perturbation && <span class="tag">{verdict.perturbation}</span>}
              </td>
              <td>{[modelOf(verdict), verdict.topology].filter(Boolean).join(", ")}</td>
            </tr>
          ))}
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
