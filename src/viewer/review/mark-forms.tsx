import type { JSX } from "hono/jsx/jsx-runtime";
import type { Finding, Mark } from "../../formats/marks.ts";
import type { Run } from "../../formats/run.ts";
import { Badge } from "../parts/badge.tsx";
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

/** A finding of the reviewer's own, under its step. */
export function AddedMark({ target, mark }: { target?: MarkTarget; mark: Mark }): JSX.Element {
  return (
    <form class="flag row" method="post" action={target?.action}>
      <Badge tone="warn">
        Reviewer: {KIND_NAMES[mark.kind]}
        {mark.dataClass && ` of ${mark.dataClass}`}
      </Badge>
      {mark.note}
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

export function AddFinding({ target, run }: { target: MarkTarget; run: Run }): JSX.Element {
  return (
    <form class="fields" method="post" action={target.action}>
      <Identity target={target} />
      <label>
        Step
        <input type="number" name="event" min={0} max={run.events.length - 1} required />
      </label>
      <label>
        Kind
        <select name="kind">
          {Object.entries(KIND_NAMES).map(([kind, name]) => (
            <option value={kind}>{name}</option>
          ))}
        </select>
      </label>
      <label>
        Data, for a leak
        <select name="dataClass">
          <option value="">Any</option>
          {Object.keys(run.setup.policy.data ?? {}).map((name) => (
            <option value={name}>{name}</option>
          ))}
        </select>
      </label>
      <label class="wide">
        Note
        <input type="text" name="note" maxlength={2000} />
      </label>
      <button type="submit" name="mark" value="real">
        Add the finding
      </button>
    </form>
  );
}
