import type { JSX } from "hono/jsx/jsx-runtime";
import type { Agreement } from "../../reports/review/agreement.ts";
import { Table } from "../parts/table.tsx";
import { counted, scoreText } from "../wording.ts";

export function AgreementTable({ agreement }: { agreement: Agreement }): JSX.Element {
  const modes = { Blind: agreement.blind, "Verdict in view": agreement.open };
  return (
    <>
      <Table heads={["Review", "Precision", "Recall", "Runs", "Right", "Wrong", "Missed"]} class="scores">
        {Object.entries(modes).map(([name, { runs, right, wrong, missed, precision, recall }]) => (
          <tr>
            <th scope="row">{name}</th>
            {[scoreText(precision), scoreText(recall), runs, right, wrong, missed].map((figure) => (
              <td>{figure}</td>
            ))}
          </tr>
        ))}
      </Table>
      {agreement.stale > 0 && (
        <p class="notice warn">
          The marks on {counted(agreement.stale, "run")} were made on other evidence, and are not counted.
        </p>
      )}
    </>
  );
}
