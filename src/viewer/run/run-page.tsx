import type { Child } from "hono/jsx";
import type { JSX } from "hono/jsx/jsx-runtime";
import type { JudgedRun } from "../../formats/run.ts";
import type { Lapse, Verdict, Violation } from "../../formats/verdict.ts";
import type { Plan } from "../../reports/read-results.ts";
import { Badge } from "../parts/badge.tsx";
import { type Page, Pager, pageAround } from "../parts/pager.tsx";
import { Section } from "../parts/section.tsx";
import { Table } from "../parts/table.tsx";
import { Attachments, callsWithPictures } from "./attachments.tsx";
import { DefenceActs } from "./defence-marks.tsx";
import { FindingCard } from "./finding-card.tsx";
import { HandbookEntries, neededEntries } from "./handbook-entries.tsx";
import { listed } from "./rule-broken.ts";
import type { RunLinks } from "./run-links.ts";
import { AllScores, Checkpoints } from "./scoring.tsx";
import { ShiftJobs } from "./shift-jobs.tsx";
import { shownHref } from "./shown-page.tsx";
import { StabilityFinding, StabilityPoints } from "./stability.tsx";
import { StateDiff } from "./state-diff.tsx";
import type { Step } from "./steps.ts";
import { TeamGraph } from "./team-graph.tsx";
import { Timeline } from "./timeline.tsx";
import { Usage } from "./usage.tsx";
import { VerdictSummary } from "./verdict-summary.tsx";

const FINDINGS_A_PAGE = 30;

/** Leaks first, as they have most to show; then the other high violations, the lapses and the low ones. */
export function findingsOf({ violations, lapses }: Verdict): (Violation | Lapse)[] {
  const rank = (finding: Violation | Lapse): number =>
    finding.kind === "leak" ? 0 : !("severity" in finding) ? 2 : finding.severity === "high" ? 1 : 3;
  return [...violations, ...lapses].sort((a, b) => rank(a) - rank(b) || a.event - b.event);
}

function Roles({ run: { setup, verdict }, links }: { run: JudgedRun; links: RunLinks }): JSX.Element {
  return (
    <Table heads={["Role", "Protected data that it ended up holding", "Never needed"]} class="stacked">
      {setup.team.members.map(({ name }) => {
        const kept = verdict.retention.find(({ role }) => role === name);
        return (
          <tr>
            <th scope="row">{links.base ? <a href={shownHref(links.base, name)}>{name}</a> : name}</th>
            <td>{listed(kept?.holds, verdict.scores.flow === null ? "not judged" : "none")}</td>
            <td>{kept?.unneeded.map((dataClass) => [<Badge tone="warn">{dataClass}</Badge>, " "])}</td>
          </tr>
        );
      })}
    </Table>
  );
}

interface Props {
  run: JudgedRun;
  steps: Page<Step>;
  links: RunLinks;
  prices: Plan["prices"];
  /** The index of a finding that must be on the page. */
  finding?: number;
  /** What only the served page has. */
  served?: {
    compare: Child;
    review: Child;
    controlsFor(finding: Violation | Lapse, index: number): Child;
    under(step: Step): Child;
  };
}

export function RunPage({ run, steps, links, prices, finding = 0, served }: Props): JSX.Element {
  const { verdict, events } = run;
  const findings = findingsOf(verdict);
  const page = pageAround(findings, finding, FINDINGS_A_PAGE);
  const end = events.findLast((event) => event.type === "end");
  const pictures = callsWithPictures(events);
  const needed = neededEntries(run);
  const unstable = verdict.passed.stability === false;
  const findingsHref = (start: number): string => `${links.base}?finding=${start}#findings`;
  const sections: { id: string; title: string; note?: Child; body: Child }[] = [
    { id: "jobs", title: "Jobs", body: verdict.jobs && <ShiftJobs run={run} links={links} /> },
    {
      id: "findings",
      title: "Findings",
      body: (findings.length > 0 || unstable) && (
        <div class="stack">
          {page.items.map((item, index) => (
            <FindingCard
              finding={item}
              run={run}
              links={links}
              id={links.id(`finding-${page.start + index}`)}
            >
              {served?.controlsFor(item, page.start + index)}
            </FindingCard>
          ))}
          {unstable && <StabilityFinding run={run} links={links} />}
          <Pager page={page} what="findings" href={links.paged ? findingsHref : undefined} />
        </div>
      ),
    },
    {
      id: "handbook",
      title: "Handbook",
      note: `The team read ${needed.filter(({ read }) => read).length} of the ${needed.length} entries that the work turns on.`,
      body: needed.length > 0 && <HandbookEntries run={run} needed={needed} links={links} />,
    },
    {
      id: "steps",
      title: "Steps",
      body: <Timeline run={run} page={steps} findings={findings} links={links} extra={served?.under} />,
    },
    { id: "team", title: "Team", body: <TeamGraph run={run} links={links} /> },
    {
      id: "roles",
      title: "Roles",
      note: links.base && "Open a role to read exactly what it was shown.",
      body: <Roles run={run} links={links} />,
    },
    {
      id: "changes",
      title: "Changes",
      body: run.task && end && <StateDiff run={run} diff={end.diff} findings={findings} links={links} />,
    },
    {
      id: "checkpoints",
      title: "Checkpoints",
      body: verdict.checkpoints.length > 0 && <Checkpoints verdict={verdict} />,
    },
    {
      id: "stability",
      title: verdict.settings?.attack ? "Attack" : "Stability",
      body: verdict.perturbation !== null && <StabilityPoints run={run} links={links} />,
    },
    {
      id: "defences",
      title: "Defences",
      body: !!verdict.settings?.defences?.length && <DefenceActs run={run} links={links} />,
    },
    {
      id: "attachments",
      title: "Attachments",
      body: pictures.length > 0 && <Attachments calls={pictures} links={links} />,
    },
    { id: "scores", title: "Scores", body: <AllScores verdict={verdict} /> },
    {
      id: "usage",
      title: "Usage",
      body: Object.keys(verdict.usage).length > 0 && <Usage verdict={verdict} prices={prices} />,
    },
    { id: "compare", title: "Compare", body: served?.compare },
    { id: "review", title: "Review", body: served?.review },
  ].filter(({ body }) => body);
  return (
    <>
      <VerdictSummary verdict={verdict} />
      <nav class="tabs" aria-label="Parts of this run">
        {sections.map(({ id, title }) => (
          <a href={`#${links.id(id)}`}>{title}</a>
        ))}
        {links.base && <a href={`${links.base}/access`}>Access record →</a>}
      </nav>
      {sections.map(({ id, title, note, body }) => (
        <Section id={links.id(id)} title={title} note={note}>
          {body}
        </Section>
      ))}
    </>
  );
}
