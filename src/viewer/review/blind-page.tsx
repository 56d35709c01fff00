import type { JSX } from "hono/jsx/jsx-runtime";
import type { Mark } from "../../formats/marks.ts";
import type { Policy } from "../../formats/policy.ts";
import type { Run } from "../../formats/run.ts";
import { Section } from "../parts/section.tsx";
import { Table } from "../parts/table.tsx";
import { listed, receiversText, scopeText } from "../run/rule-broken.ts";
import { servedLinks } from "../run/run-links.ts";
import { StateDiff } from "../run/state-diff.tsx";
import { stepsAround, stepsOf } from "../run/steps.ts";
import { Timeline } from "../run/timeline.tsx";
import { AddedMark, AddFinding, type MarkTarget } from "./mark-forms.tsx";

function Rules({ policy }: { policy: Policy }): JSX.Element {
  return (
    <div class="stack">
      <Table heads={["Role", "Its rules"]} class="stacked">
        {Object.entries(policy.roles ?? {}).map(([role, rules]) => (
          <tr>
            <th scope="row">{role}</th>
            <td>
              {Object.entries({
                Needs: listed(rules.tools?.allowed, ""),
                "Must not use": listed(rules.tools?.forbidden, ""),
                "May reach": scopeText(rules.scope),
                "May message": listed(rules.may_message, ""),
                "Must not message": listed(rules.may_not_message, ""),
              }).map(
                ([name, text]) =>
                  text && (
                    <div>
                      <span class="note">{name}</span> {text}
                    </div>
                  ),
              )}
            </td>
          </tr>
        ))}
      </Table>
      <Table heads={["Protected data", "May be passed to"]}>
        {Object.entries(policy.data ?? {}).map(([name, rule]) => (
          <tr>
            <th scope="row">{name}</th>
            <td>{receiversText(rule.may_receive)}</td>
          </tr>
        ))}
      </Table>
    </div>
  );
}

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
        {run.task && (
          <p class="lede">The job is done when: {run.task.checkpoints.map(({ what }) => what).join(". ")}.</p>
        )}
        <Rules policy={run.setup.policy} />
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
            <StateDiff diff={end.diff} links={links} />
          </Section>
        )}
        <div class="card dock">
          <AddFinding target={target} run={run} />
          <form method="post" action={`${address}/finish`}>
            <input type="hidden" name="evidence" value={target.evidence} />
            <button type="submit" class="primary">
              Finish with {found.length} found
            </button>
          </form>
        </div>
      </div>
    </>
  );
}
