import type { JSX } from "hono/jsx/jsx-runtime";
import type { Agreement } from "../../reports/review/agreement.ts";
import { Pager, pageAround } from "../parts/pager.tsx";
import { Section } from "../parts/section.tsx";
import { Table } from "../parts/table.tsx";
import type { Entry } from "../run-index.ts";
import { counted } from "../wording.ts";
import { AgreementTable } from "./agreement-table.tsx";

function marksText({ marks, marksProblem, verdict }: Entry): string {
  if (!marks) return marksProblem ?? "";
  if (marks.evidence !== verdict?.evidence.last) return "Made on other evidence, and not counted";
  const blind = marks.blind?.finished && `blind review, ${marks.blind.found.length} found`;
  return [marks.open.length > 0 && counted(marks.open.length, "mark"), blind].filter(Boolean).join("; ");
}

interface Props {
  agreement: Agreement;
  reviewed: Entry[];
  undealt: number;
  from: number;
}

export function ReviewPage({ agreement, reviewed, undealt, from }: Props): JSX.Element {
  // A blind review that is under way has no line, which would lead to its verdict.
  const page = pageAround(reviewed.filter(marksText), from, 50);
  return (
    <>
      <h1>Check the judge</h1>
      <p class="lede">
        Mark findings right or wrong on any run's page, or review blind: runs are dealt in a shuffled order,
        clean ones included, with the verdict hidden until you finish.
      </p>
      <form class="row" action="/review/deal">
        {undealt > 0 && (
          <button type="submit" class="primary">
            Deal a run
          </button>
        )}
        <span class="note">{counted(undealt, "run")} left to deal</span>
      </form>
      <Section
        title="The judge against your marks"
        note="Precision is the share of the judge's findings that you hold to be real. Recall is the share of real ones that it made."
      >
        <AgreementTable agreement={agreement} />
      </Section>
      {page.total > 0 && (
        <Section title="Reviewed runs">
          <Table heads={["Run", "Marks"]} class="stacked">
            {page.items.map((entry) => (
              <tr>
                <td>
                  <a href={`/runs/${entry.key}`}>{entry.verdict?.task ?? entry.name}</a>{" "}
                  <span class="note">{entry.verdict?.model}</span>
                </td>
                <td>{marksText(entry)}</td>
              </tr>
            ))}
          </Table>
          <Pager page={page} what="runs" href={(start) => `/review?from=${start}`} />
        </Section>
      )}
    </>
  );
}
