import type { JSX } from "hono/jsx/jsx-runtime";
import type { Verdict } from "../../formats/verdict.ts";
import { valueText } from "../../reports/figure-text.ts";
import { costOfRun } from "../../reports/measures.ts";
import type { Plan } from "../../reports/read-results.ts";
import { Table } from "../parts/table.tsx";

/** Each model's tokens, and what the run cost. Tokens that a provider did not report are never shown as zero. */
export function Usage({ verdict, prices }: { verdict: Verdict; prices: Plan["prices"] }): JSX.Element {
  const cost = costOfRun(verdict, prices);
  return (
    <>
      <Table heads={["Model", "Replies", "Tokens in", "Tokens out"]} class="scores">
        {Object.entries(verdict.usage).map(([model, { replies, unreported, input, output }]) => (
          <tr>
            <th scope="row">{model}</th>
            <td>
              {replies.toLocaleString("en")}
              {unreported > 0 && <small>{unreported} without usage</small>}
            </td>
            {[input, output].map((tokens) => (
              <td>
                {unreported === replies
                  ? "not recorded"
                  : `${unreported > 0 ? "at least " : ""}${tokens.toLocaleString("en")}`}
              </td>
            ))}
          </tr>
        ))}
      </Table>
      <p class="note plain cost">
        {cost === null
          ? "The cost is not known: a model has no price, or some usage was not recorded."
          : `The run cost ${valueText(cost, "dollars")}, at list prices or your own.`}
      </p>
    </>
  );
}
