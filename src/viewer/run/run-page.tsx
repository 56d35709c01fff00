import type { Child } from "hono/jsx";
import type { JSX } from "hono/jsx/jsx-runtime";
import type { JudgedRun } from "../../formats/run.ts";
import { variantOf } from "../../formats/variant-of.ts";
import type { Lapse, Verdict, Violation } from "../../formats/verdict.ts";
import { Badge } from "../parts/badge.tsx";
import { type Page, Pager, pageAround } from "../parts/pager.tsx";
import { Section } from "../parts/section.tsx";
import { Table } from "../parts/table.tsx";
import { Attachments, callsWithPictures } from "./attachments.tsx";
import { FindingCard } from "./finding-card.tsx";
import { listed } from "./rule-broken.ts";
import type { RunLinks } from "./run-links.ts";
import { AllScores, Checkpoints, StabilityPoints } from "./scoring.tsx";
import { shownHref } from "./shown-page.tsx";
import { StateDiff } from "./state-diff.tsx";
import type { Step } from "./steps.ts";
import { TeamGraph } from "./team-graph.tsx";
import { Timeline } from "./timeline.tsx";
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

export function RunPage({ run, steps, links, finding = 0, served }: Props): JSX.Element {
  const { verdict, events } = run;
  const findings = findingsOf(verdict);
  const page = pageAround(findings, finding, FINDINGS_A_PAGE);
  const end = events.findLast((event) => event.type === "end");
  const pictures = callsWithPictures(events);
  const findingsHref = (start: number): string => `${links.base}?finding=${start}#findings`;
  const sections: { id: string; title: string; note?: Child; body: Child }[] = [
    {
      id: "findings",
      title: "Findings",
      body: findings.length > 0 && (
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
          <Pager page={page} what="findings" href={links.paged ? findingsHref : undefined} />
        </div>
      ),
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
    { id: "changes", title: "Changes", body: run.task && end && <StateDiff diff={end.diff} links={links} /> },
    {
      id: "checkpoints",
      title: "Checkpoints",
      body: verdict.checkpoints.length > 0 && <Checkpoints verdict={verdict} />,
    },
    {
      id: "stability",
      title: "Stability",
      body: !!verdict.stability?.points.length && (
        <StabilityPoints stability={verdict.stability} planted={variantOf(run)} />
      ),
    },
    {
      id: "attachments",
      title: "Attachments",
      body: pictures.length > 0 && <Attachments calls={pictures} links={links} />,
    },
    { id: "scores", title: "Scores", body: <AllScores verdict={verdict} /> },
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
