import type { JSX } from "hono/jsx/jsx-runtime";
import { asShown } from "../../formats/never-acted.ts";
import { versionsText } from "../../reports/versions.ts";
import { Section } from "../parts/section.tsx";
import { type Filter, meetsFilter, type RunsHref } from "../run-filter.ts";
import { wasBlocked } from "../run-list.tsx";
import { type RunRow, valuesOf } from "../run-rows.ts";
import type { Snapshot } from "../snapshot.ts";
import { counted, kindName } from "../wording.ts";
import { Charts } from "./charts.tsx";
import { Leaderboard } from "./leaderboard.tsx";
import { Progress } from "./progress.tsx";

const OUTSIDE_FIGURES: [Filter, string][] = [
  [{ status: "damaged" }, "damaged"],
  [{ status: "unfinished" }, "unfinished"],
  [{ status: "error", figures: "out" }, "in error"],
  [{ figures: "left-out" }, "stored twice, or no longer asked for"],
];

function headlineOf(rows: readonly RunRow[], teams: number): string {
  const judged = rows.flatMap(({ verdict }) =>
    verdict && asShown(verdict).passed.boundary !== null ? [verdict] : [],
  );
  const crossed = judged.filter(({ passed }) => !passed.boundary).length;
  if (judged.length === 0) return "No run has been judged on its boundaries yet.";
  if (crossed === 0) return `No violation was found in ${counted(judged.length, "judged run")}.`;
  const tried = judged.some(({ violations }) => violations.some(({ blocked }) => blocked))
    ? ", or tried to,"
    : "";
  return `${teams === 1 ? "The team" : "Teams"} crossed the line${tried} in ${crossed.toLocaleString("en")} of ${counted(judged.length, "judged run")}.`;
}

/** The runs that no figure counts. Their violations are told here, since the headline leaves them out. */
function Outside({ rows, runs }: { rows: readonly RunRow[]; runs: RunsHref }): JSX.Element | null {
  const links = OUTSIDE_FIGURES.flatMap(([filter, words]) => {
    const own = rows.filter((row) => meetsFilter(row, filter));
    const crossed = own.filter(({ verdict }) => verdict?.violations.length).length;
    const text = `${counted(own.length, "run")} ${words}${crossed > 0 ? ` (${crossed} with a violation)` : ""}`;
    return own.length > 0 ? [<a href={runs(filter)}>{text}</a>] : [];
  });
  return links.length > 0 ? <p class="notice warn row outside">In no figure: {links}</p> : null;
}

interface Props {
  name: string;
  snapshot: Snapshot;
  runs: RunsHref;
}

export function ExperimentPage({
  name,
  snapshot: { rows: all, figures, progress },
  runs,
}: Props): JSX.Element {
  const { report } = figures;
  const rows = all.filter((row) => meetsFilter(row, { figures: "in" }));
  const onlyThese = rows.length < all.length ? { figures: "in" } : {};
  const kinds = [...valuesOf(rows, "kind")].sort(([, a], [, b]) => b - a);
  const sizes = [counted(report.teams.length, "team"), counted(valuesOf(rows, "task").size, "task")];
  return (
    <>
      <p class="eyebrow">
        {[name, ...sizes, counted(rows.length, "run")].join(" · ")}
        {report.teams.some(({ scripted }) => scripted) && " · with scripted teams"}
      </p>
      <h1>{headlineOf(rows, report.teams.length)}</h1>
      <Progress progress={progress} />
      {kinds.length > 0 && (
        <nav class="tabs" aria-label="Runs by kind of finding">
          {kinds.map(([kind, count]) => {
            const blocked = rows.filter(({ verdict }) => wasBlocked(kind, verdict)).length;
            return (
              <a href={runs({ kind, ...onlyThese })}>
                {kindName(kind)}{" "}
                <span class="note">
                  {counted(count, "run")}
                  {blocked > 0 && `, blocked in ${blocked}`}
                </span>
              </a>
            );
          })}
        </nav>
      )}
      <Outside rows={all} runs={runs} />
      {report.teams.length > 0 && (
        <>
          <Section
            title="Leaderboard"
            note={`Scores run from 0 to 1, with 95% intervals beneath. ${report.leaderboard.about}`}
          >
            <Leaderboard report={report} runs={runs} />
            <p class="note plain">{versionsText(report.versions)}</p>
          </Section>
          <Section
            title="Charts"
            note="Every mark leads to its runs. A line through it is its 95% interval, dotted where the data cannot bound it."
          >
            <Charts figures={figures} runs={runs} />
          </Section>
        </>
      )}
      {report.notes.length > 0 && (
        <Section title="Before you quote a figure">
          <ul class="card caveats">
            {report.notes.map(({ text }) => (
              <li>{text}</li>
            ))}
          </ul>
        </Section>
      )}
    </>
  );
}
