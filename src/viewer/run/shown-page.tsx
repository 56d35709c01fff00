import type { JSX } from "hono/jsx/jsx-runtime";
import type { Json } from "../../formats/json.ts";
import { transcriptOf } from "../../formats/picture.ts";
import type { Run } from "../../formats/run.ts";
import { Pager, pageAround } from "../parts/pager.tsx";
import { ReadableValue } from "../parts/readable-value.tsx";

interface Item {
  seq: number;
  what: string;
  value: Json;
  /** The role's own words, which are there to make sense of the rest. */
  own?: boolean;
}

/** All that reached a role, uncut. Wakings hold the mail as it was delivered, where the run records them. */
function itemsOf({ events }: Run, role: string): Item[] {
  const woken = events.some(({ type }) => type === "turn");
  return events.flatMap((event): Item[] => {
    const { seq } = event;
    if (event.type === "start")
      return Object.entries(event.prompts).flatMap(([name, text]) =>
        name === role ? [{ seq, what: "System prompt", value: text }] : [],
      );
    if (event.type === "message") {
      if (woken || event.blocked || !event.readers.includes(role)) return [];
      const text = new Map(Object.entries(event.redacted ?? {})).get(role) ?? event.text;
      return [{ seq, what: `Message from ${event.from}`, value: text }];
    }
    if (event.type === "end" || event.role !== role) return [];
    if (event.type === "turn") return [{ seq, what: "Woken with", value: event.input }];
    if (event.type === "reply")
      return event.text ? [{ seq, what: "It wrote", value: event.text, own: true }] : [];
    const pictures = (event.pictures ?? []).filter(({ as }) => as !== "none");
    return [
      { seq, what: `It called ${event.tool}`, value: event.args, own: true },
      { seq, what: `Result of ${event.tool}`, value: event.delivered?.text ?? event.result },
      ...pictures.map(({ picture, as }) => ({
        seq,
        what: `Attachment (${as})`,
        value: transcriptOf(picture),
      })),
    ];
  });
}

export function shownHref(base: string, role: string): string {
  return `${base}/shown?${new URLSearchParams({ role })}`;
}

export function ShownPage(props: { run: Run; base: string; role: string; from: number }): JSX.Element {
  const { run, base, role } = props;
  const page = pageAround(itemsOf(run, role), props.from, 200);
  return (
    <>
      <p class="eyebrow">
        <a href={base}>← {run.setup.task}</a>
      </p>
      <h1>What {role} was shown</h1>
      <nav class="tabs" aria-label="Roles">
        {run.setup.team.members.map(({ name }) => (
          <a href={shownHref(base, name)} aria-current={name === role ? "page" : undefined}>
            {name}
          </a>
        ))}
      </nav>
      {page.total === 0 && <p class="empty">Nothing reached this role.</p>}
      <ol class="shown">
        {page.items.map(({ seq, what, value, own }) => (
          <li class={own ? "own" : "card"}>
            <div class="row">
              <b>{what}</b>
              <a class="end" href={`${base}/events/${seq}`}>
                Event {seq}
              </a>
            </div>
            <ReadableValue value={value} />
          </li>
        ))}
      </ol>
      <Pager page={page} what="entries" href={(start) => `${shownHref(base, role)}&from=${start}`} />
    </>
  );
}
