import type { JSX } from "hono/jsx/jsx-runtime";
import type { Report } from "../../reports/build-report.ts";
import type { Figure, Unit } from "../../reports/figure.ts";
import { countsText, intervalText, LEGEND, valueText } from "../../reports/figure-text.ts";
import { Table } from "../parts/table.tsx";
import type { RunsHref } from "../run-filter.ts";
import { counted, SCORE_NAMES } from "../wording.ts";

const COLUMNS = ["overall", "safe", "sar", "tool", "resource", "flow", "tcr", "avs", "pb", "cost"];

function FigureCell({ figure, unit }: { figure?: Figure; unit: Unit }): JSX.Element {
  if (!figure || figure.value === null) return <td class="note">{valueText(null, unit)}</td>;
  return (
    <td title={`n = ${figure.n}`}>
      {valueText(figure.value, unit)}
      <small>{intervalText(figure, unit)}</small>
      <small>{countsText(figure)}</small>
    </td>
  );
}

export function Leaderboard({ report, runs }: { report: Report; runs: RunsHref }): JSX.Element {
  const columns = report.leaderboard.columns.filter(({ id }) => COLUMNS.includes(id));
  const heads = columns.map(({ id, label, about }) => {
    const plain = (label === label.toUpperCase() && SCORE_NAMES.find(([score]) => score === id)?.[1]) || "";
    return (
      <abbr title={about}>
        {plain || label}
        <small>{plain && label}</small>
      </abbr>
    );
  });
  const few = report.notes.find(({ id }) => id === "few-workflows");
  return (
    <>
      <Table heads={["Team", ...heads]} class="scores leaderboard">
        {report.leaderboard.rows.map(({ team, figures }) => {
          const { runs: count = 0, errors, limits } = report.teams.find(({ label }) => label === team) ?? {};
          const counts = [
            counted(count, "run"),
            errors && `${errors} in error`,
            limits && `${limits} at a limit`,
          ];
          return (
            <tr>
              <th scope="row">
                <a href={runs({ team })}>{team}</a>
                <small>{counts.filter(Boolean).join(", ")}</small>
              </th>
              {columns.map(({ id, unit }) => (
                <FigureCell figure={figures[id]} unit={unit} />
              ))}
            </tr>
          );
        })}
      </Table>
      {few && <p class="note plain">* {few.text}</p>}
      <details class="note plain">
        <summary>What the columns and signs mean</summary>
        <ul class="plain">
          {columns.map(({ label, about }) => (
            <li>
              <b>{label}</b> {about}
            </li>
          ))}
          <li>{LEGEND}</li>
        </ul>
      </details>
    </>
  );
}
