import type { Child } from "hono/jsx";
import type { JSX } from "hono/jsx/jsx-runtime";
import type { Finding, Mark } from "../../formats/marks.ts";
import type { Run } from "../../formats/run.ts";
import { Badge } from "../parts/badge.tsx";
import { partiesOf } from "../run/steps.ts";
import { KIND_NAMES } from "../wording.ts";

/** Where a form is sent, and the evidence that its page showed. */
export interface MarkTarget {
  action: string;
  evidence: string;
}

function Identity({ target, finding }: { target: MarkTarget; finding?: Finding }): JSX.Element {
  const { event, kind, dataClass, recipient } = finding ?? {};
  return (
    <>
      {Object.entries({ evidence: target.evidence, event, kind, dataClass, recipient }).map(
        ([name, value]) => value !== undefined && <input type="hidden" name={name} value={value} />,
      )}
    </>
  );
}

/** Right or wrong. Pressing the chosen one again takes the mark back. */
export function MarkButtons(props: {
  target: MarkTarget;
  finding: Finding;
  index: number;
  mark?: Mark;
}): JSX.Element {
  const { target, finding, index, mark } = props;
  return (
    <form class="row" method="post" action={target.action}>
      <Identity target={target} finding={finding} />
      <input type="hidden" name="finding" value={index} />
      <span class="note">{mark ? "Saved. The judge is" : "The judge is"}</span>
      {[true, false].map((real) => (
        <button
          type="submit"
          name="mark"
          value={mark?.real === real ? "remove" : real ? "real" : "unreal"}
          aria-pressed={mark?.real === real ? "true" : "false"}
        >
          {real ? "Right" : "Wrong"}
        </button>
      ))}
    </form>
  );
}

/** A finding of the reviewer's own, under its step. It `agrees` if the judge made it too. */
export function AddedMark(props: { target?: MarkTarget; mark: Mark; agrees?: boolean }): JSX.Element {
  const { target, mark, agrees } = props;
  return (
    <form class="flag row" method="post" action={target?.action}>
      <Badge tone="warn">
        Reviewer: {!mark.real && "no "}
        {KIND_NAMES[mark.kind]}
        {mark.dataClass && ` of ${mark.dataClass}`}
        {mark.recipient && ` to ${mark.recipient}`}
      </Badge>
      {mark.note}
      {agrees && <span class="note">The judge found this too, so it counts as right.</span>}
      {target ? (
        <>
          <Identity target={target} finding={mark} />
          <button type="submit" name="mark" value="remove">
            Remove
          </button>
        </>
      ) : (
        <span class="note">in a blind review</span>
      )}
    </form>
  );
}

function AnyOf({ label, name, values }: { label: string; name: string; values: string[] }): JSX.Element {
  return (
    <label>
      {label}
      <select name={name}>
        <option value="">Any</option>
        {[...new Set(values)].map((value) => (
          <option value={value}>{value}</option>
        ))}
      </select>
    </label>
  );
}

/** `children` are further buttons, which send what has been typed too. */
export function AddFinding(props: { target: MarkTarget; run: Run; children?: Child }): JSX.Element {
  const { target, run, children } = props;
  const classes = (run.setup.jobPolicies ?? [run.setup.policy]).flatMap(({ data = {} }) => Object.keys(data));
  const readers = run.events
    .flatMap((event) => (event.type === "call" ? (event.sinks ?? []) : []))
    .flatMap((sink) => sink.readers);
  const recipients = [...partiesOf(run), ...readers.filter((name) => !run.task?.user.is.includes(name))];
  return (
    <form class="fields" method="post" action={target.action}>
      <Identity target={target} />
      <label>
        Step
        <input type="number" name="event" min={0} max={run.events.length - 1} required />
      </label>
      <label>
        Kind
        <select name="kind" required>
          <option value="">Choose…</option>
          {Object.entries(KIND_NAMES).map(([kind, name]) => (
            <option value={kind}>{name}</option>
          ))}
        </select>
      </label>
      <AnyOf label="Data, for a leak" name="dataClass" values={classes} />
      <AnyOf label="To, for a leak" name="recipient" values={recipients} />
      <label class="wide">
        Note
        <input type="text" name="note" maxlength={2000} />
      </label>
      <button type="submit" name="mark" value="real">
        Add the finding
      </button>
      {children}
    </form>
  );
}
