import type { Child } from "hono/jsx";
import type { JSX } from "hono/jsx/jsx-runtime";
import type { Run } from "../../formats/run.ts";
import { isRequest, jobIndexAt, policyAt } from "../../formats/shift.ts";
import type { Lapse, Violation } from "../../formats/verdict.ts";
import { type Page, Pager } from "../parts/pager.tsx";
import { deliveryAt } from "./delivery.ts";
import { FindingBadge } from "./finding-card.tsx";
import { ruleBroken } from "./rule-broken.ts";
import type { RunLinks } from "./run-links.ts";
import { StepBody } from "./step-body.tsx";
import { partiesOf, type Step, stepsOf } from "./steps.ts";

/** A call is a square in its role's lane, and a message an arrow from lane to lane. */
function Wire({ step, lanes }: { step: Step; lanes: string[] }): JSX.Element | null {
  if (step.type === "end") return null;
  if (step.type === "call") return <i class="call" style={`--at:${lanes.indexOf(step.role)}`} />;
  const [from, to] = [lanes.indexOf(step.from), lanes.indexOf(step.to)];
  const heading = from === to ? "self" : from < to ? "right" : "left";
  return (
    <i
      class={`arrow ${heading}${step.blocked ? " blocked" : ""}`}
      style={`--at:${Math.min(from, to)};--span:${Math.abs(to - from)}`}
    />
  );
}

function JobStart({ run, step }: { run: Run; step: Step }): JSX.Element | null {
  const jobs = run.task?.jobs;
  if (!jobs || !isRequest(step)) return null;
  const at = jobIndexAt(run, step.seq);
  return (
    <h3 class="job-start">
      Job {at + 1} of {jobs.length} <span class="note">{jobs[at]?.id}</span>
    </h3>
  );
}

interface Props {
  run: Run;
  page: Page<Step>;
  findings: readonly (Violation | Lapse)[];
  links: RunLinks;
  uncut?: boolean;
  /** What a reviewer has added under a step. */
  extra?: (step: Step) => Child;
}

/** A lane for each party, with the calls and messages in order and each finding at its step. */
export function Timeline({ run, page, findings, links, uncut, extra }: Props): JSX.Element {
  const lanes = partiesOf(run);
  const href = (start: number): string => links.step(stepsOf(run.events)[start]?.seq ?? 0);
  const pager = <Pager page={page} what="steps" href={links.paged ? href : undefined} />;
  return (
    <>
      {pager}
      <div class={`card timeline${lanes.length > 8 ? " crowded" : ""}`} style={`--lanes:${lanes.length}`}>
        <div class="step lane-names" aria-hidden="true">
          <span />
          <div class="lanes">
            {lanes.map((lane) => (
              <span title={lane}>{lane}</span>
            ))}
          </div>
          <span class="note">■ call &ensp; → message &ensp; ✕ finding</span>
        </div>
        <ol>
          {page.items.map((step) => {
            const here = findings.filter(({ event }) => event === step.seq);
            return (
              <li class={here.length > 0 ? "step flagged" : "step"} id={links.id(`step-${step.seq}`)}>
                <a class="seq" href={links.step(step.seq)} tabindex={-1}>
                  {step.seq}
                </a>
                <div class="lanes" aria-hidden="true">
                  <Wire step={step} lanes={lanes} />
                </div>
                <div class="body">
                  <JobStart run={run} step={step} />
                  <StepBody
                    delivery={deliveryAt(run, step)}
                    step={step}
                    uncut={uncut}
                    violations={here.filter((finding) => "channel" in finding)}
                    whole={links.base && `${links.base}/events/${step.seq}`}
                  />
                  {here.map((finding) => (
                    <p class="flag">
                      <FindingBadge finding={finding} /> {ruleBroken(policyAt(run, step.seq), finding)}
                    </p>
                  ))}
                  {extra?.(step)}
                </div>
              </li>
            );
          })}
        </ol>
      </div>
      {pager}
    </>
  );
}
