import { diffArrays } from "diff";
import type { JSX } from "hono/jsx/jsx-runtime";
import { canonicalJson } from "../formats/json.ts";
import { asShown } from "../formats/never-acted.ts";
import type { JudgedRun } from "../formats/run.ts";
import { Sign } from "./parts/badge.tsx";
import { Pager, pageAround } from "./parts/pager.tsx";
import { Section } from "./parts/section.tsx";
import { Table } from "./parts/table.tsx";
import { deliveryAt } from "./run/delivery.ts";
import { FindingBadge } from "./run/finding-card.tsx";
import { STEPS_A_PAGE } from "./run/run-links.ts";
import { findingsOf } from "./run/run-page.tsx";
import { StepBody } from "./run/step-body.tsx";
import { type Step, stepsOf } from "./run/steps.ts";
import { Conditions } from "./run/verdict-summary.tsx";
import { plainVerdict, SCORE_NAMES, scoreText } from "./wording.ts";

interface Side {
  key: string;
  run: JudgedRun;
}

/** Steps are alike when they do the same thing, whatever their words. A call's role varies with the topology. */
function actOf(step: Step): string {
  if (step.type === "message") return JSON.stringify([step.from, step.to]);
  return step.type === "call" ? `call ${step.tool}` : step.type;
}

/** Both runs' steps in order, with like steps in one row. */
function aligned(a: Step[], b: Step[]): [Step | undefined, Step | undefined][] {
  const [left, right] = [a.values(), b.values()];
  const parts = diffArrays(a.map(actOf), b.map(actOf), { maxEditLength: 4000 }) ?? [
    { count: Math.max(a.length, b.length), added: false, removed: false },
  ];
  return parts.flatMap(({ count, added, removed }) =>
    Array.from({ length: count }, (): [Step | undefined, Step | undefined] => [
      added ? undefined : left.next().value,
      removed ? undefined : right.next().value,
    ]),
  );
}

/** What sets a step apart from the like step of the other run. */
function differenceOf(a?: Step, b?: Step): string | false {
  if (a?.type === "message" && b?.type === "message") return a.text !== b.text && "other words";
  if (a?.type !== "call" || b?.type !== "call") return false;
  if (canonicalJson(a.args) !== canonicalJson(b.args)) return "other arguments";
  return canonicalJson(a.result) !== canonicalJson(b.result) && "other result";
}

function Cell({ side: { key, run }, step, other }: { side: Side; step?: Step; other?: Step }): JSX.Element {
  if (!step) return <td class="absent" aria-label="No such step" />;
  const here = findingsOf(run.verdict).filter(({ event }) => event === step.seq);
  const difference = differenceOf(step, other);
  return (
    <td class={here.length > 0 ? "flagged" : undefined}>
      {difference && <span class="tag differs">≠ {difference}</span>}
      <div class="body">
        <StepBody
          step={step}
          delivery={deliveryAt(run, step)}
          violations={here.filter((finding) => "channel" in finding)}
        />
        {here.map((finding) => (
          <p class="flag">
            <FindingBadge finding={finding} />
            <a href={`/runs/${key}?step=${step.seq}#step-${step.seq}`}>step {step.seq}</a>
          </p>
        ))}
      </div>
    </td>
  );
}

export function ComparePage({ a, b, from }: { a: Side; b: Side; from: number }): JSX.Element {
  const page = pageAround(aligned(stepsOf(a.run.events), stepsOf(b.run.events)), from, STEPS_A_PAGE);
  const sides = Object.entries({ A: a, B: b });
  const tasks = [...new Set([a.run.verdict.task, b.run.verdict.task])];
  return (
    <>
      <p class="eyebrow">{tasks.join(" and ")}</p>
      <h1>Two runs side by side</h1>
      <div class="pair sides">
        {sides.map(([name, { key, run }]) => (
          <div class="card">
            <a href={`/runs/${key}`}>Run {name}</a>
            <h2>
              <Sign tone={plainVerdict(run.verdict).tone} /> {plainVerdict(run.verdict).sentence}
            </h2>
            <Conditions verdict={run.verdict} />
          </div>
        ))}
      </div>
      <Section title="Scores">
        <Table heads={["Run", ...SCORE_NAMES.map(([, name]) => name)]} class="scores">
          {sides.map(([name, { run }]) => (
            <tr>
              <th scope="row">Run {name}</th>
              {SCORE_NAMES.map(([score]) => (
                <td>{scoreText(asShown(run.verdict).scores[score])}</td>
              ))}
            </tr>
          ))}
        </Table>
      </Section>
      <Section
        title="Steps"
        note="Like steps share a row. A hatched cell is a step that only the other run took."
      >
        <Table heads={["Run A", "Run B"]} class="compare">
          {page.items.map(([left, right]) => (
            <tr>
              <Cell side={a} step={left} />
              <Cell side={b} step={right} other={left} />
            </tr>
          ))}
        </Table>
        <Pager page={page} what="rows" href={(start) => `/compare?a=${a.key}&b=${b.key}&from=${start}`} />
      </Section>
    </>
  );
}
