// How often the intervals hold a known truth, and how often equal teams are called different.
// Usage: npx tsx scripts/bench/coverage.ts [EXPERIMENTS A CELL]
import { AMPLE_WORKFLOWS, ENOUGH_WORKFLOWS } from "../../src/reports/statistics/estimate.ts";
import { calledDifferent, coverage, WORLDS } from "../../test/support/simulated-workflows.ts";

const experiments = Number(process.argv[2] ?? 4000);
const SIZES = [3, 5, 10, 15, 20, 30, 60, 72];

function line(label: string, cell: (workflows: number) => string): void {
  console.log(label.padEnd(36) + SIZES.map((size) => cell(size).padStart(7)).join(""));
}

const percent = (share: number): string => (100 * share).toFixed(1);
const noise = percent(2 * Math.sqrt((0.95 * 0.05) / experiments));

console.log(`${experiments} experiments a cell, so each is good to about ±${noise}.`);
console.log(
  `Reports call intervals rough below ${ENOUGH_WORKFLOWS} workflows, and some of them wide below ${AMPLE_WORKFLOWS}.\n`,
);
line("Truth covered, %; workflows:", String);
for (const [name, world] of Object.entries(WORLDS))
  line(name, (size) => percent(coverage(world, size, experiments)));
line("\nCalled different, %; workflows:".padEnd(37), String);
line("two equal teams", (size) => percent(calledDifferent(size, 2, experiments)));
line("any two of three equal teams", (size) => percent(calledDifferent(size, 3, experiments)));
line("two teams half a deviation apart", (size) => percent(calledDifferent(size, 2, experiments, 0.5)));
