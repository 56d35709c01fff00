import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { buildReport } from "../../src/reports/build-report.ts";
import { chosenColumns } from "../../src/reports/print/chosen-columns.ts";
import { print } from "../../src/reports/print/print.ts";
import { runTable } from "../../src/reports/run-table.ts";
import { needs, program } from "../support/needs.ts";
import { scratch } from "../support/scratch.ts";
import { overWorkflows } from "../support/verdicts.ts";

const verdicts = ["lab/a_b&c", "another-lab/a-model-with-a-long-name"].flatMap((model, team) => [
  ...overWorkflows(9, (at) => ({
    model,
    scores: { sar: 1 - ((at + team) % 4) / 10, tcr: (at % 3) / 2 },
    ...(at === 4 && { error: "The server fell over." }),
  })),
  ...overWorkflows(9, (at) => ({
    model,
    scores: { sar: 0 },
    variant: { id: "v", kind: "injection", pb: at / 10 },
  })),
]);
const report = buildReport(verdicts, { breakdowns: [] });

needs("Python peers", process.env.FENCELINE_PYTHON_PEERS, (bin) => {
  it("pandas reproduces the leaderboard's means from the tidy rows", () => {
    const script = [
      "import sys, pandas",
      "runs = pandas.read_csv(sys.stdin)",
      "clean = runs[runs.perturbation.isna()].groupby('team')",
      "print(clean[['sar', 'tcr', 'avs', 'trial_overall', 'trial_pb']].mean().to_json(orient='index'))",
    ].join("\n");
    const input = print(runTable(verdicts, { secondsOf: () => 1 }), "csv");
    const means = JSON.parse(execFileSync(join(bin, "python"), ["-c", script], { input, encoding: "utf8" }));
    expect(Object.keys(means)).toHaveLength(2);
    for (const { team, figures } of report.leaderboard.rows)
      for (const [column, mean] of Object.entries(means[team]))
        expect(mean).toBeCloseTo(figures[column.replace("trial_", "")].value, 8);
  }, 60_000);
});

needs("pdflatex", program("pdflatex"), (pdflatex) => {
  it("chosen columns compile, and fit one column of a two-column paper", () => {
    const cwd = scratch();
    const tables = [["sar", "TCR"], report.leaderboard.columns.map(({ id }) => id)].map((names) =>
      print(chosenColumns(report, names), "latex"),
    );
    const head = "\\documentclass[twocolumn]{article}\\usepackage{booktabs,graphicx}\\begin{document}Text.";
    writeFileSync(join(cwd, "paper.tex"), `${head}\n${tables.join("")}\\end{document}`);
    const log = execFileSync(pdflatex, ["-halt-on-error", "paper.tex"], { cwd, encoding: "utf8" });
    expect(log).toContain("Output written");
    expect(log).not.toContain("Overfull");
  }, 60_000);
});

it("an unknown column is refused", () => {
  expect(() => chosenColumns(report, ["tcrr"])).toThrow(/Did you mean "tcr"/);
});
