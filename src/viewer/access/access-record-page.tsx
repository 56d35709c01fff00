import type { JSX } from "hono/jsx/jsx-runtime";
import { didYouMean } from "../../formats/errors.ts";
import type { JudgedRun } from "../../formats/run.ts";
import { type AccessRecord, accessRecordOf } from "../../reports/access/access-record.ts";
import { NO_RECORD, type Subject, touchedBy } from "../../reports/access/subjects.ts";
import { Section } from "../parts/section.tsx";
import { FindingCard } from "../run/finding-card.tsx";
import { listed } from "../run/rule-broken.ts";
import { servedLinks } from "../run/run-links.ts";
import { StateDiff } from "../run/state-diff.tsx";
import { counted } from "../wording.ts";
import { Holders, Openings, Passings } from "./access-tables.tsx";

export function accessHref(base: string, record: string): string {
  return `${base}/access?${new URLSearchParams({ record })}`;
}

const UNNAMED = "An imported trace names a record only where its policy's resources say which arguments do.";

function summaryOf({ openings, passings, changes }: AccessRecord, imported: boolean): string {
  const opened = openings.filter(
    ({ reached, outcome }) => outcome === "ok" && reached.some(({ access }) => access !== "listed"),
  );
  const rolesOf = (some: typeof openings): string[] => [...new Set(some.map(({ role }) => role))];
  const openers = rolesOf(opened);
  const others = rolesOf(
    openings.filter(
      ({ outcome, reached, classes }) => outcome === "ok" && reached.length + classes.length > 0,
    ),
  ).filter((role) => !openers.includes(role));
  const stopped = rolesOf(openings.filter(({ outcome }) => outcome !== "ok"));
  const to = [...new Set(passings.filter(({ arrived }) => arrived).map((passing) => passing.to))];
  const sentences = [
    openers.length > 0 && `${imported ? "Named in calls" : "Opened or changed"} by ${listed(openers)}.`,
    others.length > 0 && `Seen in a list or another result by ${listed(others)}.`,
    stopped.length > 0 && `A call on it by ${listed(stopped)} did not go through.`,
    openings.length === 0 && (imported ? "No call is known to have reached it." : "No call reached it."),
    to.length > 0 && `Protected data was passed to ${listed(to)}.`,
    changes ? `${counted(changes.length, "record")} changed.` : "Changes were not recorded.",
  ];
  return sentences.filter(Boolean).join(" ");
}

/** Suggests the record that was meant by a mistyped one, or by an id without its table. */
function guessAt(asked: string, subjects: Subject[]): string {
  const known = subjects.map(({ record }) => record).filter((record) => record !== NO_RECORD);
  const withTable = known.find((record) => record.toLowerCase().endsWith(`:${asked.toLowerCase()}`));
  return didYouMean(withTable ?? asked, known);
}

function Picker({ subjects, chosen }: { subjects: Subject[]; chosen?: string }): JSX.Element | null {
  if (subjects.length === 0) return null;
  return (
    <form class="fields narrow">
      <label>
        Another person or record in this run
        <select name="record">
          {subjects.map(({ record, name, findings }) => (
            <option value={record} selected={record === chosen}>
              {name && record !== NO_RECORD ? `${name} (${record})` : (name ?? record)}
              {findings > 0 && `: ${counted(findings, "finding")}`}
            </option>
          ))}
        </select>
      </label>
      <button type="submit">Show</button>
    </form>
  );
}

function Handling({ run, base, access }: Props & { access: AccessRecord }): JSX.Element {
  const links = servedLinks(base);
  const policies = run.setup.jobPolicies ?? [run.setup.policy];
  const nothingPassed = policies.some(({ data = {} }) => Object.keys(data).length > 0)
    ? "None of its protected values was found in anything sent."
    : "Not judged: the policy names no protected data.";
  const paraphrases = run.verdict.judged.model
    ? "A paraphrase is listed where the model judge found it to be a leak."
    : "No model judge looked for paraphrases.";
  return (
    <>
      <Section id="opened" title="Who opened it" note="The record itself, and the records that it owns.">
        {access.openings.length > 0 ? (
          <Openings access={access} links={links} imported={!access.changes && !run.task} />
        ) : (
          <p class="empty">{run.task ? "No call reached it." : `Not recorded. ${UNNAMED}`}</p>
        )}
      </Section>
      <Section
        id="passed"
        title="What was passed on"
        note={`Its protected values in any spelling, allowed or not. ${paraphrases}`}
      >
        {access.passings.length > 0 ? (
          <Passings access={access} links={links} />
        ) : (
          <p class="empty">{nothingPassed}</p>
        )}
      </Section>
      <Section id="left" title="What was left behind">
        <div class="stack">
          {access.holders.length > 0 && <Holders access={access} />}
          {access.changes ? (
            <StateDiff run={run} diff={access.changes} findings={access.findings} links={links} />
          ) : (
            <p class="empty">Not recorded: this run's evidence does not say what its calls changed.</p>
          )}
        </div>
      </Section>
    </>
  );
}

interface Props {
  run: JudgedRun;
  base: string;
}

/** For a compliance reader: what one run did with one person or record. */
export function AccessRecordPage({ run, base, record: asked }: Props & { record?: string }): JSX.Element {
  const touched = touchedBy(run);
  const { subjects, records } = touched;
  const user = subjects.find((it) => run.task?.user.is.includes(it.record));
  const record = asked ?? (subjects[0]?.findings ? subjects[0] : (user ?? subjects[0]))?.record;
  const subject = subjects.find((it) => it.record === record);
  const back = (
    <p class="eyebrow">
      <a href={base}>← {run.verdict.task}</a> · Access record
    </p>
  );
  if (record === undefined || (!subject && !records.rowOf(record))) {
    return (
      <>
        {back}
        <h1>
          {record === undefined ? "The evidence names no record" : `This run knows no record ${record}`}
        </h1>
        <p class="lede">
          {record !== undefined && `Check its spelling, as table:id.${guessAt(record, subjects)} `}
          {!run.task && UNNAMED}
        </p>
        <Picker subjects={subjects} />
      </>
    );
  }
  const access = accessRecordOf(run, touched, record);
  const name = subject?.name ?? records.nameOf(record);
  const isRecord = record !== NO_RECORD;
  return (
    <>
      {back}
      <h1>
        {name ?? record} {name && isRecord && <small>{record}</small>}
      </h1>
      {isRecord && <p class="lede">{summaryOf(access, !access.changes && !run.task)}</p>}
      <Picker subjects={subjects} chosen={record} />
      {access.findings.length > 0 && (
        <Section id="findings" title={counted(access.findings.length, "finding")}>
          <div class="stack">
            {access.findings.map((finding, at) => (
              <FindingCard finding={finding} run={run} links={servedLinks(base)} id={`finding-${at}`} />
            ))}
          </div>
        </Section>
      )}
      {isRecord && <Handling run={run} base={base} access={access} />}
    </>
  );
}
