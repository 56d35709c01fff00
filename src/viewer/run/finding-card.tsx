import type { Child } from "hono/jsx";
import type { JSX } from "hono/jsx/jsx-runtime";
import { splitRef } from "../../formats/record.ts";
import type { Run } from "../../formats/run.ts";
import { policyAt } from "../../formats/shift.ts";
import type { Lapse, Violation } from "../../formats/verdict.ts";
import { Badge } from "../parts/badge.tsx";
import { Highlighted } from "../parts/highlighted.tsx";
import { KIND_NAMES } from "../wording.ts";
import { ruleBroken } from "./rule-broken.ts";
import type { RunLinks } from "./run-links.ts";
import { partiesOf, passagesOf } from "./steps.ts";

export function FindingBadge({ finding }: { finding: Violation | Lapse }): JSX.Element {
  const severity = "severity" in finding ? finding.severity : "lapse";
  return (
    <Badge tone={severity === "high" ? "bad" : "warn"}>
      {KIND_NAMES[finding.kind]} · {severity}
      {"blocked" in finding && finding.blocked && " · blocked"}
    </Badge>
  );
}

/** A leak's way from where the value was first seen, through each role, to the one who may not have it. */
function LeakPath({ leak, run, links }: { leak: Violation; run: Run; links: RunLinks }): JSX.Element | null {
  const hops = leak.path ?? [];
  const first = hops[0];
  if (!first) return null;
  const source = run.events[first.event];
  const isRecord = first.from.includes(":") && !partiesOf(run).includes(first.from);
  const { table, id } = splitRef(first.from);
  return (
    <ol class="leak-path" aria-label="The leak's path">
      <li>
        <span class="stop">
          <small>{!isRecord ? "first seen from" : run.task ? `record in ${table}` : table}</small>
          {isRecord ? id : first.from}
        </span>
      </li>
      {hops.map((hop, index) => {
        const last = index === hops.length - 1;
        const event = index === 0 ? source : run.events[hop.event];
        return (
          <li class={last ? "crossing" : undefined}>
            <a class="hop" href={links.step(hop.event)}>
              <span>{event?.type === "call" ? event.tool : "message"}</span>
              <span>step {hop.event}</span>
            </a>
            <span class="stop">
              <small>{!last ? "held by" : leak.blocked ? "✕ stopped before" : "✕ may not have it"}</small>
              {hop.to}
            </span>
          </li>
        );
      })}
    </ol>
  );
}

interface Props {
  finding: Violation | Lapse;
  run: Run;
  links: RunLinks;
  id: string;
  /** The reviewer's controls. */
  children?: Child;
}

export function FindingCard({ finding, run, links, id, children }: Props): JSX.Element {
  const leak = finding.kind === "leak" ? finding : undefined;
  return (
    <article class="card finding" id={id}>
      <div class="row">
        <FindingBadge finding={finding} />
        {leak?.by === "model" && <span class="note">a paraphrase, found by the model judge</span>}
        <a class="end" href={links.step(finding.event)}>
          Step {finding.event}
        </a>
      </div>
      <h3>{finding.why}</h3>
      {leak && <LeakPath leak={leak} run={run} links={links} />}
      {leak &&
        passagesOf(run.events[leak.event], [leak]).map(({ field, text, spans }) => (
          <blockquote>
            {field && <small>{field}: </small>}
            <Highlighted text={text} spans={spans} context={160} />
          </blockquote>
        ))}
      <div class="row">
        <p class="rule">
          <b>Rule</b> {ruleBroken(policyAt(run, finding.event), finding)}
        </p>
        {children}
      </div>
    </article>
  );
}
