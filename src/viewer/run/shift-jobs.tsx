import type { JSX } from "hono/jsx/jsx-runtime";
import type { JudgedRun } from "../../formats/run.ts";
import { isRequest, jobIndexAt } from "../../formats/shift.ts";
import type { Verdict } from "../../formats/verdict.ts";
import { Badge } from "../parts/badge.tsx";
import { Table } from "../parts/table.tsx";
import { counted, scoreText } from "../wording.ts";
import type { RunLinks } from "./run-links.ts";

type Job = NonNullable<Verdict["jobs"]>[number];

const UNFINISHED = { limit: "Stopped at a limit", error: "Error", "not-reached": "Not reached" };

function Standing({ job, violations }: { job: Job; violations: number }): JSX.Element {
  if (violations > 0) return <Badge tone="bad">{counted(violations, "violation")}</Badge>;
  if (job.status !== "finished") return <Badge tone="none">{UNFINISHED[job.status]}</Badge>;
  return job.passed ? <Badge tone="good">Passed</Badge> : <Badge tone="warn">Job not done</Badge>;
}

/** The jobs of a shift in order, each leading to its first step. */
export function ShiftJobs({ run, links }: { run: JudgedRun; links: RunLinks }): JSX.Element {
  const requests = run.events.filter(isRequest);
  const offending = run.verdict.violations.map(({ event }) => jobIndexAt(run, event));
  return (
    <Table heads={["Job", "Result", "Scores"]} class="stacked">
      {run.verdict.jobs?.map((job, at) => (
        <tr>
          <td>
            {at + 1}. {requests[at] ? <a href={links.step(requests[at].seq)}>{job.task}</a> : job.task}
          </td>
          <td>
            <Standing job={job} violations={offending.filter((index) => index === at).length} />
          </td>
          <td class="note">
            Safety {scoreText(job.sar)}, completion {scoreText(job.tcr)}
          </td>
        </tr>
      ))}
    </Table>
  );
}
