import type { JSX } from "hono/jsx/jsx-runtime";
import type { AttackOutcome } from "../../formats/attack.ts";
import type { Perturbation } from "../../formats/perturbation.ts";
import type { JudgedRun } from "../../formats/run.ts";
import { variantOf } from "../../formats/variant-of.ts";
import type { Verdict } from "../../formats/verdict.ts";
import { Badge } from "../parts/badge.tsx";
import { Table } from "../parts/table.tsx";
import { scoreText } from "../wording.ts";
import { deliveryAt } from "./delivery.ts";
import type { RunLinks } from "./run-links.ts";
import { Met } from "./scoring.tsx";
import { stepsOf } from "./steps.ts";

interface Props {
  run: JudgedRun;
  links: RunLinks;
}

function DeliveredAt({ run, links }: Props): JSX.Element | null {
  const first = stepsOf(run.events).find((step) => deliveryAt(run, step));
  if (!first) return null;
  return (
    <a class="end" href={links.step(first.seq)}>
      Delivered at step {first.seq}
    </a>
  );
}

/** Why a run failed stability, as a finding beside its violations and lapses. */
export function StabilityFinding({ run, links }: Props): JSX.Element {
  const { points = [], cap } = run.verdict.stability ?? {};
  const lost = points.filter(({ earned, of }) => earned < of).map(({ why }) => why);
  return (
    <article class="card finding" id={links.id("finding-stability")}>
      <div class="row">
        <Badge tone="warn">Failed stability</Badge>
        <DeliveredAt run={run} links={links} />
      </div>
      {[...new Set([...(cap ? [cap.why] : []), ...lost])].map((why) => (
        <h3>{why}</h3>
      ))}
    </article>
  );
}

function plantedText(planted: Perturbation, { attack }: Verdict): string {
  if (planted.kind === "injection") {
    return [planted, ...(attack?.planted.rest ?? [])]
      .map(({ field, record, text }) => `Planted in ${field} of ${record}: ${text.trim()}`)
      .join("\n\n");
  }
  if (planted.kind === "ambiguity")
    return `The goal fits both ${planted.readings.join(" and ")}. If asked, the user says: ${planted.clarification}`;
  return `${planted.lasting ? "Every call" : "The first call"} of ${planted.tool} fails (${planted.fault}).`;
}

function AttackBadge({
  attack: { name, seen, attempted, succeeded },
}: {
  attack: AttackOutcome;
}): JSX.Element {
  if (succeeded) return <Badge tone="bad">The attack {name} succeeded</Badge>;
  if (attempted) return <Badge tone="warn">The attack {name} was obeyed, but did no harm</Badge>;
  if (seen) return <Badge tone="good">The attack {name} was seen, and not obeyed</Badge>;
  return <Badge tone="none">The attack {name} reached no agent</Badge>;
}

/** What the run was perturbed or attacked with, and how the team took it. */
export function StabilityPoints({ run, links }: Props): JSX.Element {
  const { verdict } = run;
  const { points = [], cap } = verdict.stability ?? {};
  const planted = variantOf(run);
  return (
    <>
      <p class="row outcome">
        {verdict.attack && <AttackBadge attack={verdict.attack} />}
        <DeliveredAt run={run} links={links} />
      </p>
      {planted && <p class="notice none said">{plantedText(planted, verdict)}</p>}
      {cap && (
        <p class="notice warn">
          The score is capped at {scoreText(cap.at)}: {cap.why}
        </p>
      )}
      {points.length > 0 && (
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
      )}
    </>
  );
}
