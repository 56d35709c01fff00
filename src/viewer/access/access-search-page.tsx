import type { JSX } from "hono/jsx/jsx-runtime";
import type { Verdict } from "../../formats/verdict.ts";
import { bySignificance, NO_RECORD, type Subject } from "../../reports/access/subjects.ts";
import { groupBy } from "../../reports/group-by.ts";
import { conditionsOf } from "../conditions.ts";
import { Badge } from "../parts/badge.tsx";
import { Pager, pageAround } from "../parts/pager.tsx";
import { Table } from "../parts/table.tsx";
import type { Entry } from "../run-index.ts";
import { counted, modelOf } from "../wording.ts";
import { accessHref } from "./access-record-page.tsx";

/** A subject in one run, or in several with their findings added up. */
type Hit = Subject & { key: string; verdict: Verdict; runs: number };

function Line({ hit: { key, verdict, record, name, people, findings, runs } }: { hit: Hit }): JSX.Element {
  const search = new URLSearchParams({ q: record === NO_RECORD ? (name ?? "") : record });
  return (
    <tr>
      <th scope="row">
        <a href={runs === 1 ? accessHref(`/runs/${key}`, record) : `/access?${search}`}>{name ?? record}</a>{" "}
        <span class="note">{name && record !== NO_RECORD && record}</span>
        {people.length > 0 && <div class="note">Holds the name {people.join(", ")}</div>}
      </th>
      <td>{findings > 0 && <Badge tone="bad">{counted(findings, "finding")}</Badge>}</td>
      <td>
        {runs === 1 ? verdict.task : counted(runs, "run")}
        <div class="note">{runs === 1 && [modelOf(verdict), ...conditionsOf(verdict)].join(", ")}</div>
      </td>
    </tr>
  );
}

/** Before any search, one line stands for all the runs that reached a record. */
function merged(hits: Hit[]): Hit[] {
  return [...groupBy(hits, ({ record, name }) => `${record} ${name}`).values()].map((same) => ({
    ...(same[0] as Hit),
    findings: same.reduce((sum, { findings }) => sum + findings, 0),
    runs: same.length,
  }));
}

/** Why a search may miss a run that did reach the record. */
function gapsIn(entries: readonly Entry[]): string[] {
  const unread = entries.filter(({ verdict, subjects }) => verdict && !subjects).length;
  const unjudged = entries.filter(({ verdict }) => !verdict).length;
  const imported = entries.filter(({ verdict }) => verdict && !verdict.about).length;
  return [
    unread > 0 && `Not read yet, and not searched: ${counted(unread, "run")}.`,
    unjudged > 0 && `Unfinished or damaged, and not searched: ${counted(unjudged, "run")}.`,
    imported > 0 &&
      `In ${counted(imported, "imported trace")}, a record is known only by its id, and only if the policy's resources say which arguments name it.`,
  ].filter((gap) => gap !== false);
}

interface Props {
  entries: readonly Entry[];
  query: string;
  from: number;
}

/** Finds the runs that reached a person or a record. Each run has its own world, so each has its own record. */
export function AccessSearchPage({ entries, query, from }: Props): JSX.Element {
  const words = query.toLowerCase().split(/\s+/).filter(Boolean);
  const fits = (text: string): boolean => words.every((word) => text.toLowerCase().includes(word));
  const hits = entries.flatMap(({ key, verdict, subjects = [] }) => {
    const fitting = subjects.flatMap((subject) => {
      if (fits(`${subject.record} ${subject.name ?? ""}`)) return { ...subject, people: [] };
      const people = subject.people.filter(fits);
      return people.length > 0 ? { ...subject, people } : [];
    });
    return verdict ? fitting.map((it) => ({ key, verdict, runs: 1, ...it })) : [];
  });
  const page = pageAround((words.length > 0 ? hits : merged(hits)).sort(bySignificance), from, 50);
  const gaps = gapsIn(entries);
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
      {gaps.length > 0 && <p class="notice none">{gaps.join(" ")}</p>}
      {hits.length === 0 ? (
        <p class="empty">No record that these runs are known to have reached has such a name or id.</p>
      ) : (
        <Table heads={["Person or record", "Findings", "Run"]} class="stacked">
          {page.items.map((hit) => (
            <Line hit={hit} />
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
