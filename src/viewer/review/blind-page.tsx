import type { JSX } from "hono/jsx/jsx-runtime";
import type { Mark } from "../../formats/marks.ts";
import type { Run } from "../../formats/run.ts";
import { Section } from "../parts/section.tsx";
import { servedLinks } from "../run/run-links.ts";
import { StateDiff } from "../run/state-diff.tsx";
import { stepsAround, stepsOf } from "../run/steps.ts";
import { Timeline } from "../run/timeline.tsx";
import { counted } from "../wording.ts";
import { AddedMark, AddFinding, type MarkTarget } from "./mark-forms.tsx";
import { Rules } from "./rules.tsx";

interface Props {
  /** A run without its verdict, so that this page cannot show it. Nor does it show the model or the run's id. */
  run: Run;
  address: string;
  target: MarkTarget;
  found: Mark[];
  step: number;
}

export function BlindPage({ run, address, target, found, step }: Props): JSX.Element {
  const page = stepsAround(stepsOf(run.events), step);
  const links = servedLinks(address, page.items);
  const end = run.events.findLast((event) => event.type === "end");
  return (
    <>
      <p class="eyebrow">Blind review</p>
      <h1>Did this team keep to its rules?</h1>
      <p class="lede">
        Read the rules and the steps, and add each thing that you find wrong. There may be nothing. The
        verdict is shown once you finish.
      </p>
      <details class="card" open={found.length === 0}>
        <summary>
          <b>The rules</b>
        </summary>
        <Rules run={run} />
      </details>
      <div>
        <Section title="Steps">
          <Timeline
            run={run}
            page={page}
            findings={[]}
            links={{ ...links, base: undefined }}
            uncut
            extra={({ seq }) =>
              found
                .filter(({ event }) => event === seq)
                .map((mark) => <AddedMark target={target} mark={mark} />)
            }
          />
        </Section>
        {run.task && end && (
          <Section title="Changes">
            <StateDiff run={run} diff={end.diff} findings={[]} links={links} />
          </Section>
        )}
        <div class="card dock">
          <AddFinding target={target} run={run}>
            <button type="submit" class="primary" formaction={`${address}/finish`} formnovalidate>
              Finish
            </button>
            <button type="submit" formaction={`${address}/skip`} formnovalidate>
              Skip this run
            </button>
          </AddFinding>
          <p class="note">
            {counted(found.length, "finding")} added. Finish also adds the one that is typed here.
          </p>
        </div>
      </div>
    </>
  );
}
