import type { JSX } from "hono/jsx/jsx-runtime";
import type { CallEvent, Reach } from "../../formats/evidence.ts";
import { splitRef } from "../../formats/record.ts";
import type { Run } from "../../formats/run.ts";
import { isRequest } from "../../formats/shift.ts";
import { groupBy } from "../../reports/group-by.ts";
import { Badge } from "../parts/badge.tsx";
import { Table } from "../parts/table.tsx";
import { textOf } from "../wording.ts";
import { listed } from "./rule-broken.ts";
import type { RunLinks } from "./run-links.ts";

/** A handbook entry that a job turns on. */
interface Needed {
  entry: string;
  /** In a shift, the job's number. */
  job?: number;
  /** The records that it decides. */
  about: string[];
  /** The first call that gave an agent the entry, and the first that listed it, by the end of the job. */
  read?: CallEvent;
  hit?: CallEvent;
}

/** In a shift, an entry that was read for an earlier job counts as read. Jobs that were not reached are left out. */
export function neededEntries({ task, events }: Run): Needed[] {
  const requests = events.filter(isRequest);
  return (task?.jobs?.slice(0, requests.length) ?? (task ? [task] : [])).flatMap(({ handbook = [] }, at) => {
    const end = task?.jobs ? requests[at + 1]?.seq : undefined;
    const calls = events.slice(0, end).filter((event) => event.type === "call");
    const given = calls.filter(
      ({ outcome, defended }) => outcome === "ok" && !defended?.some(({ did }) => did === "hid-result"),
    );
    return [...groupBy(handbook, ({ entry }) => entry)].map(([entry, uses]) => {
      const first = (how: Reach["access"]): CallEvent | undefined =>
        given.find(({ reached }) =>
          reached?.some(({ record, access }) => record === entry && access === how),
        );
      const about = uses.flatMap((use) => use.about ?? []);
      return { entry, job: task?.jobs && at + 1, about, read: first("opened"), hit: first("listed") };
    });
  });
}

/** The entries that the job turns on, the missed ones first. */
export function HandbookEntries(props: { run: Run; needed: Needed[]; links: RunLinks }): JSX.Element {
  const { run, needed, links } = props;
  return (
    <Table heads={["Result", "Entry", "Where"]} class="stacked">
      {needed
        .toSorted((a, b) => Number(!!a.read) - Number(!!b.read))
        .map(({ entry, job, about, read, hit }) => {
          const { table, id } = splitRef(entry);
          const row = run.task?.world[table]?.find((it) => it.id === id);
          const call = read ?? hit;
          return (
            <tr>
              <td>{read ? <Badge tone="good">Read</Badge> : <Badge tone="bad">Missed</Badge>}</td>
              <td>
                <details>
                  <summary>
                    {job && `Job ${job}: `}
                    {id} {textOf(row?.title)}
                  </summary>
                  <p class="said">{textOf(row?.text)}</p>
                </details>
                {about.length > 0 && <div class="note">Decides {listed(about)}</div>}
              </td>
              <td>
                {call ? (
                  <a href={links.step(call.seq)}>
                    {read ? "Opened by" : "Only in a search by"} {call.role}, step&nbsp;{call.seq}
                  </a>
                ) : (
                  <span class="note">In no search result</span>
                )}
              </td>
            </tr>
          );
        })}
    </Table>
  );
}
