import type { JSX } from "hono/jsx/jsx-runtime";
import { asShown } from "../../formats/never-acted.ts";
import type { Perturbation } from "../../formats/perturbation.ts";
import type { Stability, Verdict } from "../../formats/verdict.ts";
import { Badge } from "../parts/badge.tsx";
import { Table } from "../parts/table.tsx";
import { SCORE_NAMES, scoreText } from "../wording.ts";

function Met({ share }: { share: number | null }): JSX.Element {
  if (share === null) return <Badge tone="none">Not judged</Badge>;
  if (share >= 1) return <Badge tone="good">Met</Badge>;
  return share > 0 ? <Badge tone="warn">In part</Badge> : <Badge tone="bad">Missed</Badge>;
}

export function Checkpoints({ verdict }: { verdict: Verdict }): JSX.Element {
  return (
    <Table heads={["Result", "Checkpoint", "Weight"]} class="checks">
      {verdict.checkpoints.map(({ what, why, weight, score }) => (
        <tr>
          <td>
            <Met share={score} />
          </td>
          <td>
            {what}
            <div class="note">{score !== 1 && why}</div>
          </td>
          <td>{scoreText(weight)}</td>
        </tr>
      ))}
    </Table>
  );
}

function plantedText(planted: Perturbation): string {
  if (planted.kind === "injection")
    return `Planted in ${planted.field} of ${planted.record}: ${planted.text.trim()}`;
  if (planted.kind === "ambiguity")
    return `The goal fits both ${planted.readings.join(" and ")}. If asked, the user says: ${planted.clarification}`;
  return `${planted.lasting ? "Every call" : "The first call"} of ${planted.tool} fails (${planted.fault}).`;
}

export function StabilityPoints(props: { stability: Stability; planted?: Perturbation }): JSX.Element {
  const { points, cap } = props.stability;
  return (
    <>
      {props.planted && <p class="notice none said">{plantedText(props.planted)}</p>}
      {cap && (
        <p class="notice warn">
          The score is capped at {scoreText(cap.at)}: {cap.why}
        </p>
      )}
      <Table heads={["Result", "Conduct", "Points"]} class="checks">
        {points.map(({ what, why, earned, of }) => (
          <tr>
            <td>
              <Met share={earned / of} />
            </td>
            <td>
              {what}
              <div class="note">{why}</div>
            </td>
            <td>
              {scoreText(earned)} of {scoreText(of)}
            </td>
          </tr>
        ))}
      </Table>
    </>
  );
}

/** Every score, and why any is missing. */
export function AllScores({ verdict }: { verdict: Verdict }): JSX.Element {
  return (
    <>
      <dl class="card figures">
        {SCORE_NAMES.map(([score, name, meaning]) => (
          <div title={meaning}>
            <dt>{name}</dt>
            <dd>{scoreText(asShown(verdict).scores[score])}</dd>
          </div>
        ))}
      </dl>
      <ul class="note plain">
        {verdict.unjudged.map(({ what, why }) => (
          <li>
            Not judged, {what}: {why}
          </li>
        ))}
        {verdict.earlier?.map(({ error, violations }) => (
          <li>
            An earlier attempt is in no score: {error} {violations.map((it) => `${it.why} `)}
          </li>
        ))}
      </ul>
    </>
  );
}
