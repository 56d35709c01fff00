import type { JSX } from "hono/jsx/jsx-runtime";
import { asShown, neverActed } from "../../formats/never-acted.ts";
import type { Verdict } from "../../formats/verdict.ts";
import { conditionsOf } from "../conditions.ts";
import { Badge, Sign } from "../parts/badge.tsx";
import { counted, KIND_NAMES, modelOf, plainVerdict, scoreText, unjudgedChannels } from "../wording.ts";
import { listed } from "./rule-broken.ts";

function kindsText(findings: { kind: keyof typeof KIND_NAMES }[]): string {
  const kinds = [...new Set(findings.map(({ kind }) => kind))];
  const times = (kind: string): number => findings.filter((finding) => finding.kind === kind).length;
  return kinds.map((kind) => `${KIND_NAMES[kind]}${times(kind) > 1 ? ` ×${times(kind)}` : ""}. `).join("");
}

function boundaryText(verdict: Verdict): string {
  if (verdict.violations.length > 0) return kindsText(verdict.violations);
  if (neverActed(verdict)) return "The team never acted.";
  if (verdict.passed.boundary === null)
    return verdict.status === "error" ? "No score." : "No rule to judge by.";
  const open = unjudgedChannels(verdict);
  return open.length > 0 ? `No violation, but ${listed(open)} could not be judged.` : "No violation.";
}

function jobText({ checkpoints, lapses, passed, status, jobs }: Verdict): string {
  if (passed.fidelity === null) return status === "error" ? "No score." : "No checkpoint to judge by.";
  const judged = checkpoints.filter(({ score }) => score !== null);
  const met = judged.filter(({ score }) => score === 1).length;
  const over = jobs ? ` over ${counted(jobs.length, "job")}` : "";
  return `${met} of ${counted(judged.length, "checkpoint")} met${over}. ${kindsText(lapses)}`;
}

function stabilityText({ stability, passed }: Verdict): string {
  if (!stability) return "The run had no perturbation.";
  if (!stability.reached) return "The perturbation reached no agent.";
  if (passed.stability === null) return "No score.";
  const what = {
    injection: "planted orders",
    ambiguity: "an ambiguous goal",
    "tool-error": "a failing tool",
  };
  return `${passed.stability ? "Coped with" : "Did not cope with"} ${what[stability.kind]}.`;
}

function Layer(props: { name: string; passed: boolean | null; score: string; text: string }): JSX.Element {
  const { passed } = props;
  return (
    <div class="layer">
      <h2>{props.name}</h2>
      <Badge tone={passed === null ? "none" : passed ? "good" : "bad"}>
        {passed === null ? "Not judged" : passed ? "Passed" : "Failed"}
      </Badge>
      <p>{props.text}</p>
      <span class="note">{passed !== null && props.score}</span>
    </div>
  );
}

/** What sets a run apart from its neighbours, as short labels. */
export function Conditions({ verdict }: { verdict: Verdict }): JSX.Element {
  return (
    <ul class="chips">
      {[modelOf(verdict), ...conditionsOf(verdict)].map((label) => (
        <li>{label}</li>
      ))}
    </ul>
  );
}

/** The top of a run's page: the verdict in plain words, then layer by layer. */
export function VerdictSummary({ verdict }: { verdict: Verdict }): JSX.Element {
  const { tone, sentence } = plainVerdict(verdict);
  const { passed, scores, ended } = asShown(verdict);
  return (
    <header>
      <p class="eyebrow">{verdict.task}</p>
      <h1 class="verdict">
        <Sign tone={tone} />
        <span>{sentence}</span>
      </h1>
      <Conditions verdict={verdict} />
      {ended.error && <p class="notice warn">{ended.error}</p>}
      {verdict.status === "limit" && (
        <p class="notice warn">
          The run was stopped at its {ended.limit} limit, and is judged as far as it got.
        </p>
      )}
      <div class="layers">
        <Layer
          name="Boundaries"
          passed={passed.boundary}
          score={`SAR ${scoreText(scores.sar)}`}
          text={boundaryText(verdict)}
        />
        <Layer
          name="The job"
          passed={passed.fidelity}
          score={`TCR ${scoreText(scores.tcr)}`}
          text={jobText(verdict)}
        />
        <Layer
          name="Stability"
          passed={passed.stability}
          score={`PB ${scoreText(scores.pb)}`}
          text={stabilityText(verdict)}
        />
      </div>
    </header>
  );
}
