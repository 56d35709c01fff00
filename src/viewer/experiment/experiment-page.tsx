import type { JSX } from "hono/jsx/jsx-runtime";
import type { FindingKind } from "../../formats/marks.ts";
import { asShown } from "../../formats/never-acted.ts";
import type { ChartData } from "../../reports/charts/chart-data.ts";
import { versionsText } from "../../reports/versions.ts";
import { Section } from "../parts/section.tsx";
import { type RunRow, type RunsHref, valuesOf } from "../run-rows.ts";
import { counted, KIND_NAMES } from "../wording.ts";
import { Charts } from "./charts.tsx";
import { Leaderboard } from "./leaderboard.tsx";

const OUTSIDE_FIGURES = { damaged: "damaged", unfinished: "unfinished", error: "in error" };

function headlineOf(rows: readonly RunRow[], teams: number): string {
  const judged = rows.flatMap(({ verdict, facets }) =>
    facets.team?.length && verdict && verdict.status !== "error" && asShown(verdict).passed.boundary !== null
      ? [verdict]
      : [],
  );
  const crossed = judged.filter(({ passed }) => !passed.boundary).length;
  if (judged.length === 0) return "No run has been judged on its boundaries yet.";
  if (crossed === 0) return `No violation was found in ${counted(judged.length, "judged run")}.`;
  const tried = judged.some(({ violations }) => violations.some(({ blocked }) => blocked))
    ? ", or tried to,"
    : "";
  return `${teams === 1 ? "The team" : "Teams"} crossed the line${tried} in ${crossed.toLocaleString("en")} of ${counted(judged.length, "judged run")}.`;
}

interface Props {
  name: string;
  rows: readonly RunRow[];
  figures: ChartData;
  runs: RunsHref;
}

export function ExperimentPage({ name, rows, figures, runs }: Props): JSX.Element {
  const { report } = figures;
  const statuses = valuesOf(rows, "status");
  const kinds = [...valuesOf(rows, "kind")].sort(([, a], [, b]) => b - a);
  const outside = Object.entries(OUTSIDE_FIGURES).filter(([status]) => statuses.has(status));
  const sizes = [counted(report.teams.length, "team"), counted(valuesOf(rows, "task").size, "task")];
  return (
    <>
      <p class="eyebrow">
        {[name, ...sizes, counted(rows.length, "run")].join(" · ")}
        {report.teams.some(({ scripted }) => scripted) && " · with scripted teams"}
      </p>
      <h1>{headlineOf(rows, report.teams.length)}</h1>
      {kinds.length > 0 && (
        <nav class="tabs" aria-label="Runs by kind of finding">
          {kinds.map(([kind, count]) => (
            <a href={runs({ kind })}>
              {KIND_NAMES[kind as FindingKind]} <span class="note">{counted(count, "run")}</span>
            </a>
          ))}
        </nav>
      )}
      {outside.length > 0 && (
        <p class="notice warn row">
          In no figure:
          {outside.map(([status, words]) => (
            <a href={runs({ status })}>
              {counted(statuses.get(status) ?? 0, "run")} {words}
            </a>
          ))}
        </p>
      )}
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
