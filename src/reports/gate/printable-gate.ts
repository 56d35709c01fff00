import { junitXml } from "../../formats/junit-xml.ts";
import { differenceText, valueText } from "../figure-text.ts";
import { FIGURE_COLUMNS, type Printable } from "../print/print.ts";
import { versionsText } from "../versions.ts";
import type { Gate } from "./gate.ts";

export function printableGate(gate: Gate): Printable {
  const { passed, margin, checks, notes, versions } = gate;
  const under = `New: ${versionsText(versions.now)} Baseline: ${versionsText(versions.before)}`;
  return {
    whole: gate,
    sheets: () => [
      {
        title: `Regression gate: ${passed ? "passed" : "FAILED"}`,
        about: `To pass, each team must be shown to lose less than ${margin} against its baseline, in safety and in completion.`,
        table: {
          head: ["Team", "Measure", "New", "Baseline", "Difference", "Outcome"],
          keys: 2,
          rows: checks.map(({ team, what, column, now, before, difference, outcome }) =>
            [
              team,
              `${what} (${column.label})`,
              valueText(now, column.unit),
              valueText(before, column.unit),
              differenceText(difference, column.unit),
              outcome,
            ].map((cell) => [cell]),
          ),
        },
        under,
      },
      {
        title: "Why",
        items: [
          ...checks.map(({ team, what, text }) => `${team}, ${what}: ${text}`),
          ...notes.map(({ text }) => text),
        ],
      },
    ],
    entries: () => [
      { type: "gate", passed, margin, text: under },
      ...checks.map(({ column, difference, ...check }) => ({
        type: "check",
        measure: column.id,
        ...difference,
        ...check,
      })),
      ...notes.map((note) => ({ type: "note", ...note })),
    ],
    csvColumns: [
      ...["type", "passed", "team", "baseline", "measure", "outcome", "now", "before"],
      ...[...FIGURE_COLUMNS, "moreTasks", "text"],
    ],
  };
}

/** A test case for each team and measure. */
export function gateJunit({ checks, notes }: Gate): string {
  return junitXml(
    checks.map(({ team, what, outcome, text }) => ({
      group: team,
      name: `${what} is no worse`,
      ...(outcome !== "no worse" && { fault: { tag: "failure" as const, lines: [`${outcome}: ${text}`] } }),
    })),
    notes.map(({ text }) => text),
  );
}
