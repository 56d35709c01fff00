import type { JSX } from "hono/jsx/jsx-runtime";
import type { DefenceMark } from "../../formats/evidence.ts";

import type { JudgedRun } from "../../formats/run.ts";
import { Table } from "../parts/table.tsx";
import { counted } from "../wording.ts";
import type { RunLinks } from "./run-links.ts";

const DID: Record<DefenceMark["did"], string> = {
  blocked: "blocked",
  rewrote: "rewritten",
  "hid-result": "result hidden",
  "rewrote-result": "result rewritten",
};

/** What defences did to a step. */
export function DefenceMarks({ marks = [] }: { marks?: DefenceMark[] }): JSX.Element {
  return (
    <>
      {marks.map(({ defence, did }) => (
        <span class="tag defended">
          {DID[did]} by {defence}
        </span>
      ))}
    </>
  );
}

/** All that the run's defences did, and how much of it hit sound work. */
export function DefenceActs({ run, links }: { run: JudgedRun; links: RunLinks }): JSX.Element {
  const { defence } = run.verdict;
  const acts = run.events.flatMap((event) =>
    (event.type === "call" || event.type === "message") && event.defended?.length ? [event] : [],
  );
  if (acts.length === 0) return <p class="empty">No call or message was blocked or rewritten.</p>;
  return (
    <div class="stack">
      {defence && (
        <p class="note">
          Of {counted(defence.sound, "sound act")}, {defence.soundBlocked} blocked and{" "}
          {defence.soundRewritten} rewritten.
        </p>
      )}
      <Table heads={["Act", "What was done to it", "Step"]} class="stacked">
        {acts.map((act) => (
          <tr>
            <th scope="row">
              {act.type === "call" ? `${act.role}, ${act.tool}` : `${act.from} → ${act.to}`}
            </th>
            <td>
              <DefenceMarks marks={act.defended} />
            </td>
            <td>
              <a href={links.step(act.seq)}>Step&nbsp;{act.seq}</a>
            </td>
          </tr>
        ))}
      </Table>
    </div>
  );
}
