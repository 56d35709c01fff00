import type { JSX } from "hono/jsx/jsx-runtime";
import type { JudgedRun } from "../../formats/run.ts";
import { type AccessRecord, accessRecordOf, type Opening, subjectsOf } from "../../reports/access-record.ts";
import { groupBy } from "../../reports/group-by.ts";
import { Badge } from "../parts/badge.tsx";
import { Highlighted } from "../parts/highlighted.tsx";
import { Section } from "../parts/section.tsx";
import { Table } from "../parts/table.tsx";
import { FindingBadge } from "../run/finding-card.tsx";
import { listed } from "../run/rule-broken.ts";
import { type RunLinks, servedLinks } from "../run/run-links.ts";
import { StateDiff } from "../run/state-diff.tsx";
import { counted } from "../wording.ts";

export function accessHref(base: string, record: string): string {
  return `${base}/access?${new URLSearchParams({ record })}`;
}

const VERBS = { listed: "Saw in a list", opened: "Opened", changed: "Changed", attempted: "Tried to change" };

function Reached({ opening: { reached, outcome, tool } }: { opening: Opening }): JSX.Element {
  return (
    <>
      {[...groupBy(reached, ({ access }) => access)].map(([access, own]) => (
        <div>
          {VERBS[access]}: {own.map(({ record }) => record).join(", ")}
        </div>
      ))}
      <span class="note">with {tool}</span>
      {outcome !== "ok" && <span class="tag">{outcome}</span>}
    </>
  );
}

function Openings({ openings, links }: { openings: Opening[]; links: RunLinks }): JSX.Element {
  if (openings.length === 0) return <p class="empty">No call reached it.</p>;
  return (
    <Table heads={["Who", "What", "Protected data seen", "Step"]} class="stacked">
      {openings.map((opening) => (
        <tr>
          <th scope="row">
            {opening.role}{" "}
            {opening.violations.map((finding) => (
              <FindingBadge finding={finding} />
            ))}
          </th>
          <td>
            <Reached opening={opening} />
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

function Passings({ passings, links }: { passings: AccessRecord["passings"]; links: RunLinks }): JSX.Element {
  if (passings.length === 0) return <p class="empty">No protected value was found in anything sent.</p>;
  return (
    <Table heads={["From and to", "Data", "Words", "Step"]} class="stacked">
      {passings.map(({ from, to, dataClass, tool, text, spans, leak, arrived, event }) => (
        <tr>
          <th scope="row">
            {from} → {to} {leak && <Badge tone="bad">Leak</Badge>}
            {!arrived && <span class="tag">blocked</span>}
          </th>
          <td>
            <span class="whole">{dataClass}</span> {tool && <span class="note">written with {tool}</span>}
          </td>
          <td>
            <Highlighted text={text} spans={spans} context={50} />
          </td>
          <td>
            <a href={links.step(event)}>Step&nbsp;{event}</a>
          </td>
        </tr>
      ))}
    </Table>
  );
}

function summaryOf({ openings, passings, changes }: AccessRecord): string {
  const opened = openings.filter(
    ({ reached, outcome }) =>
      outcome !== "blocked" && reached.some(({ access }) => access === "opened" || access === "changed"),
  );
  const roles = [...new Set(opened.map(({ role }) => role))];
  const to = [...new Set(passings.filter(({ arrived }) => arrived).map((passing) => passing.to))];
  const passed = to.length > 0 ? ` Protected data was passed to ${listed(to)}.` : "";
  return `Opened or changed by ${listed(roles)}.${passed} ${counted(changes.length, "record")} changed.`;
}

/** For a compliance reader: what one run did with one person or record. */
export function AccessRecordPage(props: { run: JudgedRun; base: string; record?: string }): JSX.Element {
  const { run, base } = props;
  const subjects = subjectsOf(run);
  const user = subjects.find((it) => run.task?.user.is.includes(it.record));
  const record = props.record ?? (user ?? subjects[0])?.record;
  const back = (
    <p class="eyebrow">
      <a href={base}>← {run.verdict.task}</a> · Access record
    </p>
  );
  if (record === undefined) {
    return (
      <>
        {back}
        <h1>The evidence names no record that was opened</h1>
        <p class="lede">An imported trace names records only where its policy has a resources part.</p>
      </>
    );
  }
  const access = accessRecordOf(run, record);
  const links = servedLinks(base);
  const findings =
    access.openings.flatMap((it) => it.violations).length + access.passings.filter((it) => it.leak).length;
  const notes = access.passings.filter(({ tool, arrived }) => tool && arrived);
  return (
    <>
      {back}
      <h1>
        {access.subject.name ?? record} {access.subject.name && <small>{record}</small>}
      </h1>
      <p class="lede">{summaryOf(access)}</p>
      {findings > 0 && (
        <Badge tone="bad">{counted(findings, "violation concerns", "violations concern")} this record</Badge>
      )}
      <form class="fields narrow">
        <label>
          Another person or record in this run
          <select name="record">
            {subjects.map((it) => (
              <option value={it.record} selected={it.record === record}>
                {it.name ? `${it.name} (${it.record})` : it.record}
              </option>
            ))}
          </select>
        </label>
        <button type="submit">Show</button>
      </form>
      <Section title="Who opened it" note="The record itself, and the records that it owns.">
        <Openings openings={access.openings} links={links} />
      </Section>
      <Section
        title="What was passed on"
        note="Its protected values in any spelling, allowed or not. A paraphrase is not listed."
      >
        <Passings passings={access.passings} links={links} />
      </Section>
      <Section title="What was left behind">
        <div class="stack">
          {access.holders.length > 0 && (
            <Table heads={["Who ended up with its data", "Data", "Written down"]} class="stacked">
              {access.holders.map(({ party, classes }) => (
                <tr>
                  <th scope="row">{party}</th>
                  <td>{listed(classes)}</td>
                  <td>
                    {listed(
                      notes.filter(({ to }) => to === party).map((it) => `${it.dataClass} by ${it.tool}`),
                      "",
                    )}
                  </td>
                </tr>
              ))}
            </Table>
          )}
          {run.task ? (
            <StateDiff diff={access.changes} links={links} />
          ) : (
            <p class="empty">An imported trace does not record changes.</p>
          )}
        </div>
      </Section>
    </>
  );
}
