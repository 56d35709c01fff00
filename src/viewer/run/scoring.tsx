import type { JSX } from "hono/jsx/jsx-runtime";
import { asShown } from "../../formats/never-acted.ts";
import type { Verdict } from "../../formats/verdict.ts";
import { Badge } from "../parts/badge.tsx";
import { Table } from "../parts/table.tsx";
import { SCORE_NAMES, scoreText } from "../wording.ts";

export function Met({ share }: { share: number | null }): JSX.Element {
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
        {verdict.modelAvs !== undefined && (
          <li>The model judge rates validity at {scoreText(verdict.modelAvs)}. That is in no score.</li>
        )}
        {verdict.validity.map(({ role, lost = [] }) =>
          lost.map((why) => (
            <li>
              Validity of {role}, {why}
            </li>
          )),
        )}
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
